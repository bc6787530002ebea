//! Where nights are saved, and where one goes when a new night takes its place.

use coven_rules::STEPS_PER_SECOND;
use coven_storage::Store;
use serde::{Deserialize, Serialize};

use super::{InputsFile, NightFile, inputs_name};

const REPLACED: &str = "old-nights/";
/// How many replaced nights are kept.
const MOST_REPLACED: usize = 3;
/// A party of fewer seconds is a false start, which should not push out a night that matters.
const FALSE_START_SECONDS: u64 = 60;

/// Each holds one saved night, so that starting a night of one sort spares the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    /// Any night that is none of the others.
    #[default]
    Usual,
    /// A daily night.
    Daily,
    /// A night taken over from a recording.
    TakenOver,
    /// A night that has had several witches.
    Coven,
}

impl Slot {
    /// Every one.
    pub const ALL: [Self; 4] = [Self::Usual, Self::Daily, Self::TakenOver, Self::Coven];

    /// The name of its file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Usual => "night.coven",
            Self::Daily => "night-daily.coven",
            Self::TakenOver => "night-taken-over.coven",
            Self::Coven => "night-coven.coven",
        }
    }

    /// Removes its night, which has been played to its end.
    pub fn clear(self, store: &mut Store) {
        remove(store, self.name());
    }

    /// Moves any night that it holds among the replaced ones. If there are then too many, an
    /// earlier false start goes, or else the oldest.
    pub fn vacate(self, store: &mut Store) {
        self.move_out(store);
        let mut names = replaced_nights(store);
        if names.len() > MOST_REPLACED {
            names[1..].sort_by_cached_key(|name| is_false_start(store, name));
            for name in &names[MOST_REPLACED..] {
                remove(store, name);
            }
        }
    }

    fn move_out(self, store: &mut Store) {
        let newest = replaced_nights(store).first().and_then(|it| number_of(it));
        let number = newest.map_or(1, |newest| newest.saturating_add(1));
        rename(store, self.name(), &format!("{REPLACED}{number}.coven"));
    }
}

/// The names of the nights that new ones have replaced, newest first.
pub fn replaced_nights(store: &Store) -> Vec<String> {
    let mut names = store.list(REPLACED).unwrap_or_default();
    names.retain(|name| number_of(name).is_some());
    names.sort_by_key(|name| std::cmp::Reverse(number_of(name)));
    names
}

/// Puts a replaced night back in its slot, whose night is replaced in turn.
pub fn bring_back(store: &mut Store, name: &str) {
    if let Some(slot) = store.load(name, |file: NightFile| Ok(file.about.slot)) {
        slot.move_out(store);
        rename(store, name, slot.name());
    }
}

fn is_false_start(store: &mut Store, name: &str) -> bool {
    let steps = store.load(name, |file: NightFile| Ok(file.recording.party_steps()));
    steps.is_some_and(|steps| steps < FALSE_START_SECONDS * u64::from(STEPS_PER_SECOND))
}

fn number_of(name: &str) -> Option<u64> {
    name.strip_prefix(REPLACED)?
        .strip_suffix(".coven")?
        .parse()
        .ok()
}

fn rename(store: &mut Store, from: &str, to: &str) {
    store.rename::<NightFile>(from, to);
    store.rename::<InputsFile>(&inputs_name(from), &inputs_name(to));
}

fn remove(store: &mut Store, name: &str) {
    store.remove::<NightFile>(name);
    store.remove::<InputsFile>(&inputs_name(name));
}
