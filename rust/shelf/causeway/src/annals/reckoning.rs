//! What is said of a run at its end: the next goal, and the text to share.

use coven_core::{Day, Heat, Seed};
use serde::{Deserialize, Serialize};

use super::{Annals, AnnalsConfig, PastRun, Records, Tables};
use crate::{Card, Ending, Id, Summary, Text};

/// A run that the annals have closed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reckoning {
    /// What it came to, with its recap and its log.
    pub run: Summary,
    /// Whether its score is a new best.
    pub is_best: bool,
    /// The heat that it unlocked.
    pub unlocked: Option<Heat>,
    /// Whether it earned the witch her prize.
    pub earned_prize: bool,
    /// What to try for next.
    pub goal: Goal,
}

/// What to try for next. The first that applies is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// After a win: meet this many more entries.
    FillCodex(u32),
    /// After a win: win at this heat.
    MoreHeat(Heat),
    /// Pass this floor, which is a new record.
    GoDeeper(u32),
    /// Reach this floor, the record, which was near.
    NearDepth(u32),
    /// Meet the last few entries.
    NearCodex(u32),
    /// Find this many more parts of the spear.
    FinishSpear(u32),
    /// Score this much more, to match the best.
    NearScore(u32),
    /// Free this many more captives.
    FreeCaptives(u32),
    /// Lengthen a streak of this many days.
    KeepStreak(u32),
    /// Beat the records.
    BeatRecord {
        /// The deepest floor.
        floor: u32,
        /// The best score.
        score: u32,
    },
}

impl Goal {
    /// As the player reads it.
    pub fn text(self, config: &AnnalsConfig) -> Text {
        let goals = &config.knobs.goals;
        let say = |words: &str, name, number: u32| Text::new(words).with(name, number);
        match self {
            Self::FillCodex(count) => say(&goals.fill_codex, "count", count),
            Self::MoreHeat(heat) => say(&goals.more_heat, "heat", u8::from(heat).into()),
            Self::GoDeeper(floor) => {
                say(&goals.go_deeper, "floor", floor).with("next", floor.saturating_add(1))
            }
            Self::NearDepth(floor) => say(&goals.near_depth, "floor", floor),
            Self::NearCodex(count) => say(&goals.near_codex, "count", count),
            Self::FinishSpear(count) => say(&goals.finish_spear, "count", count),
            Self::NearScore(count) => say(&goals.near_score, "count", count),
            Self::FreeCaptives(count) => say(&goals.free_captives, "count", count),
            Self::KeepStreak(count) => say(&goals.keep_streak, "count", count),
            Self::BeatRecord { floor, score } => {
                say(&goals.beat_record, "floor", floor).with("count", score)
            }
        }
    }
}

impl Annals {
    /// `before` are the records that `run` set out to beat.
    pub(super) fn next_goal(
        &self,
        run: &Summary,
        before: Records,
        today: Day,
        tables: Tables,
    ) -> Goal {
        let near = &tables.annals.knobs.near;
        let (floor, score) = (self.records.deepest_floor, self.records.best_score);
        let is_won = run.ending == Some(Ending::Won);
        let unmet = self.codex.completion(tables).missing();
        let hotter = run.setup.heat.hotter();
        let floors_short = floor.saturating_sub(run.floor);
        let score_short = score.saturating_sub(run.tally.score);
        let streak = self.dailies.streak.length(today);
        let (parts_left, captives_left) = (run.spear_parts_missing, run.captives_unfreed);

        if is_won && unmet > 0 {
            Goal::FillCodex(unmet)
        } else if is_won && hotter > run.setup.heat && hotter <= self.hottest {
            Goal::MoreHeat(hotter)
        } else if floor > before.deepest_floor {
            Goal::GoDeeper(floor)
        } else if (1..=near.floors).contains(&floors_short) {
            Goal::NearDepth(floor)
        } else if (1..=near.entries).contains(&unmet) {
            Goal::NearCodex(unmet)
        } else if run.spear_parts > 0 && parts_left > 0 {
            Goal::FinishSpear(parts_left)
        } else if score_short > 0 && reaches(run.tally.score, near.score_percent, score) {
            Goal::NearScore(score_short)
        } else if run.captives_freed > 0 && captives_left > 0 {
            Goal::FreeCaptives(captives_left)
        } else if streak > 0 {
            Goal::KeepStreak(streak)
        } else {
            Goal::BeatRecord { floor, score }
        }
    }

    /// A run's result as text to paste. A daily's names its date, and any other its `seed`.
    pub fn share_text(&self, run: PastRun, seed: Seed, tables: Tables) -> Text {
        let sharing = &tables.annals.knobs.sharing;
        let deed = match run.ending {
            Some(Ending::Won) => &sharing.won,
            _ => &sharing.lost,
        };
        let deed = Text::new(deed.as_str())
            .with("class", tables.class_name(run.class))
            .with("floor", run.floor)
            .with("score", run.score);
        let frame = match run.daily {
            Some(day) => Text::new(sharing.daily.as_str())
                .with("date", Text::new(day.to_string()))
                .with("streak", self.dailies.streak.length(day)),
            None => Text::new(sharing.run.as_str())
                .with("difficulty", tables.difficulty_name(run.difficulty))
                .with("heat", u32::from(u8::from(run.heat)))
                .with("seed", Text::new(seed.to_string())),
        };
        frame.with("deed", deed)
    }
}

impl Tables<'_> {
    /// What the player calls a class; its id, if there is none such.
    pub fn class_name(self, class: Id) -> Text {
        name_among(self.rules.classes(), class)
    }

    /// The same for a difficulty.
    pub fn difficulty_name(self, difficulty: Id) -> Text {
        name_among(self.rules.difficulties(), difficulty)
    }
}

fn name_among(cards: Vec<Card>, id: Id) -> Text {
    let card = cards.into_iter().find(|card| card.id == id);
    card.map_or_else(|| Text::new(id.as_str()), |card| card.name)
}

fn reaches(part: u32, percent: u32, whole: u32) -> bool {
    u64::from(part) * 100 >= u64::from(whole) * u64::from(percent)
}
