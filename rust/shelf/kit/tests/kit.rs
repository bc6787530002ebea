//! The kit, on a toy game.

use std::cell::RefCell;
use std::rc::Rc;

use coven_core::config::{Overrides, Problems};
use coven_core::{Day, Fingerprint};
use coven_shelf_kit::{
    Format, Game, Kept, Pace, Recorder, Recording, ReplayError, Restored, Runner, SavedRun, Slot,
};
use coven_storage::backend::Memory;
use coven_storage::{Store, Stored, envelope};
use serde::{Deserialize, Serialize};

/// Adds up what it is given. It refuses 0, and panics at 13.
#[derive(Clone, Debug)]
struct Sum {
    mods: Overrides,
    total: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Input {
    Add(u32),
    Time(u16),
}

impl Game for Sum {
    const NAME: &str = "Sum";
    const RECORDING: Format = Format {
        kind: "recorded sum",
        upgrades: &[],
    };
    const SAVE: Format = Format {
        kind: "saved sum",
        upgrades: &[],
    };

    type Config = Overrides;
    type Setup = ();
    type Input = Input;
    type Refusal = ();
    type Snapshot = u32;

    fn load_config(overrides: &Overrides) -> Result<Overrides, Problems> {
        Ok(overrides.clone())
    }

    fn overrides(&self) -> Overrides {
        self.mods.clone()
    }

    fn start(mods: Overrides, (): ()) -> Result<Self, String> {
        Ok(Self { mods, total: 0 })
    }

    fn setup(&self) {}

    fn play(&mut self, input: Input) -> Result<(), ()> {
        self.total += match input {
            Input::Add(0) => return Err(()),
            Input::Add(13) => panic!("unlucky"),
            Input::Add(more) => more + u32::from(!self.mods.is_empty()),
            Input::Time(milliseconds) => milliseconds.into(),
        };
        Ok(())
    }

    fn part_fingerprints(&self) -> Vec<(&'static str, Fingerprint)> {
        vec![("total", Fingerprint::of(&self.total))]
    }

    fn snapshot(&self) -> u32 {
        self.total
    }

    fn restore(mods: Overrides, total: u32) -> Result<Restored<Self>, String> {
        Ok(Self { mods, total }.into())
    }

    fn pace(&self, next: &Input) -> Pace<Input> {
        match *next {
            Input::Add(_) => Pace::After(100),
            Input::Time(milliseconds) => Pace::Time {
                milliseconds,
                longest: 500,
                part: Input::Time,
            },
        }
    }
}

fn modded() -> Overrides {
    let mut mods = Overrides::default();
    mods.set("sum.bonus=1").unwrap();
    mods
}

fn played(inputs: &[Input]) -> Recorder<Sum> {
    let mut recorder = Recorder::begin(Sum::start(Overrides::default(), ()).unwrap());
    for &input in inputs {
        recorder.play(input).ok();
    }
    recorder
}

fn stored_again<T: Stored>(value: &T) -> T {
    envelope::open(&envelope::seal(value).unwrap()[..]).unwrap()
}

#[test]
fn a_recording_leaves_out_what_was_refused_and_names_the_part_that_strays() {
    let recording = stored_again(&played(&[1, 0, 2].map(Input::Add)).recording());
    assert_eq!(recording.inputs(), [1, 2].map(Input::Add));
    assert_eq!(recording.replay(&Overrides::default()).unwrap().total, 3);
    let parts = vec!["total".to_owned()];
    assert_eq!(
        recording.replay(&modded()).unwrap_err(),
        ReplayError::Diverged { step: 2, parts }
    );
}

#[test]
fn a_run_that_has_once_gone_on_under_a_mod_never_counts_for_records_again() {
    let resumed = |from: &Recorder<Sum>, mods| {
        Recorder::resume(mods, stored_again(&from.saved()))
            .unwrap()
            .0
    };
    let plain = resumed(&played(&[Input::Add(5)]), Overrides::default());
    assert_eq!(
        (plain.is_ranked(), plain.recording().inputs().len()),
        (true, 1)
    );
    let mut plain_again: Recorder<Sum> = resumed(&resumed(&plain, modded()), Overrides::default());
    plain_again.play(Input::Add(1)).unwrap();
    assert!(!plain_again.is_ranked());
    assert_eq!(
        plain_again
            .recording()
            .replay(&Overrides::default())
            .unwrap()
            .total,
        6
    );
}

#[test]
fn a_panic_stops_the_run_and_leaves_a_recording_that_panics_too() {
    let mut runner = Runner::from(played(&[Input::Add(1)]));
    assert_eq!(runner.play(Input::Add(13)), None);
    assert_eq!(runner.play(Input::Add(1)), None);
    assert_eq!((runner.panic(), runner.run().total), (Some("unlucky"), 1));
    assert!(runner.recorder().is_none());
    let recording = runner.recording_of_panic().unwrap();
    let again = std::panic::catch_unwind(|| recording.replay(&Overrides::default()));
    assert_eq!(again.unwrap_err().downcast_ref(), Some(&"unlucky"));
}

#[test]
fn a_panic_between_inputs_leaves_a_recording_that_replays_whole() {
    let mut runner = Runner::from(played(&[1, 0].map(Input::Add)));
    assert_eq!(runner.guard(|_| panic!("lost in thought")), None::<()>);
    let recording = runner.recording_of_panic().unwrap();
    assert_eq!(recording.replay(&Overrides::default()).unwrap().total, 1);
}

#[test]
fn a_watcher_sees_each_input_in_its_time_and_long_waits_cut_short() {
    let recording: Recording<Sum> =
        played(&[Input::Add(1), Input::Time(2000), Input::Add(2)]).recording();
    let (mut runner, cut) = Runner::watching(&recording).unwrap();
    assert_eq!((cut, runner.play(Input::Add(1))), (None, None));
    let totals = [99, 1, 200, 300, 100].map(|milliseconds| {
        runner.watch_for(milliseconds, |_, _| ());
        runner.run().total
    });
    assert_eq!(totals, [0, 1501, 1701, 2001, 2003]);
    assert_eq!(runner.share_watched(), 1.0);
}

#[test]
fn the_daily_seed_grows_from_the_name() {
    assert_eq!(Sum::daily_seed(Day(5)), Day(5).seed("sum"));
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Best(u32);

impl Stored for Best {
    const KIND: &str = "best sum";
}

fn disk() -> Rc<RefCell<Store>> {
    let mut store = Store::new(Memory::default());
    store.begin_writing();
    Rc::new(RefCell::new(store))
}

#[test]
fn what_is_kept_is_stored_only_once_it_has_changed() {
    let disk = disk();
    let mut best = Kept::<Best, _>::open(disk.clone(), "best.coven");
    best.change(|best| best.0 = 0);
    assert_eq!(disk.borrow().list("").unwrap(), [""; 0]);
    best.change(|best| best.0 = 7);
    assert_eq!(Kept::<Best, _>::open(disk, "best.coven").0, 7);
}

#[test]
fn a_slot_is_written_only_with_something_new_and_is_emptied_for_good() {
    let (disk, saved) = (disk(), played(&[Input::Add(4)]).saved());
    let open = || Slot::<SavedRun<Sum>, _>::open(disk.clone(), "sum.coven");
    Slot::holding(disk.clone(), "sum.coven", Some(saved.clone())).keep(saved.clone());
    assert_eq!(open().get(), None);
    open().keep(saved.clone());
    assert_eq!(open().get(), Some(&saved));
    open().empty();
    assert_eq!(open().get(), None);
}
