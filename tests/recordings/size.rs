//! A 25-minute night's inputs stay under 200 KB, however busy the hands.

use coven_core::{Seed, Stream, noise};
use coven_rules::{Button, Controls, STEP};
use coven_session::Session;
use coven_storage::envelope;
use glam::Vec2;

use crate::stage::{arena, config};

const STEPS: u32 = 25 * 60 * 60;

/// A stick and a cursor that are never still, both with a tremor, and the trigger always held.
fn restless_hands(seconds: f32, tremor: &mut Stream) -> Controls {
    let sweep = |axis: u64, per_second: f32| {
        let along = |part| noise::smooth(Seed(2 * axis + part), seconds * per_second, 0.0);
        Vec2::new(along(0), along(1))
    };
    let mut shake = |size: f32| Vec2::new(tremor.between(-size, size), tremor.between(-size, size));
    let stick = sweep(0, 1.5) * 1.5 + shake(0.03);
    let cursor_pixels = sweep(1, 2.0) * 400.0 + shake(2.0);
    let held = Controls::default()
        .flying(stick)
        .aiming(cursor_pixels)
        .pressing(Button::Throw);
    let buttons = [Button::Blink, Button::Rise, Button::Sigil, Button::Cycle];
    match tremor.chance(2.0 * STEP) {
        true => held.pressing(*tremor.pick(&buttons)),
        false => held,
    }
}

#[test]
fn restless_hands_for_25_minutes_take_under_200_kilobytes() {
    // The size of the inputs does not depend on the night, and a staged one is quick to play.
    let mut session = Session::with_setup(Seed(7), config(&[]), arena("wolf*1,boar*1")).unwrap();
    let mut tremor = Stream::new(Seed(7), "tremor");
    for step in 0..STEPS {
        crate::stage::play_frame(
            &mut session,
            1.0 / 60.0,
            restless_hands(step as f32 * STEP, &mut tremor),
        );
    }
    let recording = session.recording();
    let changes = (1..STEPS.into())
        .filter(|&step| recording.controls_at(step) != recording.controls_at(step - 1));
    assert!(
        changes.count() as u32 > STEPS / 100 * 95,
        "the hands must be busy to prove anything"
    );

    let bytes = envelope::seal(&recording.without_checkpoints())
        .unwrap()
        .len();
    println!("{bytes} bytes");
    assert!(bytes < 200_000, "{bytes} bytes");
}
