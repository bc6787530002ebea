//! Bots: they play through [`Controls`] alone, and know only what a player could.

mod errand;
mod piloting;

use std::str::FromStr;

use coven_core::config::Problem;
use glam::Vec2;

use crate::{Controls, Flight, Night, WitchId};
use errand::Errand;
use piloting::Pilot;

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BotKind {
    /// Leaves the decks and hovers.
    Idle,
    /// Dodges, wins animals ahead of the pulse, and posts them against sieges.
    Skilled,
}

impl BotKind {
    const NAMES: [(&str, Self); 2] = [("idle", Self::Idle), ("skilled", Self::Skilled)];
}

impl FromStr for BotKind {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::NAMES.iter().find(|(known, _)| *known == name);
        let unknown = || {
            format!(
                "there is no bot \"{name}\"; {}",
                Problem::hint(name, Self::NAMES.map(|(known, _)| known))
            )
        };
        found.map(|&(_, kind)| kind).ok_or_else(unknown)
    }
}

/// A player of one witch.
#[derive(Clone, Debug)]
pub struct Bot {
    kind: BotKind,
    witch: WitchId,
    errand: Option<Errand>,
}

impl Bot {
    /// A bot for `witch`.
    pub fn new(kind: BotKind, witch: WitchId) -> Self {
        Self {
            kind,
            witch,
            errand: None,
        }
    }

    /// Its controls for the next step.
    pub fn play(&mut self, night: &Night) -> Controls {
        let witch = night.witch(self.witch);
        let pilot = Pilot {
            night,
            witch,
            skill: &night.config.bots.skilled,
        };
        match (self.kind, witch.flight) {
            (_, Flight::AtDecks) => Controls::default().flying(Vec2::Y),
            (BotKind::Idle, _) => pilot.rise(),
            (BotKind::Skilled, _) => {
                let errand = Errand::choose(&pilot, self.errand);
                self.errand = Some(errand);
                pilot.dodge().unwrap_or_else(|| errand.run(&pilot))
            }
        }
    }
}
