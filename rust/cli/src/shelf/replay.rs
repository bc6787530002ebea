//! `coven shelf replay`: verifies a recording of whichever game it is.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use coven_saves::KINDS;
use coven_storage::envelope::{SIZE_LIMIT, Unpacked};

use crate::content::ConfigOptions;
use crate::report::Report;

#[derive(clap::Subcommand)]
pub enum AnyGame {
    /// Play a recording again, and verify it
    Replay {
        /// A recording of any game on the shelf
        file: PathBuf,
    },
}

impl AnyGame {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let (Self::Replay { file: path }, mods) = (self, options.overrides()?);
        let replay = || {
            let file = Unpacked::read(File::open(path)?, SIZE_LIMIT)?;
            let kind = KINDS.iter().find(|kind| kind.name == file.kind());
            let replay = kind.and_then(|kind| kind.replay);
            let replay = replay.context("it is not a recording of a game on the shelf")?;
            replay(&file, &mods).map_err(|why| anyhow!(why))
        };
        let run = replay().with_context(|| format!("cannot replay {}", path.display()))?;
        let (game, inputs, fingerprint) = (run.game, run.inputs, run.fingerprint);
        Report::new(
            format!(
                "{game}: {inputs} inputs play as they were recorded; fingerprint {fingerprint}."
            ),
            run,
        )
    }
}
