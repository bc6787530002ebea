//! What a run came to, for the end screen and for all that outlives it.

use serde::{Deserialize, Serialize};

use crate::{Id, LogLine, Setup, Text};

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Bres is dead.
    Won,
    /// The hero fell to 0 HP.
    Died,
    /// A duel's boss built its way home.
    Overrun,
}

/// What a run counts as it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// All the XP ever gained.
    pub score: u32,
    /// Turns passed.
    pub turns: u32,
    /// Monsters killed, bosses included.
    pub kills: u32,
    /// Bosses killed.
    pub bosses: u32,
    /// Rows cleared.
    pub rows: u32,
    /// The highest combo count; 0 if no clear closely followed another.
    pub best_combo: u32,
    /// Health lost to anything but the price of spells.
    pub damage_taken: u32,
}

/// A run so far, or at its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// What it started from.
    pub setup: Setup,
    /// How it ended, if it has.
    pub ending: Option<Ending>,
    /// A sentence on how it ended; empty until it has.
    pub epitaph: Text,
    /// The deepest floor reached.
    pub floor: u32,
    /// The hero's level.
    pub level: u32,
    /// Its counts, and the score.
    pub tally: Tally,
    /// Its first few notable moments.
    pub moments: Vec<Text>,
    /// The latest lines of its log, oldest first.
    pub log: Vec<LogLine>,
    /// The codex entries met in it.
    pub met: Vec<Id>,
    /// All the gold put in the coffer.
    pub banked: u32,
    /// The [`Ghost::id`](crate::Ghost::id) of each ghost released.
    pub released: Vec<u32>,
    /// How many parts of the spear are held.
    pub spear_parts: u32,
    /// How many are still missing.
    pub spear_parts_missing: u32,
    /// How many captives were freed.
    pub captives_freed: u32,
    /// How many were not.
    pub captives_unfreed: u32,
}
