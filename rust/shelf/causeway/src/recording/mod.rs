//! A run as its start and its inputs, with fingerprints to prove that it plays back the same.

mod recorder;
mod saved;

use std::sync::Arc;

use coven_core::Check;
use coven_core::config::{Overrides, Problems};
use coven_storage::{Stored, Upgrade};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{BadSetup, BadSnapshot, CausewayConfig, Input, Run, Setup, Snapshot};
pub use recorder::Recorder;
pub use saved::SavedRun;

/// Raise it with any change after which the same inputs, under the same config, give other fingerprints.
pub const RULES_VERSION: u32 = 1;

const INPUTS_PER_CHECK: usize = 256;
/// A longer run is recorded no further. At five inputs a second, this is over a day's play.
const MOST_INPUTS: usize = 2048 * INPUTS_PER_CHECK;

/// All that is needed to play a run again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    /// The [`RULES_VERSION`] that it was played under.
    rules: u32,
    start: Start,
    /// How its config differs from the shipped one.
    config: Overrides,
    inputs: Vec<Input>,
    /// Before the first input, at regular steps, and after the last.
    checks: Vec<Check>,
}

impl Stored for Recording {
    const KIND: &'static str = "Causeway recording";
    const UPGRADES: &'static [Upgrade] = &[name_the_rules];
}

fn name_the_rules(recording: &mut Map<String, Value>) {
    recording.insert("rules".into(), 1.into());
    let start = recording.get_mut("start");
    Snapshot::drop_checksum(start.and_then(|start| start.get_mut("midway")));
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Start {
    Setup(Setup),
    /// Where no inputs are known to lead, as after a change of config.
    Midway(Box<Snapshot>),
}

/// Why a recording did not play back.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// It has too many inputs.
    #[error("it is longer than the limit of {MOST_INPUTS} inputs")]
    TooLong,
    /// Its set-up holds more than earlier runs could have lent.
    #[error(
        "its set-up has more than the limit of {} perks, ghosts and codex entries",
        Setup::MOST_LENT
    )]
    TooMuchLent,
    /// Inputs or fingerprints were added or taken away.
    #[error("its inputs and its fingerprints do not end together")]
    Uneven,
    /// The config that it carries is unsound.
    #[error("its config does not fit this version of the game:\n{0}")]
    Config(#[from] Problems),
    /// The set-up that it carries does not fit its config.
    #[error("its set-up does not fit its config: {0}")]
    Setup(#[from] BadSetup),
    /// The saved run that it starts from cannot be used.
    #[error("its start cannot be opened: {0}")]
    Snapshot(#[from] BadSnapshot),
    /// The run went another way.
    #[error(
        "it differs after {step} inputs, in: {}. It was recorded under other rules, so its inputs no longer replay",
        parts.join(", ")
    )]
    Diverged {
        /// The first count of inputs at which the fingerprints differ.
        step: u64,
        /// The parts of the state that differ there.
        parts: Vec<String>,
    },
    /// The run went another way, and the rules have changed since it was recorded.
    #[error(
        "it was played under version {recorded} of Causeway's rules, and these are version {RULES_VERSION}. Only its first {intact} of {inputs} inputs still play as they did"
    )]
    OtherRules {
        /// The version of its rules.
        recorded: u32,
        /// The count of inputs at the last fingerprint that is the same.
        intact: usize,
        /// The count of all its inputs.
        inputs: usize,
    },
}

impl Recording {
    /// What was played, without the inputs that were refused.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The [`RULES_VERSION`] that it was played under.
    pub fn rules(&self) -> u32 {
        self.rules
    }

    /// The run that its inputs start from, under its own config with `more` laid over that.
    pub fn opening(&self, more: &Overrides) -> Result<Run, ReplayError> {
        self.check_shape()?;
        let config = Arc::new(CausewayConfig::load(&self.config.then(more))?);
        Ok(match &self.start {
            Start::Setup(setup) => Run::new(config, setup.clone())?,
            Start::Midway(snapshot) => Run::restore(config, Snapshot::clone(snapshot))?.run,
        })
    }

    /// Plays it from its [opening](Self::opening) to its end, or to the first fingerprint that differs.
    pub fn replay(&self, more: &Overrides) -> Result<Run, ReplayError> {
        let mut run = self.opening(more)?;
        self.verify(0, &run)?;
        for (index, &input) in self.inputs.iter().enumerate() {
            // A refusal means that the run has strayed, which the next check reports.
            run.play(input).ok();
            self.verify(index + 1, &run)?;
        }
        Ok(run)
    }

    fn of(start: Start, run: &Run) -> Self {
        Self {
            rules: RULES_VERSION,
            start,
            config: run.config().overrides().clone(),
            inputs: Vec::new(),
            checks: vec![check_of(0, run)],
        }
    }

    fn verify(&self, step: usize, run: &Run) -> Result<(), ReplayError> {
        let Some(recorded) = Check::at(&self.checks, step as u64) else {
            return Ok(());
        };
        let parts = recorded.differences(check_of(step, run));
        if parts.is_empty() {
            Ok(())
        } else if self.rules == RULES_VERSION {
            let step = recorded.step;
            Err(ReplayError::Diverged { step, parts })
        } else {
            Err(ReplayError::OtherRules {
                recorded: self.rules,
                intact: step.saturating_sub(1) / INPUTS_PER_CHECK * INPUTS_PER_CHECK,
                inputs: self.inputs.len(),
            })
        }
    }

    fn check_shape(&self) -> Result<(), ReplayError> {
        let last = self.inputs.len();
        if last > MOST_INPUTS {
            return Err(ReplayError::TooLong);
        }
        if matches!(&self.start, Start::Setup(setup) if !setup.is_modest()) {
            return Err(ReplayError::TooMuchLent);
        }
        let due = (0..last).step_by(INPUTS_PER_CHECK).chain([last]);
        let steps = self.checks.iter().map(|check| check.step);
        match steps.eq(due.map(|step| step as u64)) {
            true => Ok(()),
            false => Err(ReplayError::Uneven),
        }
    }
}

fn check_of(step: usize, run: &Run) -> Check {
    Check::new(step as u64, run.part_fingerprints())
}
