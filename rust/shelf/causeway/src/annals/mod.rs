//! All that outlives a run: records, past runs, the codex, ghosts, the coffer, heat and dailies.
//!
//! The [`Annals`] give each run its [`Setup`], [follow](Annals::follow) it while it lasts, and
//! [close](Annals::close) it with a [`Reckoning`].

mod codex;
mod coffer;
mod config;
mod reckoning;
mod records;
mod shown;

use coven_core::{Day, Heat, Seed};
use coven_storage::{Stored, Upgrade};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{CausewayConfig, Ending, Ghost, Id, Setup, Summary, Tally};
pub use codex::{Codex, Completion, Page};
use coffer::Coffer;
pub use config::{AnnalsConfig, Gift, Lore};
pub use reckoning::{Goal, Reckoning};
pub use records::{Dailies, PastRun, Records};

/// The most past runs that any config lists, and so how many are stored.
const MOST_PAST_RUNS: usize = 50;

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

/// What Causeway remembers of a player. It names all content by id, and keeps what the config lacks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    /// The id of the latest ghost.
    last_ghost: u32,
    codex: Codex,
    coffer: Coffer,
    dailies: Dailies,
    /// Of the last run to be closed, until the player has left its end screen.
    ending: Option<Reckoning>,
    /// The last run that was given up, and what it added to the totals.
    given_up: Option<(PastRun, Tally)>,
}

impl Stored for Annals {
    const KIND: &'static str = coven_core::prose!("book of Causeway runs");
    const UPGRADES: &'static [Upgrade] = &[share_the_coffer];
}

impl coven_shelf_kit::Opened for Annals {}

/// Version 1 had one unfinished run, and its coffer held just what that run had banked.
fn share_the_coffer(annals: &mut Map<String, Value>) {
    if let Some(gold) = annals.get_mut("coffer") {
        *gold = serde_json::json!({ "gold": gold, "from_run": gold, "from_daily": gold });
    }
}

impl Annals {
    /// The highest heat that may be chosen.
    pub fn hottest(&self) -> Heat {
        self.hottest
    }

    /// Bests and totals.
    pub fn records(&self) -> Records {
        self.records
    }

    /// What has been met.
    pub fn codex(&self) -> &Codex {
        &self.codex
    }

    /// The gold that the next run will take from the coffer. The rest is lost.
    pub fn coffer_share(&self, config: &AnnalsConfig) -> u32 {
        (u64::from(self.coffer.gold()) * u64::from(config.knobs.coffer_percent) / 100) as u32
    }

    /// How the dailies have gone.
    pub fn dailies(&self) -> &Dailies {
        &self.dailies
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

    /// Spends the day's one attempt, unless it has been spent.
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

    /// Takes in what a run has met, banked and released. Doing so twice changes nothing.
    pub fn follow(&mut self, run: &Summary) {
        self.codex.0.extend(&run.met);
        self.ghosts
            .retain(|ghost| !run.released.contains(&ghost.id));
        self.coffer.follow(run);
    }

    /// Writes down a run that has ended or is given up.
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
        let (records, hottest) = (self.records, self.hottest);
        let had_prize = self.has_prize(tables.annals);
        add_newest(&mut self.past_runs, past, MOST_PAST_RUNS, |run| {
            tables.knows(run)
        });
        if let Some(day) = past.daily {
            // A kill as it began may have left the day unspent.
            self.dailies.streak.play(day);
            let has_todays = self
                .dailies
                .latest
                .is_some_and(|it| it.daily == Some(today));
            if day == today || !has_todays {
                self.dailies.latest = Some(past);
            }
        }
        match run.ending {
            Some(Ending::Died | Ending::Overrun) => {
                let ghost = self.ghost_of(&run);
                let is_known = |ghost: &Ghost| tables.has_class(ghost.class);
                add_newest(&mut self.ghosts, ghost, knobs.ghosts_kept, is_known);
            }
            None if is_ranked => self.given_up = Some((past, run.tally)),
            None => self.given_up = Some((past, Tally::default())),
            Some(Ending::Won) => {}
        }
        if is_ranked {
            self.rank(&run);
        }
        let reckoning = Reckoning {
            goal: self.next_goal(&run, records, today, tables),
            is_best: self.records.best_score > records.best_score,
            unlocked: (self.hottest > hottest).then_some(self.hottest),
            earned_prize: self.has_prize(tables.annals) && !had_prize,
            run,
        };
        self.ending.insert(reckoning).clone()
    }

    /// The player has left the end screen.
    pub fn dismiss_ending(&mut self) {
        self.ending = None;
    }

    /// Takes back the closing of the last run that was given up, so that it counts only once
    /// when it is closed again. Its bests stand, since it did reach them.
    pub fn reopen(&mut self) {
        let Some((past, tally)) = self.given_up.take() else {
            return;
        };
        if let Some(index) = self.past_runs.iter().position(|&run| run == past) {
            self.past_runs.remove(index);
        }
        self.dailies.latest.take_if(|latest| *latest == past);
        self.records.take_away(tally);
    }

    /// A run that was [reopened](Self::reopen) is followed again, in place of any other of its kind.
    pub fn carry_on(&mut self, run: &Summary) {
        self.ending = None;
        self.coffer.carry_on(run);
    }

    fn lend_to(&mut self, setup: Setup, tables: Tables) -> Setup {
        self.records.runs = self.records.runs.saturating_add(1);
        self.ending = None;
        let coffer = self.coffer_share(tables.annals);
        self.coffer.empty_for(&setup);
        Setup {
            perks: self.codex.gifts(tables).map(|gift| gift.perk).collect(),
            ghosts: self.ghosts(tables),
            coffer,
            met: self.codex.0.iter().copied().collect(),
            ..setup
        }
    }

    fn ghost_of(&mut self, run: &Summary) -> Ghost {
        // A daily and an ordinary run may both end before another begins.
        self.last_ghost = self.records.runs.max(self.last_ghost.saturating_add(1));
        Ghost {
            id: self.last_ghost,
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

/// Drops only the entry that `newest` pushes past the first `kept` of those that are shown.
fn add_newest<T>(list: &mut Vec<T>, newest: T, kept: usize, is_shown: impl Fn(&T) -> bool) {
    let pushes = is_shown(&newest);
    list.insert(0, newest);
    let mut shown = (0..list.len()).filter(|&index| is_shown(&list[index]));
    if let Some(index) = shown.nth(kept).filter(|_| pushes) {
        list.remove(index);
    }
}
