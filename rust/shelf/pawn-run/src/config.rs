//! `config/shelf/pawn_levels.json` and `pawn_daily.json`.

use std::collections::BTreeMap;
use std::sync::Arc;

use coven_core::config::{File, Overrides, Problem, Problems};
use coven_shelf_kit::{Kind, Pack};
use serde_json::json;

use crate::daily::DailyConfig;
use crate::written::WrittenFile;
use crate::{Attempt, Level, LevelFile, Levels};

/// Its config is a [`PawnRunConfig`], and its pictures are among the shelf's own.
pub const PACK: Pack = Pack {
    id: "pawn_run",
    files: &[PawnRunConfig::FILES],
    also_reads: &[],
    load: |overrides| Ok(Arc::new(PawnRunConfig::load(overrides)?)),
    cels: &[],
    sounds: None,
    kinds: &[Kind::of::<Levels>(), Kind::recording::<Attempt>()],
};

coven_core::config_files! {
    in "../../../config";
    struct Files {
        levels: WrittenFile = "shelf/pawn_levels",
        daily: DailyConfig = "shelf/pawn_daily",
    }
}

/// The game's own levels, and how the daily one is composed.
#[derive(Clone, Debug)]
pub struct PawnRunConfig {
    levels: BTreeMap<u32, Level>,
    pub(crate) daily: DailyConfig,
}

impl PawnRunConfig {
    /// The files that this is read from.
    pub const FILES: &[File] = Files::FILES;

    /// Reads the shipped files with `overrides` laid over them, or lists every mistake in them.
    pub fn load(overrides: &Overrides) -> Result<Self, Problems> {
        let Files { levels, daily } = Files::read_files(overrides)?;
        let problem = |key: &str, cause: String| Problem::new(Self::FILES[0].name, key, cause);
        let LevelFile { levels, faults } = LevelFile::from_json(&json!(levels))
            .map_err(|refusal| problem("levels", refusal.to_string()))?;
        let mut problems = Problems::default();
        if levels.is_empty() {
            problems.push(problem("levels", "expected at least one level".to_owned()));
        }
        for fault in faults {
            problems.push(problem(&format!("levels.{}", fault.level), fault.cause));
        }
        problems.or(Self { levels, daily })
    }

    /// The game's own levels, by number.
    pub fn levels(&self) -> &BTreeMap<u32, Level> {
        &self.levels
    }
}
