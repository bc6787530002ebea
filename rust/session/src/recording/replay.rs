//! Playing a recording's inputs again, and holding the night against its fingerprints.

use std::sync::Arc;

use coven_core::config::{Overrides, Problems};
use coven_rules::{Config, Night, RULES_VERSION, SetupError};

use super::Recording;

/// Why a recording did not play back.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// The config that it carries is unsound.
    #[error("its config does not fit this version of the game:\n{0}")]
    Config(#[from] Problems),
    /// The set-up that it carries does not fit its config.
    #[error("its set-up does not fit its config: {0}")]
    Setup(#[from] SetupError),
    /// A saved night within it cannot be used.
    #[error("its checkpoint at wave {wave} cannot be opened: {cause}")]
    Checkpoint {
        /// The checkpoint's wave.
        wave: u32,
        /// What is wrong with it.
        cause: String,
    },
    /// The night went another way, as it may under rules that have changed.
    #[error(
        "it was recorded under version {0} of the rules, and these are version {RULES_VERSION}, so its inputs no longer replay. Its chart and its checkpoints still open"
    )]
    OtherRules(u32),
    /// The night went another way.
    #[error(
        "it differs at step {step}, in: {}. It was recorded under other rules, so its inputs no longer replay",
        parts.join(", ")
    )]
    Diverged {
        /// The first step whose fingerprints differ.
        step: u64,
        /// The parts of the state that differ there.
        parts: Vec<String>,
    },
}

impl Recording {
    /// The version of the rules under which its inputs were played.
    pub fn rules(&self) -> u32 {
        self.rules
    }

    /// Its own config, with `more` laid over that.
    pub fn config(&self, more: &Overrides) -> Result<Arc<Config>, ReplayError> {
        Ok(Config::load(&self.overrides().then(more))?.into())
    }

    /// The night that its inputs start from.
    pub fn opening(&self, config: Arc<Config>) -> Result<Night, ReplayError> {
        match self.saved_start() {
            Some(checkpoint) => Ok(checkpoint.resume(config)?.night),
            None => Ok(Night::with_setup(
                self.seed(),
                config,
                self.setup().clone(),
            )?),
        }
    }

    /// Plays its next step on `night`. False if the inputs have ended.
    pub fn play_step(&self, night: &mut Night) -> bool {
        let step = night.clock().steps();
        let Some(controls) = self.controls_at(step) else {
            return false;
        };
        self.announcements_at(step)
            .for_each(|it| night.announce(it));
        night.step(controls);
        true
    }

    /// Holds `night` against the fingerprints of its step. False if that step has none.
    pub fn verify(&self, night: &Night) -> Result<bool, ReplayError> {
        match self.differences(night) {
            Some(parts) if !parts.is_empty() && self.rules != RULES_VERSION => {
                Err(ReplayError::OtherRules(self.rules))
            }
            Some(parts) if !parts.is_empty() => Err(ReplayError::Diverged {
                step: night.clock().steps(),
                parts,
            }),
            checked => Ok(checked.is_some()),
        }
    }

    /// Plays it to its end, under its own config with `more` laid over that.
    /// It stops at the first fingerprint that differs.
    pub fn replay(&self, more: &Overrides) -> Result<Night, ReplayError> {
        let mut night = self.opening(self.config(more)?)?;
        self.verify(&night)?;
        while self.play_step(&mut night) {
            self.verify(&night)?;
        }
        Ok(night)
    }
}
