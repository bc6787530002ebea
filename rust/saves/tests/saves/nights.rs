//! Saved nights: their latest inputs, their slots, and the ones that are replaced.

use coven_rules::RULES_VERSION;
use coven_saves::night::{self, About, InputsFile, NightFile, Slot, inputs_name};
use coven_session::{Recording, ReplayError};
use coven_storage::Store;
use coven_storage::backend::Memory;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::*;

const NAME: &str = "night.coven";

fn store() -> Store {
    let mut store = Store::new(Memory::default());
    store.begin_writing();
    store
}

fn at_step(step: u64) -> Session {
    played(Setup::default(), |night| night.clock().steps() == step)
}

fn latest_inputs(session: &Session, from: u64) -> InputsFile {
    InputsFile {
        began: 0,
        journal: session.journal_from(from).unwrap(),
        tracker: None,
    }
}

/// Saved whole at step 600, with those inputs beside it.
fn resumed_with(inputs: &InputsFile) -> Session {
    let mut store = store();
    store.save(NAME, &NightFile::of(&at_step(600), About::default()));
    store.save(&inputs_name(NAME), inputs);
    night::open(&mut store, NAME, |_| shipped())
        .unwrap()
        .session
}

fn altered<T: Serialize + DeserializeOwned>(value: &T, pointer: &str, to: u32) -> T {
    let mut json = serde_json::to_value(value).unwrap();
    *json.pointer_mut(pointer).unwrap() = to.into();
    serde_json::from_value(json).unwrap()
}

fn step_in(store: &mut Store, name: &str) -> Option<u64> {
    let opened = night::open(store, name, |_| shipped())?;
    Some(opened.session.night().clock().steps())
}

#[test]
fn the_latest_inputs_bring_a_night_and_its_recording_up_to_date() {
    let played = at_step(2000);
    let resumed = resumed_with(&latest_inputs(&played, 600));
    assert_eq!(resumed.night().summary(), played.night().summary());
    assert!(resumed.recording() == played.recording());
}

#[test]
fn inputs_of_another_night_save_or_rules_are_passed_over() {
    let inputs = latest_inputs(&at_step(900), 600);
    for (pointer, other) in [
        ("/began", 1),
        ("/journal/from", 300),
        ("/journal/rules", RULES_VERSION + 1),
    ] {
        let resumed = resumed_with(&altered(&inputs, pointer, other));
        assert_eq!(resumed.night().clock().steps(), 600, "{pointer}");
    }
}

#[test]
fn after_half_a_minute_of_inputs_it_is_time_for_a_whole_save() {
    let played = at_step(2000);
    assert!(played.journal_from(200).is_some());
    assert!(played.journal_from(199).is_none() && played.journal_from(2001).is_none());
}

#[test]
fn a_recording_of_earlier_rules_opens_and_says_what_it_cannot_play() {
    let earlier: Recording = altered(&at_step(900).recording(), "/rules", RULES_VERSION - 1);
    let changed = r#"{"knobs":[{"file":"creatures","key":"idling.pause","value":[7,9]}]}"#;
    let refusal = earlier.replay(&serde_json::from_str(changed).unwrap());
    assert_eq!(
        refusal.err(),
        Some(ReplayError::OtherRules(RULES_VERSION - 1))
    );

    // Its inputs are not known to lead to the night, so a resumed night's start where it stands.
    let resumed = Session::resume(at_step(900).night().clone(), Some(earlier)).recording();
    assert_eq!(
        (resumed.steps(), resumed.rules()),
        (900..=900, RULES_VERSION)
    );
}

#[test]
fn a_recording_that_has_to_start_again_gives_up_the_date_that_names_its_file() {
    let mut played = at_step(900);
    played.label_mut().began = 5;
    let file = NightFile::of(&played, About::default());
    for (rules, began) in [(RULES_VERSION, 5), (RULES_VERSION - 1, 0)] {
        let mut store = store();
        store.save(NAME, &altered(&file, "/recording/rules", rules));
        let opened = night::open(&mut store, NAME, |_| shipped()).unwrap();
        assert_eq!(opened.session.label().began, began);
    }
}

#[test]
fn the_last_three_replaced_nights_are_kept_and_each_goes_back_to_its_own_slot() {
    let (mut store, slot) = (store(), Slot::Daily);
    for step in 1..=5 {
        slot.vacate(&mut store);
        let about = About {
            slot,
            ..About::default()
        };
        store.save(slot.name(), &NightFile::of(&at_step(step), about));
        store.save(
            &inputs_name(slot.name()),
            &latest_inputs(&at_step(step * 10), step),
        );
    }
    let replaced = |store: &mut Store| -> Vec<_> {
        let names = night::replaced_nights(store);
        names
            .iter()
            .filter_map(|name| step_in(store, name))
            .collect()
    };
    assert_eq!(replaced(&mut store), [40, 30, 20]);

    let oldest = night::replaced_nights(&store).pop().unwrap();
    night::bring_back(&mut store, &oldest);
    assert_eq!(step_in(&mut store, slot.name()), Some(20));
    assert_eq!(replaced(&mut store), [50, 40, 30]);
    assert_eq!(step_in(&mut store, Slot::Usual.name()), None);
}

#[test]
fn false_starts_push_out_no_night_that_matters() {
    let (mut store, slot) = (store(), Slot::Usual);
    for step in [5000, 1, 2, 3, 4] {
        store.save(NAME, &NightFile::of(&at_step(step), About::default()));
        slot.vacate(&mut store);
    }
    let names = night::replaced_nights(&store);
    let steps = names.iter().filter_map(|name| step_in(&mut store, name));
    assert_eq!(steps.collect::<Vec<_>>(), [4, 3, 5000]);
}
