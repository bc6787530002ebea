//! Bots: they play through [`Controls`] alone, and know only what a player could.

mod dodging;
mod errand;
mod knowledge;
mod piloting;
mod planning;
mod trial;

use coven_core::Seed;
use glam::Vec2;

use crate::named::named;
use crate::{Controls, Flight, Night, STEP, WitchId};
use errand::Errand;
use knowledge::Knowledge;
use piloting::Pilot;
pub use trial::Trial;

named! {
    /// How a bot plays.
    pub enum BotKind is "bot" {
        /// Leaves the decks and hovers.
        Idle = "idle",
        /// Reacts late, aims badly and posts animals at random.
        Novice = "novice",
        /// Dodges, feeds, does near quests, posts counters ahead of the pulse and relieves sieges.
        Skilled = "skilled",
        /// As skilled, but holds only home.
        Turtle = "turtle",
    }
}

/// A player of one witch.
#[derive(Clone, Debug)]
pub struct Bot {
    kind: BotKind,
    witch: WitchId,
    errand: Errand,
    knowledge: Knowledge,
}

impl Bot {
    /// A bot for `witch`.
    pub fn new(kind: BotKind, witch: WitchId) -> Self {
        Self {
            kind,
            witch,
            errand: Errand::Hover,
            knowledge: Knowledge::default(),
        }
    }

    /// How it plays.
    pub fn kind(&self) -> BotKind {
        self.kind
    }

    /// Its controls for the next step.
    pub fn play(&mut self, night: &Night) -> Controls {
        let skill = match self.kind {
            BotKind::Novice => &night.config.bots.novice,
            _ => &night.config.bots.skilled,
        };
        let witch = night.witch(self.witch);
        let steps_per_thought = (skill.thinking / STEP).round() as u32;
        let thought = night.clock().steps() / u64::from(steps_per_thought);
        let whim: Seed = night.island().seed().named("bot").numbered(thought);
        let pilot = Pilot {
            night,
            witch,
            skill,
            kind: self.kind,
            whim,
        };
        match (self.kind, witch.flight) {
            (_, Flight::AtDecks) => Controls::default().flying(Vec2::Y),
            (BotKind::Idle, _) => pilot.rise(),
            _ => {
                if night.clock().is_turn(0, steps_per_thought) {
                    self.knowledge.look(&pilot);
                    self.errand = planning::choose(&pilot, &mut self.knowledge, self.errand);
                }
                pilot.dodge(pilot.cast(self.errand.run(&pilot)))
            }
        }
    }
}
