//! What is chosen before a night, beside its seed.

mod arena;
mod crowd;
mod staging;

use coven_core::Heat;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::config::Multipliers;
use crate::named::{find, named};
use crate::{BuffId, Config, Season, Spell, Weather};
pub use arena::Arena;
pub use crowd::Crowd;
pub use staging::Verdict;
pub(crate) use staging::stage;

/// All that is chosen before a night. The same seed, set-up, config and controls give the same night.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// The preset.
    pub difficulty: Difficulty,
    /// The heats stacked on top of it.
    pub heat: Heat,
    /// The roster, in the order of their ids. It has from one to [`Self::MOST_WITCHES`].
    pub witches: Vec<WitchSetup>,
    /// The season, if the seed is not to pick it.
    pub season: Option<Season>,
    /// The weather, if the seed is not to pick it.
    pub weather: Option<Weather>,
    /// A staged fight, in place of the party.
    pub arena: Option<Arena>,
}

/// What one witch brings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WitchSetup {
    /// The one that she has all night.
    pub spell: Spell,
    /// Buffs that she starts with, by their ids in the config.
    pub buffs: Vec<String>,
}

impl Default for Setup {
    fn default() -> Self {
        Self::alone(WitchSetup::default())
    }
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

impl Setup {
    /// The largest coven.
    pub const MOST_WITCHES: usize = 4;

    /// The usual night, for one witch.
    pub fn alone(witch: WitchSetup) -> Self {
        Self {
            difficulty: Difficulty::default(),
            heat: Heat::default(),
            witches: vec![witch],
            season: None,
            weather: None,
            arena: None,
        }
    }

    /// Whether it is a party that a player could have chosen: no staged fight, and no buff for free.
    pub fn is_fair(&self) -> bool {
        self.arena.is_none() && self.witches.iter().all(|witch| witch.buffs.is_empty())
    }

    /// Turns JSON that has one witch's `spell` and `buffs` at its top into a set-up with a roster.
    pub fn move_into_roster(stored: &mut Map<String, Value>) {
        let hers = ["spell", "buffs"]
            .into_iter()
            .filter_map(|key| stored.remove_entry(key));
        let roster = vec![Value::Object(hers.collect())];
        stored.insert("witches".into(), roster.into());
    }

    /// Checks that `config` has every species and buff that this names.
    pub fn check(&self, config: &Config) -> Result<(), SetupError> {
        if !(1..=Self::MOST_WITCHES).contains(&self.witches.len()) {
            let most = Self::MOST_WITCHES;
            return Err(SetupError(format!("a night has from 1 to {most} witches")));
        }
        for witch in &self.witches {
            witch.starting_buffs(config)?;
        }
        self.arena
            .as_ref()
            .map_or(Ok(()), |arena| arena.cast(config).map(drop))
    }

    pub(crate) fn odds(&self, config: &Config) -> Multipliers {
        let knobs = &config.difficulty;
        let preset = match self.difficulty {
            Difficulty::Gentle => knobs.gentle,
            Difficulty::Standard => knobs.standard,
            Difficulty::Fierce => knobs.fierce,
        };
        let heats = &knobs.heats[..self.heat.rungs()];
        heats.iter().fold(preset, |odds, heat| odds.and(heat.odds))
    }
}

impl WitchSetup {
    pub(crate) const MOST_BUFFS: usize = 100;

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
}
