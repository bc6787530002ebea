//! The list of kept nights, which spares the screen from opening every recording.

use coven_core::Seed;
use coven_rules::{Notable, Recording};
use coven_storage::Stored;
use serde::{Deserialize, Serialize};

pub const MOST_UNSTARRED: usize = 20;

/// The points in an entry's outline.
const OUTLINE: usize = 32;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct List {
    /// Newest first.
    nights: Vec<Entry>,
}

impl Stored for List {
    const KIND: &'static str = "list of recordings";
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    /// The number in its file's name.
    pub id: i64,
    pub is_starred: bool,
    /// As in its label.
    pub began: u64,
    pub seed: Seed,
    /// How long the party lasted.
    pub steps: u64,
    pub wave: u32,
    pub saw_dawn: bool,
    pub is_over: bool,
    /// How many soundsystems played, from the night's start to its end.
    pub outline: Vec<u32>,
}

impl Entry {
    pub fn of(id: i64, recording: &Recording) -> Self {
        let (chronicle, chart) = (recording.chronicle(), recording.chronicle().chart());
        let end = chronicle.latest(Notable::PartyOver);
        let points = (0..OUTLINE).filter_map(|point| chart.get(point * chart.len() / OUTLINE));
        Self {
            id,
            is_starred: false,
            began: recording.label().began,
            seed: recording.seed(),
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
    pub fn nights(&self) -> &[Entry] {
        &self.nights
    }

    pub fn find(&mut self, id: i64) -> Option<&mut Entry> {
        self.nights.iter_mut().find(|entry| entry.id == id)
    }

    pub fn retain(&mut self, is_kept: impl FnMut(&Entry) -> bool) {
        self.nights.retain(is_kept);
    }

    /// Puts `entry` first, in place of any earlier one of its night, whose star it takes.
    ///
    /// The order is that of playing and not of the dates, so a wrong clock loses no new night.
    pub fn put(&mut self, mut entry: Entry) {
        entry.is_starred |= self.find(entry.id).is_some_and(|old| old.is_starred);
        self.retain(|old| old.id != entry.id);
        self.nights.insert(0, entry);
    }

    /// The nights that are neither starred nor among the last.
    pub fn surplus(&self) -> Vec<i64> {
        let unstarred = self.nights.iter().filter(|entry| !entry.is_starred);
        unstarred
            .skip(MOST_UNSTARRED)
            .map(|entry| entry.id)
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
}
