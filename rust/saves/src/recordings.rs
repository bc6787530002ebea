//! The list of kept nights, which spares the screen from opening every recording.

use coven_core::Seed;
use coven_session::{Notable, Recording};
use coven_storage::{Stored, Upgrade};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The name of the list's file.
pub const LIST: &str = "recordings.coven";
/// What the name of each recording starts with.
pub const FOLDER: &str = "recordings/";
/// How many nights are kept without a star.
pub const MOST_UNSTARRED: usize = 20;
/// How many deletions can be undone.
pub const MOST_DELETED: usize = 5;

/// The points in an entry's outline.
const OUTLINE: usize = 32;

/// A summary of each recording that is kept.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct List {
    /// Newest first.
    nights: Vec<Entry>,
    /// The ids of those that she has deleted and can still bring back, latest first.
    deleted: Vec<i64>,
}

impl Stored for List {
    const KIND: &'static str = coven_core::prose!("list of recordings");
    const UPGRADES: &'static [Upgrade] = &[
        |body| drop(body.insert("deleted".into(), serde_json::json!([]))),
        name_rules,
    ];
}

/// All that version 2 listed were played by the first rules.
fn name_rules(body: &mut Map<String, Value>) {
    let nights = body.get_mut("nights").and_then(Value::as_array_mut);
    for entry in nights
        .into_iter()
        .flatten()
        .filter_map(Value::as_object_mut)
    {
        entry.insert("rules".into(), 1.into());
    }
}

/// What the list knows of one recording.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    /// The number in its file's name.
    pub id: i64,
    /// A starred night is kept however old it is.
    pub is_starred: bool,
    /// As in its label.
    pub began: u64,
    /// Its island's.
    pub seed: Seed,
    /// The version of the rules that played it.
    pub rules: u32,
    /// How long the party lasted.
    pub steps: u64,
    /// The last that landed.
    pub wave: u32,
    /// Whether the party lasted until dawn.
    pub saw_dawn: bool,
    /// Whether home fell.
    pub is_over: bool,
    /// How many soundsystems played, from the night's start to its end.
    pub outline: Vec<u32>,
}

/// The name of a recording's file.
pub fn name_of(id: i64) -> String {
    format!("{FOLDER}{id}.coven")
}

/// The id in such a name.
pub fn id_of(name: &str) -> Option<i64> {
    name.strip_prefix(FOLDER)?
        .strip_suffix(".coven")?
        .parse()
        .ok()
}

impl Entry {
    /// Sums up a recording.
    pub fn of(id: i64, recording: &Recording) -> Self {
        let (chronicle, chart) = (recording.chronicle(), recording.chronicle().chart());
        let end = chronicle.latest(Notable::PartyOver);
        let points = (0..OUTLINE).filter_map(|point| chart.get(point * chart.len() / OUTLINE));
        Self {
            id,
            is_starred: false,
            began: recording.label().began,
            seed: recording.seed(),
            rules: recording.rules(),
            steps: recording.party_steps(),
            wave: chronicle
                .latest(Notable::Wave)
                .map_or(0, |wave| wave.number),
            saw_dawn: chronicle.latest(Notable::Dawn).is_some(),
            is_over: end.is_some(),
            outline: points.map(|reading| reading.soundsystems).collect(),
        }
    }
}

impl List {
    /// Newest first, with those that are deleted.
    pub fn nights(&self) -> &[Entry] {
        &self.nights
    }

    /// The entry of an id.
    pub fn find(&mut self, id: i64) -> Option<&mut Entry> {
        self.nights.iter_mut().find(|entry| entry.id == id)
    }

    /// Forgets the others.
    pub fn retain(&mut self, is_kept: impl FnMut(&Entry) -> bool) {
        self.nights.retain(is_kept);
        let nights = &self.nights;
        self.deleted
            .retain(|&id| nights.iter().any(|entry| entry.id == id));
    }

    /// Whether she has deleted a night.
    pub fn is_deleted(&self, id: i64) -> bool {
        self.deleted.contains(&id)
    }

    /// Deletes a night, or brings it back.
    pub fn set_deleted(&mut self, id: i64, is_deleted: bool) {
        self.deleted.retain(|&other| other != id);
        if is_deleted {
            self.deleted.insert(0, id);
        }
    }

    /// Puts `entry` first, in place of any earlier one of its night, whose star it takes.
    ///
    /// The order is that of playing and not of the dates, so a wrong clock loses no new night.
    pub fn put(&mut self, mut entry: Entry) {
        entry.is_starred |= self.find(entry.id).is_some_and(|old| old.is_starred);
        self.retain(|old| old.id != entry.id);
        self.nights.insert(0, entry);
    }

    /// The nights that are neither starred nor among the last, and those deleted longest ago.
    pub fn surplus(&self) -> Vec<i64> {
        let unstarred = self.nights.iter().filter(|entry| !entry.is_starred);
        let ids = unstarred.map(|entry| entry.id);
        let old = ids.filter(|&id| !self.is_deleted(id)).skip(MOST_UNSTARRED);
        old.chain(self.deleted.iter().copied().skip(MOST_DELETED))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_twenty_are_kept_and_any_that_are_starred() {
        let night = |id| Entry {
            id,
            ..Entry::default()
        };
        let mut list = List::default();
        (1..=23).for_each(|id| list.put(night(id)));
        assert_eq!(list.surplus(), [3, 2, 1]);

        list.find(2).unwrap().is_starred = true;
        list.find(23).unwrap().is_starred = true;
        list.put(night(23));
        assert_eq!((list.nights().len(), list.surplus()), (23, vec![1]));
    }

    #[test]
    fn the_last_five_deletions_can_be_undone() {
        let mut list = List::default();
        for id in 1..=7 {
            list.put(Entry {
                id,
                ..Entry::default()
            });
            list.set_deleted(id, true);
        }
        assert_eq!(list.surplus(), [2, 1]);
        list.set_deleted(5, false);
        assert_eq!((list.is_deleted(5), list.surplus()), (false, vec![1]));
    }
}
