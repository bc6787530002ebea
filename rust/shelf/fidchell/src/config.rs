//! `config/shelf/fidchell.json`.

use std::sync::Arc;

use coven_core::config::{Overrides, Problems};
use coven_shelf_kit::{Kind, Pack};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::opponent::{DeepConfig, PlainConfig};
use crate::{Strength, Table};

/// Its config is a [`FidchellConfig`], and its pictures are among the shelf's own.
pub const PACK: Pack = Pack {
    id: "fidchell",
    files: &[FidchellConfig::FILES],
    also_reads: &[],
    load: |overrides| Ok(Arc::new(FidchellConfig::load(overrides)?)),
    cels: &[],
    sounds: None,
    kinds: &[Kind::recording::<Table>()],
};

coven_core::config_files! {
    in "../../../config";
    /// How the computer plays.
    #[derive(Clone, Debug)]
    pub struct FidchellConfig {
        strengths: Strengths = "shelf/fidchell",
    }
}

/// How the computer plays fidchell at each strength.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
struct Strengths {
    /// The weakest.
    easy: PlainConfig,
    /// The middle one.
    fair: PlainConfig,
    /// The strongest.
    hard: DeepConfig,
}

/// How one strength searches.
pub(crate) enum Method<'a> {
    Plain(&'a PlainConfig),
    Deep(&'a DeepConfig),
}

impl FidchellConfig {
    /// Reads the shipped file with `overrides` laid over it, or lists every mistake in it.
    pub fn load(overrides: &Overrides) -> Result<Self, Problems> {
        Self::read_files(overrides)
    }

    pub(crate) fn method(&self, strength: Strength) -> Method<'_> {
        match strength {
            Strength::Easy => Method::Plain(&self.strengths.easy),
            Strength::Fair => Method::Plain(&self.strengths.fair),
            Strength::Hard => Method::Deep(&self.strengths.hard),
        }
    }
}
