//! `config/causeway/annals.json`.

use std::collections::BTreeMap;

use coven_core::config::{Overrides, Problem, Problems};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{CausewayConfig, Id, Perk};

const FILE: &str = "causeway/annals";

coven_core::config_files! {
    in "../../../config";
    /// What is kept between runs, and how it is told.
    #[derive(Clone, Debug)]
    pub struct AnnalsConfig {
        pub(super) knobs: Knobs = "causeway/annals",
    }
}

/// What Causeway keeps between runs, and how it tells of that.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Knobs {
    /// How many past runs are listed.
    #[schemars(range(min = 1, max = 50))]
    pub runs_kept: usize,
    /// How many deaths may haunt later runs.
    #[schemars(range(min = 0, max = 50))]
    pub ghosts_kept: usize,
    /// The share of the coffer that the next run takes.
    #[schemars(range(min = 0, max = 100))]
    pub coffer_percent: u32,
    /// Reaching this floor earns the witch her prize.
    #[schemars(range(min = 1, max = 100))]
    pub floor_for_prize: u32,
    /// What counts as nearly there, for the next goal.
    pub near: Near,
    /// What the codex gives each run at its start. They add up.
    #[schemars(length(max = 20))]
    pub gifts: Vec<Gift>,
    /// The wording of each next goal.
    pub goals: Goals,
    /// The wording of a shared result.
    pub sharing: Sharing,
    /// What the codex says of each of its entries.
    pub pages: BTreeMap<String, Lore>,
}

/// How near is nearly.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Near {
    /// At most this many floors short of the record.
    #[schemars(range(min = 0, max = 100))]
    pub floors: u32,
    /// At most this many entries short of the whole codex.
    #[schemars(range(min = 0, max = 100))]
    pub entries: u32,
    /// At least this share of the best score.
    #[schemars(range(min = 0, max = 100))]
    pub score_percent: u32,
}

/// A start perk, and the share of the codex that earns it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Gift {
    /// The share of the codex, rounded to a whole percentage.
    #[schemars(range(min = 0, max = 100))]
    pub percent: u32,
    /// What is given.
    pub perk: Perk,
    /// What the player calls it.
    #[schemars(extend("prose" = true))]
    pub text: String,
}

/// The next goals. The first that applies is named.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Goals {
    /// After a win, with {count} entries unmet.
    #[schemars(extend("prose" = true))]
    pub fill_codex: String,
    /// After a win, with {heat} to try.
    #[schemars(extend("prose" = true))]
    pub more_heat: String,
    /// {floor} is a new record, and {next} the one below it.
    #[schemars(extend("prose" = true))]
    pub go_deeper: String,
    /// The record, {floor}, was near.
    #[schemars(extend("prose" = true))]
    pub near_depth: String,
    /// Only {count} entries are unmet.
    #[schemars(extend("prose" = true))]
    pub near_codex: String,
    /// The spear was begun, and lacked {count} parts.
    #[schemars(extend("prose" = true))]
    pub finish_spear: String,
    /// The best score was only {count} more.
    #[schemars(extend("prose" = true))]
    pub near_score: String,
    /// Some captives were freed, and {count} were not.
    #[schemars(extend("prose" = true))]
    pub free_captives: String,
    /// A streak of {count} days is alive.
    #[schemars(extend("prose" = true))]
    pub keep_streak: String,
    /// Otherwise: the deepest {floor}, and the best score as {count}.
    #[schemars(extend("prose" = true))]
    pub beat_record: String,
}

/// A result, as text to paste.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Sharing {
    /// Of an ordinary run: {deed}, {difficulty}, {heat} and {seed}.
    #[schemars(extend("prose" = true))]
    pub run: String,
    /// Of a daily: {deed}, {date} and {streak}.
    #[schemars(extend("prose" = true))]
    pub daily: String,
    /// The deed of a win: {class}, {floor} and {score}.
    #[schemars(extend("prose" = true))]
    pub won: String,
    /// The deed of any other run: the same.
    #[schemars(extend("prose" = true))]
    pub lost: String,
}

/// What the codex says of one entry.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Lore {
    /// An epithet.
    #[schemars(extend("prose" = true))]
    pub title: String,
    /// A few sentences.
    #[schemars(extend("prose" = true))]
    pub text: String,
}

impl AnnalsConfig {
    /// Reads the shipped file with `overrides` laid over it. It must have a page for each entry
    /// of the codex in `rules`, and no other.
    pub fn load(overrides: &Overrides, rules: &CausewayConfig) -> Result<Self, Problems> {
        let config = Self::read_files(overrides)?;
        let codex = rules.codex();
        let entries: Vec<&str> = codex.iter().map(|entry| entry.id.as_str()).collect();
        let pages = &config.knobs.pages;
        let mut problems = Problems::default();
        for id in pages.keys().filter(|id| !entries.contains(&id.as_str())) {
            problems.push(Problem::unknown(FILE, "pages", "entry", id, &entries));
        }
        for id in entries.iter().filter(|&&id| !pages.contains_key(id)) {
            let complaint = format!("expected a page for \"{id}\"");
            problems.push(Problem::new(FILE, "pages", complaint));
        }
        problems.or(config)
    }

    /// Every start perk, earned or not.
    pub fn gifts(&self) -> &[Gift] {
        &self.knobs.gifts
    }

    /// The floor that earns the witch her prize.
    pub fn floor_for_prize(&self) -> u32 {
        self.knobs.floor_for_prize
    }

    pub(super) fn lore(&self, entry: Id) -> Option<&Lore> {
        self.knobs.pages.get(entry.as_str())
    }
}
