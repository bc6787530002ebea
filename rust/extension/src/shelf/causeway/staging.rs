//! The `CausewayStaging` class, which only the harness and the tests name.

use std::panic::resume_unwind;

use coven_content::shelf::causeway::{Bot, staging};
use godot::prelude::*;

use super::annals::CausewayAnnals;
use super::run::CausewayRun;

/// A bot that plays for shots and tests. It remembers its plans from one call to the next.
#[derive(GodotClass)]
#[class(init)]
pub struct CausewayStaging {
    bot: Option<Bot>,
}

#[godot_api]
impl CausewayStaging {
    /// A run that has been played up to a scene, and that `annals` will neither save nor count.
    /// Null if there is no such scene, or it never comes.
    #[func]
    fn scene(annals: Gd<CausewayAnnals>, name: String) -> Option<Gd<CausewayRun>> {
        staging::scene_named(&name, &annals.bind().config().rules).map(CausewayRun::new)
    }

    /// Plays that many whole runs into `annals`, unless they are the player's own.
    #[func]
    fn play_runs(mut annals: Gd<CausewayAnnals>, runs: u32) {
        let mut annals = annals.bind_mut();
        if annals.context.disk.is_some() {
            return godot_error!("A bot's runs must not go into her own records.");
        }
        let (config, today) = (annals.config(), annals.context.today());
        staging::play_runs(&mut annals.career, runs, &config, today);
    }

    /// Makes its rules panic.
    #[func]
    fn panic_in(mut run: Gd<CausewayRun>) {
        run.bind_mut()
            .sitting
            .runner
            .guard(|_| resume_unwind(Box::new("a planted panic")));
    }

    /// Makes that many inputs, as the player would.
    #[func]
    fn play(&mut self, mut run: Gd<CausewayRun>, inputs: u32) {
        let sitting = &mut run.bind_mut().sitting;
        let bot = self
            .bot
            .get_or_insert_with(|| staging::bot_for(sitting.runner.run()));
        for _ in 0..inputs {
            sitting.offer(bot.choose(sitting.runner.run()));
        }
    }
}
