//! Several witches in one night: rewinding it, recording it, and whose each event is.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use coven_core::Seed;
use coven_rules::{Bot, BotKind, Button, Controls, Happening, Night, SavedNight, Setup, Spell};
use coven_session::{Desync, Playback, Recording, Session, SyncTest};
use coven_storage::envelope;
use glam::Vec2;

use crate::stage::{config, coven, overrides};

const KINDS: [BotKind; 4] = [
    BotKind::Skilled,
    BotKind::Novice,
    BotKind::Turtle,
    BotKind::Novice,
];

fn night_of(witches: usize) -> (Night, Vec<Bot>) {
    let night = Night::with_setup(Seed(7), config(&[]), coven(witches)).unwrap();
    let bots = night
        .witch_ids()
        .zip(KINDS)
        .map(|(witch, kind)| Bot::new(kind, witch));
    let bots = bots.collect();
    (night, bots)
}

fn controls_of(bots: &mut [Bot], night: &Night) -> Vec<Controls> {
    bots.iter_mut().map(|bot| bot.play(night)).collect()
}

fn two_played(steps: u32) -> Session {
    let mut session = Session::with_setup(Seed(7), config(&[]), coven(2)).unwrap();
    for (witch, kind) in session.night().witch_ids().zip(KINDS) {
        session.hand(witch, Some(kind));
    }
    (0..steps).for_each(|_| session.step());
    session
}

#[test]
fn a_night_of_four_witches_is_rewound_and_played_again_at_every_step() {
    let (night, mut bots) = night_of(4);
    let (mut straight, mut test) = (night.clone(), SyncTest::new(night, 8));
    let mut have_courted = BTreeSet::new();
    while test.night().party().wave() < 3 {
        let controls = controls_of(&mut bots, test.night());
        test.step(&controls).unwrap();
        straight.step(&controls);
        for event in straight.events() {
            if let Happening::LetterHit { by, .. } = event.what {
                have_courted.insert(by);
            }
        }
    }
    assert_eq!(
        have_courted.len(),
        4,
        "each must have played to prove anything"
    );
    assert_eq!(
        test.night().part_fingerprints(),
        straight.part_fingerprints()
    );
}

/// The planted fault is the usual one: a count that the rules keep outside the snapshot.
#[test]
fn state_that_a_snapshot_misses_fails_the_sync_test_and_is_named() {
    let (night, _) = night_of(4);
    let (mut test, steps_played) = (SyncTest::new(night, 8), AtomicU32::new(0));
    test.play_by(Arc::new(move |night, controls| {
        let mut controls = controls.to_vec();
        if steps_played.fetch_add(1, Ordering::Relaxed) == 1000 {
            controls[3] = controls[3].flying(Vec2::X);
        }
        night.step(&controls);
    }));
    let south = [Controls::default().flying(Vec2::Y); 4];
    let desync = (0..200).find_map(|_| test.step(&south).err());
    let parts = vec!["witches"];
    assert_eq!(desync, Some(Desync { step: 115, parts }));
}

#[test]
fn saving_into_a_buffer_and_loading_from_it_allocate_nothing() {
    let (mut night, mut bots) = night_of(4);
    (0..4000).for_each(|_| night.step(&controls_of(&mut bots, &night)));
    let mut buffer = night.snapshot();
    let before = night.fingerprint();
    let controls = controls_of(&mut bots, &night);
    let counted = allocation_counter::measure(|| {
        night.save_into(&mut buffer);
        night.step(&controls);
        night.load_from(&buffer);
    });
    assert_eq!((counted.count_total, night.fingerprint()), (0, before));
}

#[test]
fn a_buffer_takes_any_night_and_any_night_takes_a_buffer() {
    let (four, mut solo) = (night_of(4).0, Night::new(Seed(8), config(&[])));
    let mut buffer = solo.snapshot();
    assert_ne!(solo.fingerprint(), four.fingerprint());
    four.save_into(&mut buffer);
    solo.load_from(&buffer);
    assert_eq!(
        (solo.fingerprint(), solo.setup()),
        (four.fingerprint(), four.setup())
    );
}

#[test]
fn a_night_of_two_witches_records_and_replays() {
    let session = two_played(7211);
    let stored = envelope::seal(&session.recording()).unwrap();
    let recording: Recording = envelope::open(&stored[..]).unwrap();
    let replayed = recording.replay(&overrides(&[])).unwrap();
    assert_eq!(replayed.summary(), session.night().summary());
    let [one, other] = replayed.witches() else {
        panic!("the roster was lost");
    };
    assert_eq!(
        [one.casting.spell, other.casting.spell],
        [Spell::Speed, Spell::Totem]
    );
    assert_ne!(one.body.place, other.body.place);
}

#[test]
fn a_night_of_two_witches_is_saved_and_catches_up_with_its_latest_inputs() {
    let (saved, later) = (two_played(3000), two_played(3400));
    let night = SavedNight::of(saved.night()).resume().unwrap().night;
    let mut resumed = Session::resume(night, Some(saved.recording()));
    resumed.catch_up(&later.journal_from(3000).unwrap());
    assert_eq!(resumed.recording(), later.recording());
    assert_eq!((resumed.shown(), resumed.settled()), (&[][..], &[][..]));
}

#[test]
fn each_seat_has_its_own_controls_and_events_say_whose_and_when() {
    let mut session = Session::with_setup(Seed(7), config(&[]), coven(2)).unwrap();
    let second = session.night().witches()[1].id;
    session.frame(0.05);
    session.hold(second, Controls::default().pressing(Button::Rise));
    session.frame(0.05);
    let told: Vec<_> = session
        .shown()
        .iter()
        .map(|it| (it.step, it.event.what))
        .collect();
    assert_eq!(told, [(4, Happening::LeftDecks { witch: second })]);
    assert_eq!(session.settled(), session.shown());
}

#[test]
fn a_watched_night_is_shown_but_settles_nothing() {
    let mut playback = Playback::new(two_played(600).recording(), config(&[]));
    playback.load(1.0, || 0.0);
    let mut screen = playback.screen().unwrap();
    playback.frame(&mut screen, 0.1, 1.0);
    assert_eq!((screen.shown().len(), screen.settled().len()), (2, 0));
}

#[test]
fn a_blow_names_who_dealt_it_and_where_it_came_from() {
    let setup = Setup {
        arena: Some("wolf*3@2".parse().unwrap()),
        ..coven(2)
    };
    let mut night = Night::with_setup(Seed(7), config(&[]), setup).unwrap();
    let hurt = (0..3600).find_map(|_| {
        night.step(&[]);
        night.events().iter().find_map(|event| match event.what {
            Happening::WitchHurt { witch, strike } => Some((witch, strike)),
            _ => None,
        })
    });
    let (witch, strike) = hurt.unwrap();
    let wolf = night.creature(strike.by.id).unwrap();
    assert_eq!(
        night.witch(witch).hits,
        night.config().witch.health.hits - 1
    );
    assert_eq!(night.config().species_id(strike.by.species), "wolf");
    assert!(strike.from.distance(wolf.body.place) < 1.0);
}

#[test]
fn a_roster_has_from_one_to_four() {
    for size in [0, 5] {
        let setup = Setup {
            witches: vec![Default::default(); size],
            ..Setup::default()
        };
        let refusal = Night::with_setup(Seed(7), config(&[]), setup).unwrap_err();
        assert_eq!(refusal.to_string(), "a night has from 1 to 4 witches");
    }
}
