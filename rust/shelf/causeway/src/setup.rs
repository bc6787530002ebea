//! All that a run starts from, besides config.

use coven_core::{Day, Heat, Seed};
use coven_shelf_kit::Game;
use serde::{Deserialize, Serialize};

use crate::{Id, Run};

/// The player's choices, and what earlier runs lend. The curse is the run's first dialog.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// What every draw grows from.
    pub seed: Seed,
    /// One of [`CausewayConfig::difficulties`](crate::CausewayConfig::difficulties).
    pub difficulty: Id,
    /// How many of [`CausewayConfig::heats`](crate::CausewayConfig::heats) apply.
    pub heat: Heat,
    /// One of [`CausewayConfig::classes`](crate::CausewayConfig::classes).
    pub class: Id,
    /// The day whose daily this is.
    pub daily: Option<Day>,
    /// Whether it begins with the tutorial.
    pub tutorial: bool,
    /// What the codex has earned.
    pub perks: Vec<Perk>,
    /// Earlier deaths.
    pub ghosts: Vec<Ghost>,
    /// The gold that the run takes from the coffer.
    pub coffer: u32,
    /// The codex entries met in earlier runs, so that a wanderer knows a second meeting.
    pub met: Vec<Id>,
}

/// A gift at the start of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Perk {
    /// This much gold.
    Gold(u32),
    /// A random boon of this tier, from 1.
    Boon(u8),
    /// A ward for the first floor.
    Ward,
}

/// A hero who died in an earlier run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ghost {
    /// The caller's number for it, which comes back when it is released.
    pub id: u32,
    /// Its class.
    pub class: Id,
    /// The level that it had reached.
    pub level: u32,
    /// The floor that it died on.
    pub floor: u32,
}

/// A [`Setup`] names a difficulty or a class that the config does not have.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {what} \"{found}\"; {hint}")]
pub struct BadSetup {
    pub(crate) what: &'static str,
    pub(crate) found: Id,
    pub(crate) hint: String,
}

impl Setup {
    /// The most perks, ghosts and codex entries that a stored set-up may hold between them.
    pub(crate) const MOST_LENT: usize = 1000;

    /// A plain run: the Sunstayer at Standard, with no heat and nothing lent.
    pub fn new(seed: Seed) -> Self {
        Self {
            seed,
            difficulty: Id::of("standard"),
            heat: Heat::default(),
            class: Id::of("sunstayer"),
            daily: None,
            tutorial: false,
            perks: Vec::new(),
            ghosts: Vec::new(),
            coffer: 0,
            met: Vec::new(),
        }
    }

    /// The plain run of that day's seed.
    pub fn daily(day: Day) -> Self {
        Self {
            daily: Some(day),
            ..Self::new(Run::daily_seed(day))
        }
    }

    pub(crate) fn is_modest(&self) -> bool {
        self.perks.len() + self.ghosts.len() + self.met.len() <= Self::MOST_LENT
    }
}
