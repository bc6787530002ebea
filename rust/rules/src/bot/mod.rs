//! Bots: they play through [`Controls`] alone, and know only what a player could.

mod choosing;
mod dodging;
mod errand;
mod fighting;
mod friends;
mod knowledge;
mod piloting;
mod planning;
mod tally;
mod trial;

use coven_core::Seed;
use glam::Vec2;

use crate::named::named;
use crate::{Button, Controls, CreatureId, Flight, Night, STEP, WitchId};
use dodging::Alerts;
use errand::Errand;
use knowledge::Knowledge;
use piloting::Pilot;
pub use tally::Tally;
pub use trial::Trial;

named! {
    /// How a bot plays.
    pub enum BotKind is "bot" {
        /// Leaves the decks and hovers.
        Idle = "idle",
        /// Reacts late, aims badly and takes runes at random.
        Novice = "novice",
        /// Dodges, builds its stack, plans its posts, times its drops and relieves sieges.
        Skilled = "skilled",
        /// As skilled, but holds only home.
        Turtle = "turtle",
        /// As skilled, but runs on ahead, and neither meets nor calls a wave.
        Rover = "rover",
    }
}

/// A player of one witch.
#[derive(Clone, Debug)]
pub struct Bot {
    kind: BotKind,
    witch: WitchId,
    errand: Errand,
    /// The animal that it is throwing at.
    suitor: Option<CreatureId>,
    knowledge: Knowledge,
    alerts: Alerts,
}

impl Bot {
    /// A bot for `witch`.
    pub fn new(kind: BotKind, witch: WitchId) -> Self {
        Self {
            kind,
            witch,
            errand: Errand::Hover,
            suitor: None,
            knowledge: Knowledge::default(),
            alerts: Alerts::default(),
        }
    }

    /// How it plays.
    pub fn kind(&self) -> BotKind {
        self.kind
    }

    /// Its controls for the next step. `night` need not follow from the last that it was shown.
    pub fn play(&mut self, night: &Night) -> Controls {
        let witch = night.witches().get(self.witch.index());
        let Some(witch) = witch.filter(|witch| witch.presence.is_here()) else {
            return Controls::default();
        };
        if !self.errand.fits(night, self.witch) {
            self.errand = Errand::Hover;
        }
        let skill = match self.kind {
            BotKind::Novice => &night.config.bots.novice,
            _ => &night.config.bots.skilled,
        };
        let steps_per_thought = (skill.thinking / STEP).round() as u32;
        let thought = night.clock().steps() / u64::from(steps_per_thought);
        // Each witch counts her thoughts from far off, so that no two share their luck.
        let thought = thought + ((self.witch.index() as u64) << 32);
        let whim: Seed = night.island().seed().named("bot").numbered(thought);
        let mut pilot = Pilot {
            night,
            witch,
            skill,
            kind: self.kind,
            whim,
            suitor: self
                .suitor
                .and_then(|suitor| night.creature(suitor))
                .filter(|suitor| suitor.is_winnable()),
        };
        match (self.kind, witch.flight) {
            (_, Flight::AtDecks) => Controls::default().flying(Vec2::Y),
            (BotKind::Idle, _) => pilot.rise(),
            _ => {
                let is_thinking = night.clock().is_turn(0, steps_per_thought);
                if is_thinking {
                    pilot.suitor = pilot.choose_suitor();
                    self.suitor = pilot.suitor.map(|suitor| suitor.id);
                    self.errand = planning::choose(&pilot, &mut self.knowledge, self.errand);
                }
                let mut controls = self.errand.run(&pilot);
                if !controls.has(Button::Throw) {
                    controls = pilot.throw(controls);
                }
                let controls = pilot.stop_waiting(pilot.work_the_drop(controls, is_thinking));
                pilot.dodge(controls, &mut self.alerts)
            }
        }
    }
}
