//! Bests, totals, past runs and dailies.

use coven_core::{Day, Heat, Streak, prose};
use serde::{Deserialize, Serialize};

use super::Tables;
use crate::{Ending, Id, Summary, Tally, Text};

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

impl PastRun {
    /// How and where it ended.
    pub fn fate(self) -> Text {
        let fate = Text::new(match self.ending {
            Some(Ending::Won) => prose!("Slew Bres on floor {floor}"),
            Some(Ending::Died) => prose!("Fell on floor {floor}"),
            Some(Ending::Overrun) => prose!("Overrun on floor {floor}"),
            None => prose!("Turned back on floor {floor}"),
        });
        fate.with("floor", self.floor)
    }

    /// Who played it, and by what rules.
    pub fn terms(self, tables: Tables) -> Text {
        let terms = match (self.daily, u32::from(u8::from(self.heat))) {
            (Some(day), _) => Text::new(prose!("{hero}, daily of {date}"))
                .with("date", Text::new(day.to_string())),
            (None, 0) => Text::new("{hero}, {difficulty}"),
            (None, heat) => {
                Text::new(prose!("{hero}, {difficulty}, heat {heat}")).with("heat", heat)
            }
        };
        terms
            .with("hero", tables.class_name(self.class))
            .with("difficulty", tables.difficulty_name(self.difficulty))
    }

    /// Its terms, and on a second line how far it has got.
    pub fn standing(self, tables: Tables) -> Text {
        let floor = Text::new(prose!("Floor {floor}")).with("floor", self.floor);
        Text::new("{terms}\n{floor}")
            .with("terms", self.terms(tables))
            .with("floor", floor)
    }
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
