//! A night as its seed and inputs, with fingerprints to prove that it plays back the same.

use std::collections::BTreeMap;

use coven_core::config::{Overrides, Problems};
use coven_core::envelope::Stored;
use coven_core::{Fingerprint, Seed};
use serde::{Deserialize, Serialize};

use crate::{Config, Controls, Night, STEPS_PER_SECOND, Setup, SetupError};

const STEPS_PER_CHECKPOINT: u64 = 300;

/// The longest recording that will be played back.
const MOST_HOURS: u64 = 6;

/// All that is needed to play a night again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    seed: Seed,
    #[serde(default)]
    setup: Setup,
    /// How its config differs from the shipped one.
    config: Overrides,
    /// Controls, each with the number of steps that they lasted.
    inputs: Vec<(u32, Controls)>,
    checkpoints: Vec<Checkpoint>,
}

impl Stored for Recording {
    const KIND: &'static str = "recording";
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Checkpoint {
    step: u64,
    parts: BTreeMap<String, Fingerprint>,
}

/// Why a recording did not play back.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The config that it carries is unsound.
    #[error("its config does not fit this version of the game:\n{0}")]
    Config(#[from] Problems),
    /// The set-up that it carries does not fit its config.
    #[error("its set-up does not fit its config: {0}")]
    Setup(#[from] SetupError),
    /// It is longer than any night.
    #[error("it is longer than the limit of {MOST_HOURS} hours")]
    TooLong,
    /// Its inputs and its checkpoints do not belong together.
    #[error("it is damaged: its inputs and its checkpoints do not end together")]
    Incomplete,
    /// The night went another way.
    #[error("it differs at step {step}, in: {}. It was recorded under other rules", parts.join(", "))]
    Diverged {
        /// The first checkpoint that differs.
        step: u64,
        /// The parts of the state that differ there.
        parts: Vec<String>,
    },
}

impl Checkpoint {
    fn of(night: &Night) -> Self {
        let parts = night.part_fingerprints().into_iter();
        Self {
            step: night.clock().steps(),
            parts: parts
                .map(|(part, print)| (part.to_owned(), print))
                .collect(),
        }
    }

    fn verify(&self, night: &Night) -> Result<(), ReplayError> {
        let played = Self::of(night).parts.into_iter();
        let differing = played.filter(|(part, print)| self.parts.get(part) != Some(print));
        let parts: Vec<String> = differing.map(|(part, _)| part).collect();
        if parts.is_empty() {
            Ok(())
        } else {
            Err(ReplayError::Diverged {
                step: self.step,
                parts,
            })
        }
    }
}

impl Recording {
    pub(super) fn begin(night: &Night) -> Self {
        Self {
            seed: night.island().seed(),
            setup: night.setup().clone(),
            config: night.config.overrides().clone(),
            inputs: Vec::new(),
            checkpoints: vec![Checkpoint::of(night)],
        }
    }

    pub(super) fn add(&mut self, controls: Controls, night: &Night) {
        match self.inputs.last_mut() {
            Some((steps, last)) if *last == controls => *steps += 1,
            _ => self.inputs.push((1, controls)),
        }
        if night.clock().steps().is_multiple_of(STEPS_PER_CHECKPOINT) {
            self.checkpoints.push(Checkpoint::of(night));
        }
    }

    /// A copy that ends on a checkpoint, so that its last steps are verified too.
    pub(super) fn closed(&self, night: &Night) -> Self {
        let mut closed = self.clone();
        if !night.clock().steps().is_multiple_of(STEPS_PER_CHECKPOINT) {
            closed.checkpoints.push(Checkpoint::of(night));
        }
        closed
    }

    /// Plays it to its end, under its own config with `more` laid over that.
    /// It stops at the first checkpoint that differs.
    pub fn replay(&self, more: &Overrides) -> Result<Night, ReplayError> {
        self.check_length()?;
        let config = Config::load(&self.config.then(more))?;
        let mut night = Night::with_setup(self.seed, config.into(), self.setup.clone())?;
        let mut inputs = self
            .inputs
            .iter()
            .flat_map(|&(steps, controls)| (0..steps).map(move |_| controls));
        for checkpoint in &self.checkpoints {
            while night.clock().steps() < checkpoint.step {
                night.step(&[inputs.next().ok_or(ReplayError::Incomplete)?]);
            }
            checkpoint.verify(&night)?;
        }
        Ok(night)
    }

    fn check_length(&self) -> Result<(), ReplayError> {
        let steps: u64 = self.inputs.iter().map(|&(steps, _)| u64::from(steps)).sum();
        if steps > MOST_HOURS * 3600 * u64::from(STEPS_PER_SECOND) {
            return Err(ReplayError::TooLong);
        }
        let expected = (0..steps)
            .step_by(STEPS_PER_CHECKPOINT as usize)
            .chain([steps]);
        let is_whole = self
            .checkpoints
            .iter()
            .map(|checkpoint| checkpoint.step)
            .eq(expected);
        if is_whole {
            Ok(())
        } else {
            Err(ReplayError::Incomplete)
        }
    }
}
