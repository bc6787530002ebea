//! Whom and what the player has met, and the gifts that this earns.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Gift, Lore, Tables};
use crate::{CodexEntry, Id};

/// The entries met. One that the config lacks is kept, in case it returns, and is not counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Codex(pub(super) BTreeSet<Id>);

/// One entry, as the player may see it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Page<'a> {
    /// What it is of.
    pub entry: CodexEntry,
    /// What it says, once it has been met.
    pub lore: Option<&'a Lore>,
}

/// How much of the codex is filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completion {
    /// The entries met.
    pub met: u32,
    /// All that there are.
    pub all: u32,
}

impl Completion {
    /// To the nearest whole percentage.
    pub fn percent(self) -> u32 {
        (200 * self.met + self.all) / (2 * self.all).max(1)
    }

    /// The entries still to meet.
    pub fn missing(self) -> u32 {
        self.all - self.met
    }
}

impl Gift {
    /// Whether a codex that is so full gives it.
    pub fn is_earned(&self, filled: Completion) -> bool {
        self.percent <= filled.percent()
    }
}

impl Codex {
    /// Every entry, chapter by chapter.
    pub fn pages<'a>(&self, tables: Tables<'a>) -> Vec<Page<'a>> {
        let page = |entry: CodexEntry| {
            let lore = tables.annals.lore(entry.id);
            Page {
                lore: lore.filter(|_| self.0.contains(&entry.id)),
                entry,
            }
        };
        tables.rules.codex().into_iter().map(page).collect()
    }

    /// How much is filled.
    pub fn completion(&self, tables: Tables) -> Completion {
        let entries = tables.rules.codex();
        let met = entries.iter().filter(|entry| self.0.contains(&entry.id));
        Completion {
            met: met.count() as u32,
            all: entries.len() as u32,
        }
    }

    /// The start perks that it has earned.
    pub fn gifts<'a>(&self, tables: Tables<'a>) -> impl Iterator<Item = &'a Gift> + use<'a> {
        let filled = self.completion(tables);
        let gifts = tables.annals.gifts().iter();
        gifts.filter(move |gift| gift.is_earned(filled))
    }
}
