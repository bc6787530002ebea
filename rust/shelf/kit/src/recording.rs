//! A run as its start and its inputs, with fingerprints to prove that it plays back the same.

use coven_core::Check;
use coven_core::config::{Overrides, Problems};
use coven_storage::{Stored, Upgrade};
use serde::{Deserialize, Serialize};

use crate::Game;

pub(crate) const INPUTS_PER_CHECK: usize = 256;
/// A longer run is recorded no further. At five inputs a second, this is over a day's play.
pub(crate) const MOST_INPUTS: usize = 2048 * INPUTS_PER_CHECK;

/// All that is needed to play a run again.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Recording<G: Game> {
    pub(crate) rules: u32,
    start: Start<G::Setup, G::Snapshot>,
    /// How its config differs from the shipped one.
    pub(crate) config: Overrides,
    pub(crate) inputs: Vec<G::Input>,
    /// Before the first input, at regular steps, and after the last.
    pub(crate) checks: Vec<Check>,
}

impl<G: Game> Stored for Recording<G> {
    const KIND: &'static str = G::RECORDING.kind;
    const UPGRADES: &'static [Upgrade] = G::RECORDING.upgrades;
}

// Deriving it would ask the same of `G`, which it does not hold.
impl<G: Game> PartialEq for Recording<G> {
    fn eq(&self, other: &Self) -> bool {
        let Self {
            rules,
            start,
            config,
            inputs,
            checks,
        } = other;
        (
            &self.rules,
            &self.checks,
            &self.inputs,
            &self.start,
            &self.config,
        ) == (rules, checks, inputs, start, config)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Start<Setup, Snapshot> {
    Setup(Setup),
    /// Where no inputs are known to lead, as after a change of config.
    Midway(Snapshot),
}

/// Why a recording did not play back.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// It has too many inputs.
    #[error("it is longer than the limit of {MOST_INPUTS} inputs")]
    TooLong,
    /// Inputs or fingerprints were added or taken away.
    #[error("its inputs and its fingerprints do not end together")]
    Uneven,
    /// The config that it carries is unsound.
    #[error("its config does not fit this version of the game:\n{0}")]
    Config(#[from] Problems),
    /// No run can begin from the set-up that it carries.
    #[error("its set-up does not fit its config: {0}")]
    Setup(String),
    /// The saved run that it starts from cannot be used.
    #[error("its start cannot be opened: {0}")]
    Snapshot(String),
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
        "it was played under version {recorded} of {game}'s rules, and these are version {present}. Only its first {intact} of {inputs} inputs still play as they did"
    )]
    OtherRules {
        /// The [`Game::NAME`].
        game: &'static str,
        /// The version of its rules.
        recorded: u32,
        /// The version of this build's.
        present: u32,
        /// The count of inputs at the last fingerprint that is the same.
        intact: usize,
        /// The count of all its inputs.
        inputs: usize,
    },
}

impl<G: Game> Recording<G> {
    /// What was played, without the inputs that were refused.
    pub fn inputs(&self) -> &[G::Input] {
        &self.inputs
    }

    /// The [`Game::RULES_VERSION`] that it was played under.
    pub fn rules(&self) -> u32 {
        self.rules
    }

    /// The run that its inputs start from, under its own config with `more` laid over that.
    pub fn opening(&self, more: &Overrides) -> Result<G, ReplayError> {
        self.check_shape()?;
        let config = G::load_config(&self.config.then(more))?;
        match self.start.clone() {
            Start::Setup(setup) => G::start(config, setup).map_err(ReplayError::Setup),
            Start::Midway(snapshot) => Ok(G::restore(config, snapshot)
                .map_err(ReplayError::Snapshot)?
                .run),
        }
    }

    /// Plays it from its [opening](Self::opening) to its end, or to the first fingerprint that differs.
    pub fn replay(&self, more: &Overrides) -> Result<G, ReplayError> {
        let mut run = self.opening(more)?;
        self.verify(0, &run)?;
        for (index, input) in self.inputs.iter().enumerate() {
            // A refusal means that the run has strayed, which the next check reports.
            run.play(input.clone()).ok();
            self.verify(index + 1, &run)?;
        }
        Ok(run)
    }

    pub(crate) fn of(start: Start<G::Setup, G::Snapshot>, run: &G) -> Self {
        Self {
            rules: G::RULES_VERSION,
            start,
            config: run.overrides(),
            inputs: Vec::new(),
            checks: vec![check_of(0, run)],
        }
    }

    /// Whether more inputs, played on `run`, could be added to it.
    pub(crate) fn leads_to(&self, run: &G) -> bool {
        self.rules == G::RULES_VERSION
            && self.config == run.overrides()
            && self.check_shape().is_ok()
            && self.verify(self.inputs.len(), run).is_ok()
    }

    fn verify(&self, step: usize, run: &G) -> Result<(), ReplayError> {
        let Some(recorded) = Check::at(&self.checks, step as u64) else {
            return Ok(());
        };
        let parts = recorded.differences(check_of(step, run));
        if parts.is_empty() {
            Ok(())
        } else if self.rules == G::RULES_VERSION {
            let step = recorded.step;
            Err(ReplayError::Diverged { step, parts })
        } else {
            Err(ReplayError::OtherRules {
                game: G::NAME,
                recorded: self.rules,
                present: G::RULES_VERSION,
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
        let due = (0..last).step_by(INPUTS_PER_CHECK).chain([last]);
        let steps = self.checks.iter().map(|check| check.step);
        match steps.eq(due.map(|step| step as u64)) {
            true => Ok(()),
            false => Err(ReplayError::Uneven),
        }
    }
}

pub(crate) fn check_of(step: usize, run: &impl Game) -> Check {
    Check::new(step as u64, run.part_fingerprints())
}
