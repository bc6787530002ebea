//! The same seed and inputs give the same night, however it is driven.

use coven_core::Seed;
use coven_rules::{Bot, BotKind, Button, Controls, Happening, Night, WitchId};
use coven_session::{Recording, ReplayError, Session};
use coven_storage::envelope;
use glam::Vec2;

use crate::stage::{config, overrides, play_frame};

/// Long enough for the skilled bot to have courted, leashed and met a wave.
const STEPS: u64 = 7200;

fn played(seed: u64, steps: u64) -> Session {
    let mut session = Session::new(Seed(seed), config(&[]));
    session.hand_to(Some(BotKind::Skilled));
    (0..steps).for_each(|_| session.step());
    session
}

#[test]
fn the_same_seed_gives_the_same_night_and_another_seed_another() {
    let [first, again, other] = [7, 7, 8].map(|seed| played(seed, STEPS).night().summary());
    assert!(
        first.wave >= 1,
        "the run must reach a wave to prove anything"
    );
    assert_eq!(first, again);
    assert_ne!(first.fingerprint, other.fingerprint);
}

#[test]
fn a_night_restored_from_a_snapshot_goes_on_as_if_unbroken() {
    let mut unbroken = Night::new(Seed(7), config(&[]));
    let mut broken = unbroken.clone();
    let mut bot = Bot::new(BotKind::Skilled, WitchId::FIRST);
    for step in 0..STEPS {
        if step % 499 == 0 {
            let stored = serde_json::to_string(&broken.snapshot()).unwrap();
            broken = Night::restore(
                serde_json::from_str(&stored).unwrap(),
                broken.config().clone(),
            );
        }
        let controls = [bot.play(&unbroken)];
        unbroken.step(&controls);
        broken.step(&controls);
        assert_eq!(unbroken.events(), broken.events(), "step {step}");
    }
    assert_eq!(unbroken.part_fingerprints(), broken.part_fingerprints());
}

#[test]
fn every_frame_rate_gives_the_same_game() {
    let by_steps = played(7, STEPS).night().summary();
    let ragged = [0.004, 0.031, 0.0, 0.017, 0.09, 0.008];
    for frames in [&[1.0 / 30.0][..], &[1.0 / 60.0], &[1.0 / 144.0], &ragged] {
        let mut session = played(7, 0);
        let mut left = STEPS as f64 / 60.0;
        for &frame in frames.iter().cycle() {
            play_frame(&mut session, f64::min(frame, left), Controls::default());
            left -= frame;
            if left <= 0.0 {
                break;
            }
        }
        assert_eq!(session.night().summary(), by_steps, "frames of {frames:?}");
    }
}

#[test]
fn a_bot_that_is_dictated_to_plays_the_recordings_night_and_then_its_own() {
    let original = played(7, STEPS);
    let mut copy = Session::new(Seed(7), config(&[]));
    copy.hand_to(Some(BotKind::Idle));
    copy.dictate(original.recording());
    (0..STEPS).for_each(|_| copy.step());
    assert_eq!(copy.night().summary(), original.night().summary());
    copy.step();
    assert_eq!(copy.night().clock().steps(), STEPS + 1);
}

#[test]
fn a_long_frame_loses_its_excess() {
    let mut session = played(7, 0);
    play_frame(&mut session, 5.0, Controls::default());
    assert_eq!(session.night().clock().steps(), 6);
}

#[test]
fn a_tap_in_a_frame_with_no_step_fires_once() {
    for button in [Button::Throw, Button::Sigil] {
        let mut session = Session::new(Seed(7), config(&["letters.gap=0.05"]));
        (0..20).for_each(|_| play_frame(&mut session, 0.1, Controls::default().flying(Vec2::Y)));

        play_frame(&mut session, 0.001, Controls::default().pressing(button));
        assert_eq!(session.shown(), []);
        play_frame(&mut session, 0.1, Controls::default());
        let answers = session.shown().iter().map(|it| it.event).filter(|event| {
            matches!(
                event.what,
                Happening::Threw { .. } | Happening::Refused { .. }
            )
        });
        assert_eq!(answers.count(), 1, "{button:?}");
    }
}

#[test]
fn a_stored_recording_replays_to_the_same_end() {
    let session = played(7, STEPS + 11);
    let recording: Recording =
        envelope::open(&envelope::seal(&session.recording()).unwrap()[..]).unwrap();
    assert_eq!(
        recording.replay(&overrides(&[])).unwrap().summary(),
        session.night().summary()
    );
}

/// The check can fail: the least change to one rule is caught, where and when it first matters.
#[test]
fn a_planted_difference_is_caught_at_the_first_checkpoint() {
    let recording = played(7, 900).recording();
    let verdict = recording.replay(&overrides(&["witch.treetops.response=10.001"]));
    let Err(ReplayError::Diverged { step, parts }) = verdict else {
        panic!("the replay did not diverge");
    };
    assert_eq!(step, 300);
    assert!(parts.contains(&"witches".to_owned()) && !parts.contains(&"island".to_owned()));
}
