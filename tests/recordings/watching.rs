//! Seeking, speeds and taking over, under the same rules and under others.

use std::sync::Arc;

use coven_core::{Fingerprint, Seed, Stream};
use coven_rules::BotKind;
use coven_session::{Notable, Playback, Recording, ReplayError, Session};
use serde_json::json;

use crate::stage::{config, overrides};
use crate::{Forgery, NIGHT, play_on, stored};

/// Loaded on a machine that takes `per_step` seconds over each step.
fn loaded(recording: Recording, per_step: f64) -> Playback {
    let mut playback = Playback::new(recording, config(&[]));
    let mut now = 0.0;
    while playback.is_loading() {
        playback.load(0.01, || {
            now += per_step;
            now
        });
    }
    playback
}

fn step_of(screen: &Session) -> u64 {
    screen.night().clock().steps()
}

fn played_straight_to(steps: &[u64]) -> Vec<Fingerprint> {
    let recording = NIGHT.recording();
    let mut night = recording.opening(config(&[])).unwrap();
    let print_at = |&step: &u64| {
        while night.clock().steps() < step && recording.play_step(&mut night) {}
        night.fingerprint()
    };
    steps.iter().map(print_at).collect()
}

#[test]
fn seeking_either_way_gives_the_same_state_as_playing() {
    let (last, mut random) = (step_of(&NIGHT), Stream::new(Seed(1), "seeks"));
    let mut steps: Vec<u64> = (0..20)
        .map(|_| random.below(last as usize) as u64)
        .collect();
    steps.extend([0, 1, 299, 300, last]);
    steps.sort_unstable();
    let mut wanted: Vec<_> = steps.iter().zip(played_straight_to(&steps)).collect();
    random.shuffle(&mut wanted);
    // The slower machine makes more keyframes than are kept.
    for per_step in [0.0002, 0.01] {
        let playback = loaded(stored(&NIGHT), per_step);
        let mut screen = playback.screen().unwrap();
        for &(&step, print) in &wanted {
            playback.seek(&mut screen, step).unwrap();
            assert_eq!(
                (step_of(&screen), screen.night().fingerprint()),
                (step, print)
            );
        }
    }
}

#[test]
fn loading_keeps_to_its_time_and_only_what_is_verified_can_be_watched() {
    let mut playback = Playback::new(stored(&NIGHT), config(&[]));
    let mut ticks = (0..).map(f64::from);
    playback.load(450.0, || ticks.next().unwrap());
    assert_eq!(playback.loaded(), Some(0..=300));

    let mut screen = playback.screen().unwrap();
    for (speed, expected) in [(0.25, 15), (1.0, 75), (2.0, 195), (16.0, 300)] {
        (0..60).for_each(|_| playback.frame(&mut screen, 1.0 / 60.0, speed));
        assert_eq!(step_of(&screen), expected, "at {speed}x");
    }
    playback.seek(&mut screen, 5000).unwrap();
    assert_eq!(screen.night().fingerprint(), played_straight_to(&[300])[0]);
}

#[test]
fn a_night_taken_over_is_recorded_from_its_beginning() {
    let playback = loaded(stored(&NIGHT), 0.001);
    let mut screen = playback.screen().unwrap();
    playback.seek(&mut screen, 6001).unwrap();
    let mut taken = playback.take_over(&screen);
    assert_eq!(taken.night().summary(), screen.night().summary());
    taken.hand_to(Some(BotKind::Skilled));
    let taken = play_on(taken, 500);

    let recording = stored(&taken);
    assert_eq!(
        (recording.steps(), recording.checkpoints().len()),
        (0..=6501, 0)
    );
    assert_eq!(
        recording
            .chronicle()
            .latest(Notable::TakenOver)
            .unwrap()
            .step,
        6001
    );
    assert_eq!(
        recording.replay(&overrides(&[])).unwrap().summary(),
        taken.night().summary()
    );
}

#[test]
fn under_other_rules_it_says_so_and_its_checkpoints_can_be_taken_over() {
    let knob = |key: &str| json!({"knobs": [{"file": "witch", "key": key, "value": 11}]});
    for (key, complaint) in [
        ("treetops.response", "its inputs no longer replay"),
        ("retired_knob", "its config does not fit this version"),
    ] {
        let recording = Forgery::of(&NIGHT)
            .with("/config", knob(key))
            .open()
            .unwrap();
        let playback = loaded(recording, 0.001);
        let fault = playback.fault().map(ReplayError::to_string).unwrap();
        assert!(fault.contains(complaint), "{fault}");
        assert_eq!(playback.recording().chronicle(), NIGHT.chronicle());

        let mut screen = playback.screen().unwrap();
        let checkpoint = playback.recording().checkpoints()[0].step();
        playback.seek(&mut screen, 50).unwrap();
        playback.frame(&mut screen, 0.1, 1.0);
        assert_eq!(
            (step_of(&screen), screen.night().party().wave()),
            (checkpoint, 5)
        );

        let taken = play_on(playback.take_over(&screen), 400);
        let recording = stored(&taken);
        assert_eq!(recording.steps(), checkpoint..=checkpoint + 400);
        assert_eq!(
            recording.chronicle().latest(Notable::Wave).unwrap().number,
            5
        );
        assert_eq!(
            recording.replay(&overrides(&[])).unwrap().summary(),
            taken.night().summary()
        );
    }
}

#[test]
fn a_key_that_the_rules_have_retired_does_not_stop_it_playing() {
    let knob = json!({"knobs": [{"file": "party", "key": "waves.pulse_speed", "value": 5}]});
    let recording = Forgery::of(&NIGHT).with("/config", knob).open().unwrap();
    let usual = config(&[]);
    let playback = Playback::new(recording, usual.clone());
    assert_eq!(playback.fault(), None);
    assert!(Arc::ptr_eq(
        playback.screen().unwrap().night().config(),
        &usual
    ));
}

#[test]
fn the_first_format_still_opens_and_can_be_taken_over() {
    let file = std::fs::File::open("tests/fixtures/stored/recording-1.coven").unwrap();
    let recording: Recording = coven_storage::envelope::open(file).unwrap();
    assert_eq!(recording.seed(), Seed(7));
    assert_eq!(
        recording.chronicle().latest(Notable::Wave).unwrap().number,
        6
    );

    let checkpoint = recording.checkpoints()[0].step();
    let playback = loaded(recording, 0.001);
    let mut screen = playback.screen().unwrap();
    playback.seek(&mut screen, checkpoint).unwrap();
    let taken = play_on(playback.take_over(&screen), 100);
    assert_eq!(
        (step_of(&taken), taken.night().party().wave()),
        (checkpoint + 100, 5)
    );
}
