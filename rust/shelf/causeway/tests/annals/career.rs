//! Runs on their way through the player's files.

use std::cell::RefCell;
use std::rc::Rc;

use coven_causeway::annals::{PastRun, Plan};
use coven_causeway::career::{Career, RunSlot};
use coven_causeway::{Id, Input, Setup, WholeConfig};
use coven_core::config::Overrides;
use coven_core::{Day, Seed};
use coven_storage::Store;
use coven_storage::backend::Memory;

const DAY: Day = Day(20_800);

fn new_player() -> (Rc<RefCell<Store>>, WholeConfig) {
    let mut store = Store::new(Memory::default());
    store.begin_writing();
    (
        Rc::new(RefCell::new(store)),
        WholeConfig::load(&Overrides::default()).unwrap(),
    )
}

#[test]
fn a_new_run_gives_up_the_old_one_and_that_can_be_undone_after_a_restart() {
    let (disk, config) = new_player();
    let mut career = Career::open(disk.clone(), &config);
    let druid = Plan {
        class: Id::of("druid"),
        ..Plan::default()
    };
    let mut first = career.begin(druid, Seed(1), false, &config, DAY).unwrap();
    first.play(Input::Choose(0)).unwrap();
    career.keep(&first);
    career
        .begin(Plan::default(), Seed(2), false, &config, DAY)
        .unwrap();

    let mut career = Career::open(disk, &config);
    assert!(career.resume(RunSlot::GivenUp, &config).is_none());
    career.undo_giving_up(&config, DAY);
    let resumed = career.resume(RunSlot::Ordinary, &config).unwrap();
    assert_eq!(resumed.run().fingerprint(), first.run().fingerprint());
    let standing = PastRun::from(&resumed.run().summary()).standing(config.tables());
    assert_eq!(standing.to_string(), "Druid, Standard\nFloor 1");
}

#[test]
fn the_daily_is_spent_as_it_begins_and_its_seed_is_the_released_one() {
    let (disk, config) = new_player();
    let begin =
        |day| Career::open(disk.clone(), &config).begin_daily(Id::of("druid"), &config, day);
    assert_eq!(
        [DAY, DAY, Day(DAY.0 + 1)].map(|day| begin(day).is_some()),
        [true, false, true]
    );
    assert_eq!(Setup::daily(DAY).seed, Seed(3_206_617_932));
}
