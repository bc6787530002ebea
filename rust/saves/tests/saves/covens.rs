//! A coven's night among her saves.

use coven_core::Day;
use coven_profile::{NightTracker, Profile};
use coven_rules::{Announcement, Presence, Spell, WitchId};
use coven_saves::night::{self, About, InputsFile, NightFile, Opened, Slot, inputs_name};
use coven_storage::Store;
use coven_storage::backend::Memory;
use serde_json::{Value, json};

use crate::*;

fn store() -> Store {
    let mut store = Store::new(Memory::default());
    store.begin_writing();
    store
}

fn at_step(step: u64) -> Session {
    played(Setup::default(), |night| night.clock().steps() == step)
}

fn play(session: &mut Session, steps: u32) {
    (0..steps).for_each(|_| session.step());
}

fn open(store: &mut Store, slot: Slot) -> Opened {
    night::open(store, slot.name(), |_| shipped()).unwrap()
}

fn with_a_friend(mut session: Session) -> (Session, WitchId) {
    let friend = session.seat(Spell::Bomb, Value::Null, &[]).unwrap();
    play(&mut session, 50);
    (session, friend)
}

#[test]
fn a_solo_save_stays_as_it_was_when_a_friend_came_and_gives_up_its_recordings_file() {
    let (mut store, mut session) = (store(), at_step(600));
    session.label_mut().began = 5;
    store.save(
        Slot::Usual.name(),
        &NightFile::of(&session, About::default()),
    );
    play(&mut session, 100);
    let latest = InputsFile {
        began: 5,
        journal: session.journal_from(600).unwrap(),
        tracker: serde_json::from_value(json!({"milestones": ["gifted"]})).unwrap(),
    };
    store.save(&inputs_name(Slot::Usual.name()), &latest);
    play(&mut session, 40);
    let alone = session.night().summary();
    let (coven, _) = with_a_friend(session);

    // With no journal it keeps the inputs that it has, and leaving it twice changes nothing.
    night::leave_behind(&mut store, Slot::Usual, None);
    assert_eq!(
        open(&mut store, Slot::Usual)
            .session
            .night()
            .clock()
            .steps(),
        700
    );
    night::leave_behind(&mut store, Slot::Usual, coven.journal_while_alone(600));
    let opened = open(&mut store, Slot::Usual);
    assert_eq!(opened.session.night().summary(), alone);
    assert_eq!(
        (opened.session.label().began, opened.session.recorded_from()),
        (0, 0)
    );
    assert!(opened.about.tracker.unwrap().take_milestones().is_empty());
}

#[test]
fn she_goes_on_with_her_own_witch_and_any_company_takes_up_the_others() {
    let (mut session, hers) = with_a_friend(at_step(100));
    session.announce(Announcement::GoesAway { witch: hers });
    session.step();
    let about = About {
        slot: Slot::Coven,
        own_witches: vec![hers],
        ..About::default()
    };
    let mut store = store();
    store.save(Slot::Coven.name(), &NightFile::of(&session, about));

    let Opened {
        mut session, about, ..
    } = open(&mut store, Slot::Coven);
    let own = about.own_witch(session.night());
    session.play_on_alone(&[own]);
    let mut with_a_guest = session.clone();
    session.step();
    let [first, second] = session.night().witches() else {
        panic!("the roster has changed");
    };
    assert!(matches!(first.presence, Presence::Away(_)));
    assert_eq!(
        (second.presence, second.casting.spell),
        (Presence::Here, Spell::Bomb)
    );

    assert_eq!(
        with_a_guest.seat(Spell::Totem, Value::Null, &[]),
        Some(WitchId::FIRST)
    );
    with_a_guest.step();
    assert_eq!(with_a_guest.night().present_witches().count(), 2);
}

#[test]
fn a_witch_whom_the_night_lacks_is_not_hers() {
    let about: About = serde_json::from_value(json!({"own_witches": [200]})).unwrap();
    assert_eq!(about.own_witch(at_step(0).night()), WitchId::FIRST);
}

#[test]
fn a_night_that_she_rejoins_is_told_from_another_on_the_same_island() {
    let (mut session, _) = with_a_friend(at_step(1500));
    let tracker = NightTracker::join(&Profile::default(), Day(3));
    let about = About {
        tracker: Some(tracker.clone()),
        ..About::default()
    };
    let mut store = store();
    store.save(Slot::Coven.name(), &NightFile::of(&session, about));
    play(&mut session, 600);
    let earlier = night::earlier_sitting(&mut store, &session, false).unwrap();
    assert_eq!(
        (earlier.slot, earlier.step, earlier.tracker),
        (Slot::Coven, 1550, Some(tracker))
    );

    let mut another = Session::new(Seed(7), shipped());
    assert!(night::earlier_sitting(&mut store, &another, true).is_none());
    play(&mut another, 90);
    another.hand_to(Some(BotKind::Skilled));
    play(&mut another, 2000);
    assert!(night::earlier_sitting(&mut store, &another, true).is_none());
}

#[test]
fn before_its_story_begins_a_night_is_known_by_her_seat_in_it() {
    let (session, _) = with_a_friend(at_step(0));
    let mut store = store();
    store.save(
        Slot::Coven.name(),
        &NightFile::of(&session, About::default()),
    );
    for has_returned in [false, true] {
        let earlier = night::earlier_sitting(&mut store, &session, has_returned);
        assert_eq!(earlier.is_some(), has_returned);
    }
}

#[test]
fn her_solo_night_is_not_taken_for_the_coven_that_parted_from_it() {
    let (mut store, mut solo) = (store(), at_step(1500));
    let (coven, _) = with_a_friend(solo.clone());
    for (slot, session, own_witches) in [
        (Slot::Coven, &coven, vec![WitchId::FIRST]),
        (Slot::Usual, &solo, vec![]),
    ] {
        let about = About {
            own_witches,
            ..About::default()
        };
        store.save(slot.name(), &NightFile::of(session, about));
    }
    play(&mut solo, 600);
    let mut slot_of = |sent| night::earlier_sitting(&mut store, sent, true).unwrap().slot;
    assert_eq!(
        [slot_of(&solo), slot_of(&coven)],
        [Slot::Usual, Slot::Coven]
    );
}
