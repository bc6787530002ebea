//! What the annals show under a config. Whatever names content that it lacks is hidden, and kept.

use super::{Annals, PastRun, Plan, Reckoning, Tables};
use crate::snapshot::are_brief;
use crate::{Card, Ghost, Id, Text};

impl Annals {
    /// The last plan that a run began with, as far as it can be followed.
    pub fn plan(&self, tables: Tables) -> Plan {
        let (last, usual) = (self.plan, Plan::default());
        Plan {
            class: first_among([last.class, usual.class], &tables.rules.classes()),
            difficulty: first_among(
                [last.difficulty, usual.difficulty],
                &tables.rules.difficulties(),
            ),
            heat: last.heat,
        }
    }

    /// What the next run will be lent by the codex and the coffer.
    pub fn provisions(&self, tables: Tables) -> Vec<Text> {
        let gifts = self
            .codex
            .gifts(tables)
            .map(|it| Text::new(it.text.as_str()));
        let gold = self.coffer_share(tables.annals);
        let coffer =
            Text::new(coven_core::prose!("{gold} gold from the coffer")).with("gold", gold);
        gifts.chain((gold > 0).then_some(coffer)).collect()
    }

    /// The last few runs, newest first.
    pub fn past_runs(&self, tables: Tables) -> Vec<PastRun> {
        let known = self.past_runs.iter().filter(|run| tables.knows(run));
        known.take(tables.annals.knobs.runs_kept).copied().collect()
    }

    /// The dead who have not been released, newest first.
    pub fn ghosts(&self, tables: Tables) -> Vec<Ghost> {
        let known = self.ghosts.iter().filter(|it| tables.has_class(it.class));
        known
            .take(tables.annals.knobs.ghosts_kept)
            .copied()
            .collect()
    }

    /// The last daily that came to an end.
    pub fn latest_daily(&self, tables: Tables) -> Option<PastRun> {
        self.dailies.latest.filter(|run| tables.knows(run))
    }

    /// How the last run ended, until its end screen is [left](Self::dismiss_ending).
    pub fn ending(&self, tables: Tables) -> Option<&Reckoning> {
        self.ending.as_ref().filter(|Reckoning { run, .. }| {
            tables.knows(&run.into()) && are_brief(&run.log, &run.moments, &run.epitaph)
        })
    }
}

impl Tables<'_> {
    pub(super) fn has_class(self, class: Id) -> bool {
        self.rules.tables.classes.contains_key(&class)
    }

    pub(super) fn knows(self, run: &PastRun) -> bool {
        let difficulties = &self.rules.tables.difficulty.modes;
        self.has_class(run.class) && difficulties.contains_key(&run.difficulty)
    }
}

/// The first of `wanted` that there is, or else the first of `cards`.
fn first_among(wanted: [Id; 2], cards: &[Card]) -> Id {
    let ids = || cards.iter().map(|card| card.id);
    let found = wanted.into_iter().find(|&id| ids().any(|it| it == id));
    found.or(ids().next()).unwrap_or_default()
}
