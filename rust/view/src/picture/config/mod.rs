//! `config/look/`.

use coven_core::config::{Overrides, Problems};
use schemars::JsonSchema;
use serde::Deserialize;

coven_core::config_files! {
    /// The numbers by which a night is painted.
    #[derive(Clone, Debug)]
    pub struct LookConfig {
        /// The sound keeps the same time.
        pub fireworks: Fireworks = "look/fireworks",
    }
}

/// The show that greets a wave, a cleared area and the dawn.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Fireworks {
    /// How many rockets go up.
    #[schemars(range(max = 24))]
    pub rockets: u8,
    /// Seconds from one launch to the next.
    #[schemars(range(min = 0.1, max = 2.0))]
    pub gap: f32,
    /// Seconds from a launch to its burst.
    #[schemars(range(min = 0.1, max = 2.0))]
    pub climb: f32,
}

impl LookConfig {
    /// Reads the shipped files with `overrides` laid over them, or lists every mistake in them.
    pub fn load(overrides: &Overrides) -> Result<Self, Problems> {
        Self::read_files(overrides)
    }
}
