//! The one trait that a game on the shelf implements.

use std::fmt::Debug;

use coven_core::config::{Overrides, Problems};
use coven_core::{Day, Fingerprint, Seed};
use coven_storage::Upgrade;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// One run of a game. The same config, set-up and inputs must give the same run on every machine.
pub trait Game: Clone + Debug + 'static {
    /// What the player calls the game. The daily seeds grow from it, so it must not change.
    const NAME: &'static str;
    /// Raise it with any change after which the same inputs give other fingerprints.
    const RULES_VERSION: u32 = 1;
    /// The form in which its [`Recording`](crate::Recording)s are stored.
    const RECORDING: Format;
    /// The same for its [`SavedRun`](crate::SavedRun)s. A game that stores none leaves it out.
    const SAVE: Format = panic!("this game has no format for a saved run");

    /// The numbers and tables that the rules read, in a form that is cheap to clone.
    type Config: Clone;
    /// All that a run starts from, besides config.
    type Setup: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send;
    /// One thing that the player does, or time passing.
    type Input: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send;
    /// Why an input did nothing.
    type Refusal;
    /// A run at one moment, as plain data.
    type Snapshot: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send;

    /// The shipped config with `overrides` laid over it.
    fn load_config(overrides: &Overrides) -> Result<Self::Config, Problems>;

    /// How this run's config differs from the shipped one. Unless it is empty, no record is set.
    fn overrides(&self) -> Overrides;

    /// Begins a run, or says why not. The set-up may come from a stranger's file.
    fn start(config: Self::Config, setup: Self::Setup) -> Result<Self, String>;

    /// What it started from.
    fn setup(&self) -> Self::Setup;

    /// A refused input must change nothing that is fingerprinted, since it is not recorded.
    fn play(&mut self, input: Self::Input) -> Result<(), Self::Refusal>;

    /// All of its state, in named parts, so that a replay that strays can say where.
    fn part_fingerprints(&self) -> Vec<(&'static str, Fingerprint)>;

    /// The run as it stands.
    fn snapshot(&self) -> Self::Snapshot;

    /// Takes a run up again, or says why no run could be in that state.
    fn restore(config: Self::Config, snapshot: Self::Snapshot) -> Result<Restored<Self>, String>;

    /// The seed that everyone plays on that day.
    fn daily_seed(day: Day) -> Seed {
        day.seed(&Self::NAME.to_lowercase())
    }

    /// How long a watcher waits for `next`.
    fn pace(&self, _next: &Self::Input) -> Pace<Self::Input> {
        Pace::After(400)
    }

    /// Whether nothing came of the last input, so that the next may be [joined](Self::join) to it.
    fn is_idle(&self) -> bool {
        false
    }

    /// One input that does what the two would, as for two frames' worth of time.
    fn join(_first: &Self::Input, _second: &Self::Input) -> Option<Self::Input> {
        None
    }
}

/// How one kind of a game's files is labelled and upgraded. See [`coven_storage::Stored`].
pub struct Format {
    /// What the file is, in the player's words.
    pub kind: &'static str,
    /// From version 1 to 2, from 2 to 3, and so on.
    pub upgrades: &'static [Upgrade],
}

/// A run that is ready to go on.
#[derive(Debug)]
pub struct Restored<G> {
    /// It goes without whatever is missing.
    pub run: G,
    /// The ids of what it held and the config now lacks.
    pub missing: Vec<String>,
}

impl<G> From<G> for Restored<G> {
    fn from(run: G) -> Self {
        Self {
            run,
            missing: Vec::new(),
        }
    }
}

/// When a recorded input is played to a watcher.
pub enum Pace<Input> {
    /// Whole, this many milliseconds after the one before.
    After(u32),
    /// It is time passing, and is let out as the watcher's own passes.
    Time {
        /// How much.
        milliseconds: u16,
        /// Whatever is over this many passes at once.
        longest: u16,
        /// The input for a part of it.
        part: fn(u16) -> Input,
    },
}
