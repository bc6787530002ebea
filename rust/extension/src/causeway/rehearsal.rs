//! A past for shots and tests, which a bot plays by the real rules.

use coven_causeway::annals::Plan;
use coven_causeway::{Bot, BotKind, Recorder};
use coven_core::Seed;
use godot::prelude::*;

use super::annals::CausewayAnnals;

/// A bot that has neither won nor died by now gives up.
const MOST_INPUTS: usize = 30_000;

#[godot_api(secondary)]
impl CausewayAnnals {
    /// Has the skilled bot play that many runs, with each class in turn. It plays none in
    /// annals that are stored.
    #[func]
    fn rehearse(&mut self, runs: u32) {
        if self.saves.is_stored() {
            return;
        }
        self.saves.change(|annals| annals.is_tutorial_done = true);
        let classes = self.loaded().causeway.classes();
        for (number, class) in (1..=runs).zip(classes.iter().cycle()) {
            let plan = Plan {
                class: class.id,
                ..Plan::default()
            };
            if let Some(mut recorder) = self.start(plan, Seed(number.into()), false) {
                play_out(&mut recorder);
                self.end(&recorder);
            }
        }
    }
}

fn play_out(recorder: &mut Recorder) {
    let mut bot = Bot::new(BotKind::Skilled, recorder.run().setup().seed);
    for _ in 0..MOST_INPUTS {
        if recorder.run().ending().is_some() {
            return;
        }
        let input = bot.choose(recorder.run());
        // What is refused changes nothing, and the bot chooses again.
        recorder.play(input).ok();
    }
}
