//! Causeway's files in the user folder.

use coven_causeway::annals::Annals;
use coven_causeway::{Recording, SavedRun, Setup};
use coven_storage::Stored;

use crate::content::Loaded;
use crate::storage;

const ANNALS: &str = "causeway.coven";
const LAST_RUN: &str = "causeway-last.coven";
const FAULT: &str = "causeway-fault.coven";

/// Where an unfinished run is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Ordinary,
    Daily,
    /// The last run that was given up, so that this can be undone.
    GivenUp,
}

impl Slot {
    const ALL: [Self; 3] = [Self::Ordinary, Self::Daily, Self::GivenUp];

    /// By the name that scripts know it by.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "run" => Some(Self::Ordinary),
            "daily" => Some(Self::Daily),
            "given_up" => Some(Self::GivenUp),
            _ => None,
        }
    }

    /// Where a run is kept while it is being played.
    pub fn of(setup: &Setup) -> Self {
        match setup.daily {
            Some(_) => Self::Daily,
            None => Self::Ordinary,
        }
    }

    fn file(self) -> &'static str {
        match self {
            Self::Ordinary => "causeway-run.coven",
            Self::Daily => "causeway-daily.coven",
            Self::GivenUp => "causeway-given-up.coven",
        }
    }
}

/// What is stored, as it was last read or written. The default is a new player's, and stores nothing.
#[derive(Default)]
pub struct Saves {
    annals: Annals,
    /// Each just as it was saved, whatever the config now lacks.
    runs: [Option<SavedRun>; Slot::ALL.len()],
    /// Whether the ordinary run's file holds the daily, as it could in version 1. It is left there
    /// until either run replaces it, so that a write that fails cannot lose it.
    is_daily_misfiled: bool,
    /// Only if it ended in this sitting. An earlier one is read when it is wanted.
    last_run: Option<Recording>,
    fault: Option<Recording>,
    is_stored: bool,
}

impl Saves {
    pub fn read(content: &Loaded) -> Self {
        let accept = |saved: SavedRun| match saved.preview(content.causeway.clone()) {
            Ok(_) => Ok(saved),
            Err(error) => Err(error.to_string()),
        };
        let [mut ordinary, daily, given_up] =
            Slot::ALL.map(|slot| storage::load_with(slot.file(), accept));
        let misfiled = ordinary.take_if(|run| Slot::of(run.setup()) == Slot::Daily);
        let mut saves = Self {
            annals: storage::load(ANNALS).unwrap_or_default(),
            is_daily_misfiled: misfiled.is_some(),
            runs: [ordinary, daily.or(misfiled), given_up],
            is_stored: true,
            ..Self::default()
        };
        saves.drop_ended_run(content);
        saves
    }

    /// A kill may come between writing down a run's end and emptying its slot.
    fn drop_ended_run(&mut self, content: &Loaded) {
        let last = self.annals.ending(content.causeway_tables());
        let Some(ended) = last.map(|it| &it.run).filter(|run| run.ending.is_some()) else {
            return;
        };
        let slot = Slot::of(&ended.setup);
        if self
            .run(slot)
            .is_some_and(|run| *run.setup() == ended.setup)
        {
            self.remove_run(slot);
        }
    }

    pub fn is_stored(&self) -> bool {
        self.is_stored
    }

    pub fn annals(&self) -> &Annals {
        &self.annals
    }

    /// Stores the annals if `change` leaves them different.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Annals) -> T) -> T {
        let before = self.annals.clone();
        let result = change(&mut self.annals);
        if self.annals != before {
            self.write(ANNALS, &self.annals);
        }
        result
    }

    pub fn run(&self, slot: Slot) -> Option<&SavedRun> {
        self.runs[slot as usize].as_ref()
    }

    /// Stores an unfinished run, if it has moved on.
    pub fn keep_run(&mut self, slot: Slot, saved: SavedRun) {
        if self.run(slot) == Some(&saved) {
            return;
        }
        if slot == Slot::Ordinary && std::mem::take(&mut self.is_daily_misfiled) {
            self.run(Slot::Daily)
                .inspect(|&daily| self.write(Slot::Daily.file(), daily));
        }
        self.write(slot.file(), &saved);
        self.runs[slot as usize] = Some(saved);
    }

    pub fn remove_run(&mut self, slot: Slot) {
        self.runs[slot as usize] = None;
        if slot == Slot::Daily && std::mem::take(&mut self.is_daily_misfiled) {
            storage::remove::<SavedRun>(Slot::Ordinary.file());
        }
        if self.is_stored {
            storage::remove::<SavedRun>(slot.file());
        }
    }

    pub fn keep_last_run(&mut self, recording: Recording) {
        self.write(LAST_RUN, &recording);
        self.last_run = Some(recording);
    }

    pub fn last_run(&self) -> Option<Recording> {
        self.last_run.clone().or_else(|| self.load(LAST_RUN))
    }

    /// Keeps the recording of a panic. Only that of one of her own runs is stored.
    pub fn keep_fault(&mut self, recording: Recording, is_hers: bool) {
        if is_hers && self.fault.as_ref() != Some(&recording) {
            self.write(FAULT, &recording);
        }
        self.fault = Some(recording);
    }

    pub fn fault(&self) -> Option<Recording> {
        self.fault.clone().or_else(|| self.load(FAULT))
    }

    fn load(&self, file: &str) -> Option<Recording> {
        self.is_stored.then(|| storage::load(file))?
    }

    fn write<T: Stored + Clone + Send + 'static>(&self, file: &str, value: &T) {
        if self.is_stored {
            let value = value.clone();
            storage::save_later(file, move || value);
        }
    }
}
