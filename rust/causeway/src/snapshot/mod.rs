//! A whole run as plain data, with its content by id.

mod missing;
mod soundness;

use std::sync::Arc;

use coven_core::Fingerprint;
use serde::{Deserialize, Serialize};

use crate::state::{Chronicle, State};
use crate::{CausewayConfig, Run, Text};

/// Raised whenever a snapshot's shape or meaning changes.
const VERSION: u32 = 1;

/// A run at one moment, dialogs and matches included. It carries its own version and checksum.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    version: u32,
    checksum: Fingerprint,
    state: Box<State>,
    chronicle: Chronicle,
}

/// A run that is ready to go on.
#[derive(Debug)]
pub struct Restored {
    /// The run.
    pub run: Run,
    /// What to tell the player, if content that it held is gone from the config.
    pub notice: Option<Text>,
}

/// Why a snapshot cannot go on.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSnapshot {
    /// Another version of the rules wrote it.
    #[error("another version of Causeway saved it (format {0})")]
    Version(u32),
    /// It does not match its checksum.
    #[error("it was damaged or altered")]
    Altered,
    /// No run could be in this state.
    #[error("it makes no sense: {0}")]
    Unsound(&'static str),
}

impl Snapshot {
    pub(crate) fn of(state: State, chronicle: Chronicle) -> Self {
        Self {
            version: VERSION,
            checksum: Fingerprint::of(&(&state, &chronicle)),
            state: Box::new(state),
            chronicle,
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
        if saved.version != VERSION {
            return Err(BadSnapshot::Version(saved.version));
        }
        let (mut state, chronicle) = (*saved.state, saved.chronicle);
        if saved.checksum != Fingerprint::of(&(&state, &chronicle)) {
            return Err(BadSnapshot::Altered);
        }
        soundness::check(&state, &chronicle).map_err(BadSnapshot::Unsound)?;
        let missing = missing::drop_from(&mut state, &config.tables);
        let mut run = Self::from_state(config, state, chronicle);
        run.make_good();
        let names = run.listed(missing.iter().map(|id| Text::new(id.as_str())));
        let notice = names.map(|names| run.tables.log.content_missing.with("ids", names));
        Ok(Restored { run, notice })
    }
}
