//! Stages the scenes that `cargo xtask shot` takes. Each is reached under the real rules.

mod detour;
mod frame;
mod list;
mod moment;

use coven_rules::Night;
use coven_session::Session;

pub(crate) use frame::clutter;
use list::SCENES;
pub use list::Scene;

impl Scene {
    /// The name of every scene.
    pub fn names() -> impl Iterator<Item = &'static str> {
        SCENES.iter().map(|scene| scene.name)
    }

    /// The scene of that name, if there is one.
    pub fn named(name: &str) -> Option<&'static Self> {
        SCENES.iter().find(|scene| scene.name == name)
    }

    fn is_past_hope(&self, night: &Night) -> bool {
        (night.party().is_over() && !self.is_after_the_end) || coven_session::is_overdue(night)
    }

    /// Has a bot play on to `lead` steps before the scene, if that ever comes. She tries its detour
    /// each time that it could come.
    pub fn lead_up(&self, mut play: Session, lead: u64) -> Option<Session> {
        const STEPS_BETWEEN_TRIES: u32 = 600;
        play.hand_to(self.bot);
        let gives_up = |night: &Night| self.is_past_hope(night);
        let Some(detour) = &self.detour else {
            return self.moment.lead_up(play, lead, gives_up);
        };
        while !gives_up(play.night()) {
            play = self.moment.lead_up(play, 0, gives_up)?;
            if let Some(arrived) = detour.run(play.clone(), lead) {
                return Some(arrived);
            }
            (0..STEPS_BETWEEN_TRIES).for_each(|_| play.step());
        }
        None
    }
}
