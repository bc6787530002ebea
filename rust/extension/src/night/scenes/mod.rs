//! Stages the scenes that `cargo xtask shot` takes. Each is reached under the real rules.

mod errand;
mod frame;
mod list;
mod moment;

use coven_rules::{Night as Rules, Playthrough};
use godot::prelude::*;

use super::{Night, is_overdue};
use list::{SCENES, Scene};

fn scene(name: &str) -> Option<&'static Scene> {
    SCENES.iter().find(|scene| scene.name == name)
}

impl Scene {
    fn is_past_hope(&self, night: &Rules) -> bool {
        (night.party().is_over() && !self.is_after_the_end) || is_overdue(night)
    }

    /// The night `lead` steps before the scene. She tries its errand each time that it could come.
    fn lead_up(&self, mut play: Playthrough, lead: u64) -> Option<Playthrough> {
        const STEPS_BETWEEN_TRIES: u32 = 600;
        let gives_up = |night: &Rules| self.is_past_hope(night);
        let Some(errand) = &self.errand else {
            return self.moment.lead_up(play, lead, gives_up);
        };
        while !gives_up(play.night()) {
            play = self.moment.lead_up(play, 0, gives_up)?;
            if let Some(arrived) = errand.run(play.clone(), lead) {
                return Some(arrived);
            }
            (0..STEPS_BETWEEN_TRIES).for_each(|_| play.step());
        }
        None
    }
}

#[godot_api(secondary)]
impl Night {
    /// The names of the scenes that `stage` knows.
    #[func]
    fn scenes() -> PackedStringArray {
        SCENES
            .iter()
            .map(|scene| GString::from(scene.name))
            .collect()
    }

    /// Has a bot play on to `lead` steps short of that scene, so that the picture has time to
    /// settle. Gives the step at which the scene comes, which is negative if it never does.
    #[func]
    fn stage(&mut self, name: String, lead: u32) -> i64 {
        let Some(scene) = scene(&name) else {
            return -1;
        };
        self.stop_keeping();
        self.hand_to(scene.bot);
        let staged = scene.lead_up(self.playthrough.clone(), lead.into());
        staged.map_or(-1, |staged| {
            self.playthrough = staged;
            self.rules().clock().steps() as i64 + i64::from(lead)
        })
    }
}
