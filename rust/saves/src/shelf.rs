//! The one file that two games on the shelf share. Every other is its own game's.

use coven_content::shelf::fidchell::Table;
use coven_content::shelf::pawn_run::PawnProgress;
use coven_storage::{Stored, Upgrade};
use serde::{Deserialize, Serialize};

/// All progress in the shelf's two board games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shelf {
    /// Pawn Run's.
    pub pawn_run: PawnProgress,
    /// Fidchell's.
    pub fidchell: Table,
}

impl Shelf {
    /// Its name in the user folder.
    pub const FILE: &str = "shelf.coven";
}

impl Stored for Shelf {
    const KIND: &'static str = coven_core::prose!("shelf progress");
    /// Version 2 only adds, but an older build would drop the additions as it wrote the file back.
    const UPGRADES: &'static [Upgrade] = &[|_| {}];
}
