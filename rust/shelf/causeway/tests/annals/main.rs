//! What outlives a run.

mod bequests;
mod career;
mod codex;
mod dailies;
mod endings;
mod mods;
mod records;

use coven_causeway::annals::{Annals, AnnalsConfig, Goal, Plan, Reckoning, Tables};
use coven_causeway::{CausewayConfig, Ending, Id, Perk, Run, Setup, Summary};
use coven_core::config::Overrides;
use coven_core::{Day, Heat, Seed};
use coven_storage::envelope;

/// 25 December 2026.
const TODAY: Day = Day(20_812);

struct Player {
    annals: Annals,
    rules: CausewayConfig,
    config: AnnalsConfig,
}

impl Player {
    fn new() -> Self {
        let rules = CausewayConfig::load(&Overrides::default()).unwrap();
        Self {
            annals: Annals::default(),
            config: AnnalsConfig::load(&Overrides::default(), &rules).unwrap(),
            rules,
        }
    }

    fn parts(&mut self) -> (&mut Annals, Tables<'_>) {
        let (rules, annals) = (&self.rules, &self.config);
        (&mut self.annals, Tables { rules, annals })
    }

    fn tables(&self) -> Tables<'_> {
        let (rules, annals) = (&self.rules, &self.config);
        Tables { rules, annals }
    }

    /// The same player, after a restart with those settings of the config.
    fn restarted(&self, settings: &[&str]) -> Self {
        let mut overrides = Overrides::default();
        for setting in settings {
            overrides.set(setting).unwrap();
        }
        let rules = CausewayConfig::load(&overrides).unwrap();
        Self {
            annals: envelope::open(&envelope::seal(&self.annals).unwrap()[..]).unwrap(),
            config: AnnalsConfig::load(&overrides, &rules).unwrap(),
            rules,
        }
    }

    /// The classes of the past runs, and of the ghosts.
    fn shown(&self) -> [Vec<String>; 2] {
        let runs = self.annals.past_runs(self.tables());
        let ghosts = self.annals.ghosts(self.tables());
        [
            runs.iter().map(|run| run.class.to_string()).collect(),
            ghosts.iter().map(|it| it.class.to_string()).collect(),
        ]
    }

    fn begin(&mut self, plan: Plan) -> Setup {
        let (annals, tables) = self.parts();
        annals.begin(plan, Seed(7), tables)
    }

    fn begin_daily(&mut self, day: Day) -> Option<Setup> {
        let (annals, tables) = self.parts();
        annals.begin_daily(Id::of("druid"), day, tables)
    }

    /// A death on the first floor with nothing done, and then whatever `tell` changes.
    fn summary(&self, setup: Setup, tell: impl FnOnce(&mut Summary)) -> Summary {
        let mut run = Run::new(self.rules.clone().into(), setup)
            .unwrap()
            .summary();
        run.ending = Some(Ending::Died);
        run.met.clear();
        tell(&mut run);
        run
    }

    fn end(&mut self, setup: Setup, tell: impl FnOnce(&mut Summary)) -> Reckoning {
        let run = self.summary(setup, tell);
        let (annals, tables) = self.parts();
        annals.close(run, true, TODAY, tables)
    }

    fn play(&mut self, tell: impl FnOnce(&mut Summary)) -> Reckoning {
        let setup = self.begin(Plan::default());
        self.end(setup, tell)
    }

    fn reach(&mut self, floor: u32, score: u32) -> Goal {
        self.play(|run| (run.floor, run.tally.score) = (floor, score))
            .goal
    }

    fn meet(&mut self, count: usize) {
        let entries = self.rules.codex().into_iter().take(count);
        let met = entries.map(|entry| entry.id).collect();
        self.play(|run| run.met = met);
    }

    fn win_at(&mut self, rungs: u8) -> Reckoning {
        let setup = self.begin(Plan {
            heat: heat(rungs),
            ..Plan::default()
        });
        self.end(setup, |run| run.ending = Some(Ending::Won))
    }
}

fn heat(rungs: u8) -> Heat {
    rungs.try_into().unwrap()
}
