//! A whole run as plain data, with its content by id.

mod missing;
mod soundness;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::state::{Chronicle, State};
use crate::{CausewayConfig, Id, Run, Setup, Summary, Text};
pub(crate) use soundness::are_brief;

/// A run at one moment, dialogs and matches included. The file that holds it has its version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    state: Box<State>,
    chronicle: Chronicle,
}

/// A run that is ready to go on.
#[derive(Debug)]
pub struct Restored {
    /// The run.
    pub run: Run,
    /// Whatever it held that is gone from the config, and that it now goes without.
    pub missing: Vec<Id>,
}

/// Why a snapshot cannot go on.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSnapshot {
    /// No run could be in this state.
    #[error("it makes no sense: {0}")]
    Unsound(&'static str),
}

impl Snapshot {
    pub(crate) fn of(state: State, chronicle: Chronicle) -> Self {
        Self {
            state: Box::new(state),
            chronicle,
        }
    }

    /// What its run started from.
    pub fn setup(&self) -> &Setup {
        &self.state.setup
    }

    /// For the upgrades from version 1, whose snapshots each had a version and a checksum.
    pub(crate) fn drop_checksum(snapshot: Option<&mut Value>) {
        if let Some(snapshot) = snapshot.and_then(Value::as_object_mut) {
            snapshot.remove("version");
            snapshot.remove("checksum");
        }
    }
}

impl Run {
    /// The run as it stands.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(self.state.clone(), self.chronicle.clone())
    }

    /// Takes up a run where its snapshot left it.
    pub fn restore(config: Arc<CausewayConfig>, saved: Snapshot) -> Result<Restored, BadSnapshot> {
        let (mut state, chronicle) = (*saved.state, saved.chronicle);
        soundness::check(&state, &chronicle).map_err(BadSnapshot::Unsound)?;
        let missing = missing::drop_from(&mut state, &config.tables);
        let mut run = Self::from_state(config, state, chronicle);
        run.make_good();
        Ok(Restored { run, missing })
    }

    /// What to tell the player of the ids that it lost as it was restored, if there were any.
    pub fn notice_of_missing(&self, ids: &[impl ToString]) -> Option<Text> {
        let names = self.listed(ids.iter().map(|id| Text::new(id.to_string())))?;
        Some(self.tables.log.content_missing.with("ids", names))
    }
}

impl Snapshot {
    /// What its run has come to, under its own class and difficulty, with the ids that it would
    /// lose if it were restored under `config`.
    pub fn preview(&self, config: Arc<CausewayConfig>) -> Result<(Summary, Vec<Id>), BadSnapshot> {
        let restored = Run::restore(config, self.clone())?;
        let summary = Summary {
            setup: self.setup().clone(),
            ..restored.run.summary()
        };
        Ok((summary, restored.missing))
    }
}
