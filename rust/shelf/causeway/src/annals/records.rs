//! Bests, totals, past runs and dailies.

use coven_core::{Day, Heat, Streak};
use serde::{Deserialize, Serialize};

use crate::{Ending, Id, Summary, Tally};

/// Bests and totals. A run that is not ranked counts only among the `runs`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Records {
    /// Runs begun.
    pub runs: u32,
    /// Runs won.
    pub wins: u32,
    /// The most XP of one run.
    pub best_score: u32,
    /// The deepest floor.
    pub deepest_floor: u32,
    /// The highest combo count.
    pub best_combo: u32,
    /// Monsters killed in all runs.
    pub kills: u32,
    /// Bosses killed in all runs.
    pub bosses: u32,
    /// Rows cleared in all runs.
    pub rows: u32,
}

impl Records {
    pub(super) fn add(&mut self, run: &Summary) {
        let is_won = run.ending == Some(Ending::Won);
        self.wins = self.wins.saturating_add(is_won.into());
        self.best_score = self.best_score.max(run.tally.score);
        self.deepest_floor = self.deepest_floor.max(run.floor);
        self.best_combo = self.best_combo.max(run.tally.best_combo);
        self.kills = self.kills.saturating_add(run.tally.kills);
        self.bosses = self.bosses.saturating_add(run.tally.bosses);
        self.rows = self.rows.saturating_add(run.tally.rows);
    }

    pub(super) fn take_away(&mut self, tally: Tally) {
        self.kills = self.kills.saturating_sub(tally.kills);
        self.bosses = self.bosses.saturating_sub(tally.bosses);
        self.rows = self.rows.saturating_sub(tally.rows);
    }
}

/// One line of the list of past runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PastRun {
    /// The hero's class.
    pub class: Id,
    /// The difficulty.
    pub difficulty: Id,
    /// The heat.
    pub heat: Heat,
    /// The day whose daily it was.
    pub daily: Option<Day>,
    /// How it ended; `None` if it was given up.
    pub ending: Option<Ending>,
    /// The deepest floor.
    pub floor: u32,
    /// All its XP.
    pub score: u32,
}

impl From<&Summary> for PastRun {
    fn from(run: &Summary) -> Self {
        Self {
            class: run.setup.class,
            difficulty: run.setup.difficulty,
            heat: run.setup.heat,
            daily: run.setup.daily,
            ending: run.ending,
            floor: run.floor,
            score: run.tally.score,
        }
    }
}

/// How the dailies have gone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Dailies {
    /// The days attempted in a row. An attempt counts from its first moment.
    pub streak: Streak,
    /// The most XP of any daily.
    pub best_score: u32,
    pub(super) latest: Option<PastRun>,
}
