//! What is chosen before a night, beside its seed.

mod arena;
mod staging;

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::config::Odds;
use crate::named::{find, named};
use crate::{BuffId, Config, Season, Spell, Weather};
pub use arena::Arena;
pub use staging::Verdict;
pub(crate) use staging::stage;

/// All that is chosen before a night. The same seed, set-up, config and controls give the same night.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// The preset.
    pub difficulty: Difficulty,
    /// The heats stacked on top of it.
    pub heat: Heat,
    /// The spell that every witch takes.
    pub spell: Spell,
    /// The season, if the seed is not to pick it.
    pub season: Option<Season>,
    /// The weather, if the seed is not to pick it.
    pub weather: Option<Weather>,
    /// A staged fight, in place of the party.
    pub arena: Option<Arena>,
    /// Buffs that she starts with, by their ids in the config.
    pub buffs: Vec<String>,
}

/// Why a set-up does not fit the config.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(String);

named! {
    /// One of the presets in `difficulty.json`.
    #[derive(Default)]
    pub enum Difficulty is "difficulty" {
        /// Smaller sieges, sturdier soundsystems, and two longer blinks.
        Gentle = "gentle",
        /// The game as it is balanced.
        #[default]
        Standard = "standard",
        /// Larger and harder-hitting.
        Fierce = "fierce",
    }
}

/// How many rungs of the ladder of heats apply, from 0 to [`Heat::MOST`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Heat(u8);

impl Heat {
    /// The top of the ladder.
    pub const MOST: u8 = 5;

    fn refusal(found: impl std::fmt::Display) -> String {
        format!(
            "expected a heat from 0 to {}, found \"{found}\"",
            Self::MOST
        )
    }
}

impl TryFrom<u8> for Heat {
    type Error = String;

    fn try_from(rungs: u8) -> Result<Self, String> {
        (rungs <= Self::MOST)
            .then_some(Self(rungs))
            .ok_or_else(|| Self::refusal(rungs))
    }
}

impl From<Heat> for u8 {
    fn from(heat: Heat) -> Self {
        heat.0
    }
}

impl FromStr for Heat {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let rungs: u8 = text.trim().parse().map_err(|_| Self::refusal(text))?;
        rungs.try_into()
    }
}

impl Setup {
    /// The most buffs that a night can start with.
    pub const MOST_BUFFS: usize = 100;

    /// Checks that `config` has every species and buff that this names.
    pub fn check(&self, config: &Config) -> Result<(), SetupError> {
        self.starting_buffs(config)?;
        self.arena
            .as_ref()
            .map_or(Ok(()), |arena| arena.cast(config).map(drop))
    }

    pub(crate) fn starting_buffs(&self, config: &Config) -> Result<Vec<BuffId>, SetupError> {
        if self.buffs.len() > Self::MOST_BUFFS {
            return Err(SetupError(format!(
                "a night can start with at most {} buffs",
                Self::MOST_BUFFS
            )));
        }
        let buffs = self
            .buffs
            .iter()
            .map(|id| find("buff", id, config.all_buffs()));
        buffs.collect::<Result<_, _>>().map_err(SetupError)
    }

    pub(crate) fn odds(&self, config: &Config) -> Odds {
        let knobs = &config.difficulty;
        let preset = match self.difficulty {
            Difficulty::Gentle => knobs.gentle,
            Difficulty::Standard => knobs.standard,
            Difficulty::Fierce => knobs.fierce,
        };
        let heats = &knobs.heats[..self.heat.0.into()];
        heats.iter().fold(preset, |odds, heat| odds.and(heat.odds))
    }
}
