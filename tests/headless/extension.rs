//! The determinism checks again, through the classes that Godot calls.

use std::rc::Rc;

use coven_content::Loaded;
use coven_core::Seed;
use coven_rules::{BotKind, Button, Controls, WitchId};
use coven_rush::{Night, Seat};
use coven_session::Session;
use glam::Vec2;
use godot::builtin::Vector2;

use crate::stage::{config, overrides};

const SEED: Seed = Seed(7);

fn class() -> Night {
    let content = Loaded::new(&overrides(&[]), None, |_| None).unwrap();
    let session = Session::new(SEED, content.rules.clone());
    Night::of(session, Rc::new(content), false)
}

#[test]
fn a_seats_stick_aim_and_buttons_play_the_night_that_the_bare_rules_play() {
    const PRESSES: [(u32, Button); 8] = [
        (Seat::THROW, Button::Throw),
        (Seat::BLINK, Button::Blink),
        (Seat::SIGIL, Button::Sigil),
        (Seat::CYCLE, Button::Cycle),
        (Seat::SPELL, Button::Spell),
        (Seat::ON_THE_DROP, Button::OnTheDrop),
        (Seat::TRUCE, Button::Truce),
        (Seat::RISE, Button::Rise),
    ];
    let (mut class, mut bare) = (class(), coven_rules::Night::new(SEED, config(&[])));
    for step in 0..3600_u16 {
        let turn = f32::from(step) / 200.0;
        let [stick, aim] = [turn, -3.0 * turn].map(Vec2::from_angle);
        let press = PRESSES.get(usize::from(step) % 97);
        let steering = Controls::default().flying(stick).aiming(aim);
        bare.step(&[press.map_or(steering, |&(_, button)| steering.pressing(button))]);

        let [stick, aim] = [stick, aim].map(|it| Vector2::new(it.x, it.y));
        let held = Seat::controls(stick, aim, press.map_or(0, |&(bit, _)| bit));
        class.session_mut().hold(WitchId::FIRST, held);
        class.frame(1.0 / 60.0);
        assert_eq!(class.rules().events(), bare.events(), "step {step}");
    }
    assert_eq!(class.rules().summary(), bare.summary());
}

#[test]
fn ragged_frames_of_the_class_leave_a_recording_that_replays_without_it() {
    let mut class = class();
    class.hand_to(Some(BotKind::Skilled));
    let frames = [0.004, 0.031, 0.0, 0.017, 0.09, 0.008].into_iter().cycle();
    frames.take(4800).for_each(|seconds| class.frame(seconds));

    let played = class.rules().summary();
    assert!(played.wave >= 1, "it must reach a wave to prove anything");
    let replayed = class.session().recording().replay(&overrides(&[]));
    assert_eq!(replayed.unwrap().summary(), played);
}
