//! All that outlives a run: records, past runs, the codex, ghosts, the coffer, heat and dailies.
//!
//! The [`Annals`] give each run its [`Setup`], [follow](Annals::follow) it while it lasts, and
//! [close](Annals::close) it with a [`Reckoning`].

mod codex;
mod config;
mod reckoning;
mod records;

use std::collections::BTreeSet;

use coven_core::{Day, Heat, Seed};
use coven_storage::Stored;
use serde::{Deserialize, Serialize};

use crate::{Card, CausewayConfig, Ending, Ghost, Id, Setup, Summary};
pub use codex::{Codex, Completion, Page};
pub use config::{AnnalsConfig, Gift, Lore};
pub use reckoning::{Goal, Reckoning};
pub use records::{Dailies, PastRun, Records};

/// The config that the annals read.
#[derive(Clone, Copy)]
pub struct Tables<'a> {
    /// A run's.
    pub rules: &'a CausewayConfig,
    /// Their own.
    pub annals: &'a AnnalsConfig,
}

/// What a player chooses before a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The hero's class.
    pub class: Id,
    /// The difficulty.
    pub difficulty: Id,
    /// The heat.
    pub heat: Heat,
}

impl Default for Plan {
    fn default() -> Self {
        let usual = Setup::new(Seed::default());
        Self {
            class: usual.class,
            difficulty: usual.difficulty,
            heat: usual.heat,
        }
    }
}

/// What Causeway remembers of a player. It names all content by id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Annals {
    /// Whether the tutorial has been finished or skipped. Until then, each run begins with it.
    pub is_tutorial_done: bool,
    plan: Plan,
    hottest: Heat,
    records: Records,
    /// Newest first, as are the ghosts.
    past_runs: Vec<PastRun>,
    ghosts: Vec<Ghost>,
    codex: Codex,
    coffer: u32,
    dailies: Dailies,
}

impl Stored for Annals {
    const KIND: &'static str = "book of Causeway runs";
}

impl Annals {
    /// The last plan that a run began with.
    pub fn plan(&self) -> Plan {
        self.plan
    }

    /// The highest heat that may be chosen.
    pub fn hottest(&self) -> Heat {
        self.hottest
    }

    /// Bests and totals.
    pub fn records(&self) -> Records {
        self.records
    }

    /// The last few runs, newest first.
    pub fn past_runs(&self) -> &[PastRun] {
        &self.past_runs
    }

    /// The dead who have not been released, newest first.
    pub fn ghosts(&self) -> &[Ghost] {
        &self.ghosts
    }

    /// What has been met.
    pub fn codex(&self) -> &Codex {
        &self.codex
    }

    /// The gold that the next run will take from the coffer. The rest is lost.
    pub fn coffer_share(&self, config: &AnnalsConfig) -> u32 {
        (u64::from(self.coffer) * u64::from(config.knobs.coffer_percent) / 100) as u32
    }

    /// How the dailies have gone.
    pub fn dailies(&self) -> Dailies {
        self.dailies
    }

    /// Whether the witch has earned her prize.
    pub fn has_prize(&self, config: &AnnalsConfig) -> bool {
        self.records.wins > 0 || self.records.deepest_floor >= config.floor_for_prize()
    }

    /// Begins a run, and remembers its plan. A heat that is still locked is lowered.
    pub fn begin(&mut self, plan: Plan, seed: Seed, tables: Tables) -> Setup {
        let heat = plan.heat.min(self.hottest);
        self.plan = Plan { heat, ..plan };
        let setup = Setup {
            class: plan.class,
            difficulty: plan.difficulty,
            heat,
            tutorial: !self.is_tutorial_done,
            ..Setup::new(seed)
        };
        self.lend_to(setup, tables)
    }

    /// Spends the day's one attempt, unless it or a later day's has been spent.
    pub fn begin_daily(&mut self, class: Id, today: Day, tables: Tables) -> Option<Setup> {
        if !self.dailies.streak.is_open(today) {
            return None;
        }
        self.dailies.streak.play(today);
        self.plan.class = class;
        let setup = Setup {
            class,
            ..Setup::daily(today)
        };
        Some(self.lend_to(setup, tables))
    }

    /// Takes in what the latest run has met, banked and released. Doing so twice changes nothing.
    pub fn follow(&mut self, run: &Summary) {
        self.codex.0.extend(&run.met);
        self.ghosts
            .retain(|ghost| !run.released.contains(&ghost.id));
        self.coffer = run.banked;
    }

    /// Writes down the latest run, which has ended or is given up.
    /// One that is not [ranked](crate::Recorder::is_ranked) sets no record and unlocks no heat.
    pub fn close(
        &mut self,
        run: Summary,
        is_ranked: bool,
        today: Day,
        tables: Tables,
    ) -> Reckoning {
        self.follow(&run);
        let (knobs, past) = (&tables.annals.knobs, PastRun::from(&run));
        self.past_runs.insert(0, past);
        self.past_runs.truncate(knobs.runs_kept);
        if past.daily.is_some() {
            self.dailies.latest = Some(past);
        }
        if matches!(run.ending, Some(Ending::Died | Ending::Overrun)) {
            self.ghosts.insert(0, self.ghost_of(&run));
            self.ghosts.truncate(knobs.ghosts_kept);
        }
        let (records, hottest) = (self.records, self.hottest);
        if is_ranked {
            self.rank(&run);
        }
        Reckoning {
            goal: self.next_goal(&run, records, today, tables),
            is_best: self.records.best_score > records.best_score,
            unlocked: (self.hottest > hottest).then_some(self.hottest),
            run,
        }
    }

    /// Drops whatever names a class or a difficulty that `rules` lacks, and returns those ids.
    pub fn fit(&mut self, rules: &CausewayConfig) -> BTreeSet<Id> {
        let (classes, difficulties) = (rules.classes(), rules.difficulties());
        let mut dropped = BTreeSet::new();
        let mut knows = |cards: &[Card], id: Id| {
            let is_known = cards.iter().any(|card| card.id == id);
            dropped.extend((!is_known).then_some(id));
            is_known
        };
        if !knows(&classes, self.plan.class) {
            self.plan.class = Plan::default().class;
        }
        if !knows(&difficulties, self.plan.difficulty) {
            self.plan.difficulty = Plan::default().difficulty;
        }
        self.ghosts.retain(|ghost| knows(&classes, ghost.class));
        let mut fits =
            |run: &PastRun| knows(&classes, run.class) && knows(&difficulties, run.difficulty);
        self.past_runs.retain(&mut fits);
        self.dailies.latest = self.dailies.latest.filter(fits);
        dropped
    }

    fn lend_to(&mut self, setup: Setup, tables: Tables) -> Setup {
        self.records.runs = self.records.runs.saturating_add(1);
        let coffer = self.coffer_share(tables.annals);
        self.coffer = 0;
        Setup {
            perks: self.codex.gifts(tables).map(|gift| gift.perk).collect(),
            ghosts: self.ghosts.clone(),
            coffer,
            met: self.codex.0.iter().copied().collect(),
            ..setup
        }
    }

    fn ghost_of(&self, run: &Summary) -> Ghost {
        Ghost {
            id: self.records.runs,
            class: run.setup.class,
            level: run.level,
            floor: run.floor,
        }
    }

    fn rank(&mut self, run: &Summary) {
        self.records.add(run);
        if run.setup.daily.is_some() {
            self.dailies.best_score = self.dailies.best_score.max(run.tally.score);
        }
        if run.ending == Some(Ending::Won) {
            self.hottest = self.hottest.max(run.setup.heat.hotter());
        }
    }
}
