//! An unfinished run as it is stored.

use coven_core::config::Overrides;
use coven_storage::{Stored, Upgrade};
use serde::{Deserialize, Serialize};

use crate::{Game, Recording};

/// What a [`Recorder`](crate::Recorder) is resumed from. Its inputs are not played again.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct SavedRun<G: Game> {
    pub(crate) snapshot: G::Snapshot,
    pub(crate) recording: Recording<G>,
    pub(crate) is_ranked: bool,
}

impl<G: Game> Stored for SavedRun<G> {
    const KIND: &'static str = G::SAVE.kind;
    const UPGRADES: &'static [Upgrade] = G::SAVE.upgrades;
}

impl<G: Game> PartialEq for SavedRun<G> {
    fn eq(&self, other: &Self) -> bool {
        let Self {
            snapshot,
            recording,
            is_ranked,
        } = other;
        (&self.is_ranked, &self.recording, &self.snapshot) == (is_ranked, recording, snapshot)
    }
}

impl<G: Game> SavedRun<G> {
    /// The run as it was left.
    pub fn snapshot(&self) -> &G::Snapshot {
        &self.snapshot
    }

    /// Its recording so far.
    pub fn recording(&self) -> &Recording<G> {
        &self.recording
    }

    /// See [`Recorder::is_ranked`](crate::Recorder::is_ranked).
    pub fn is_ranked(&self) -> bool {
        self.is_ranked
    }

    /// The mods and tuning that it was last played with.
    pub fn overrides(&self) -> &Overrides {
        &self.recording.config
    }
}
