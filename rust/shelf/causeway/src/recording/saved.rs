//! An unfinished run as it is stored, and what can be told of it without taking it up.

use std::sync::Arc;

use coven_storage::{Stored, Upgrade};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Recording, name_the_rules};
use crate::{BadSnapshot, CausewayConfig, Id, Run, Setup, Snapshot, Summary};

/// An unfinished run, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
    pub(super) snapshot: Snapshot,
    pub(super) recording: Recording,
    pub(super) is_ranked: bool,
}

impl Stored for SavedRun {
    const KIND: &'static str = "saved Causeway run";
    const UPGRADES: &'static [Upgrade] = &[drop_the_inner_checksum];
}

fn drop_the_inner_checksum(run: &mut Map<String, Value>) {
    Snapshot::drop_checksum(run.get_mut("snapshot"));
    if let Some(Value::Object(recording)) = run.get_mut("recording") {
        name_the_rules(recording);
    }
}

impl SavedRun {
    /// What it started from.
    pub fn setup(&self) -> &Setup {
        self.snapshot.setup()
    }

    /// Its recording so far.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Whether all of it has been played under the shipped rules.
    pub fn is_ranked(&self) -> bool {
        self.is_ranked
    }

    /// Whether it was last played with the same mods and tuning as `config` has.
    pub fn was_played_under(&self, config: &CausewayConfig) -> bool {
        self.recording.config == *config.overrides()
    }

    /// What it has come to, under its own class and difficulty, with the ids that it would lose if
    /// it were [resumed](crate::Recorder::resume) under `config`.
    pub fn preview(&self, config: Arc<CausewayConfig>) -> Result<(Summary, Vec<Id>), BadSnapshot> {
        let restored = Run::restore(config, self.snapshot.clone())?;
        let summary = Summary {
            setup: self.setup().clone(),
            ..restored.run.summary()
        };
        Ok((summary, restored.missing))
    }
}
