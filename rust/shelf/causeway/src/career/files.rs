//! Causeway's files in the player's folder.

use coven_shelf_kit::{Disk, Kept, Slot};

use crate::annals::Annals;
use crate::{Recording, SavedRun, Setup, WholeConfig};

const ANNALS: &str = "causeway.coven";
const LAST_RUN: &str = "causeway-last.coven";
const PANIC: &str = "causeway-fault.coven";

/// Where an unfinished run is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunSlot {
    /// Any but a daily.
    Ordinary,
    /// Today's, or an earlier day's.
    Daily,
    /// The last run that was given up, so that this can be undone.
    GivenUp,
}

impl RunSlot {
    const ALL: [Self; 3] = [Self::Ordinary, Self::Daily, Self::GivenUp];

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

pub(super) struct Files<D> {
    disk: D,
    pub annals: Kept<Annals, D>,
    /// Each just as it was saved, whatever the config now lacks.
    runs: [Slot<SavedRun, D>; RunSlot::ALL.len()],
    /// Whether the ordinary run's file holds the daily, as it could in version 1. It is left there
    /// until either run replaces it, so that a write that fails cannot lose it.
    is_daily_misfiled: bool,
    /// These two are read only when they are wanted.
    pub last_run: Slot<Recording, D>,
    pub panic: Slot<Recording, D>,
}

impl<D: Disk> Files<D> {
    pub fn read(disk: D, config: &WholeConfig) -> Self {
        let accept = |saved: SavedRun| match saved.snapshot().preview(config.rules.clone()) {
            Ok(_) => Ok(saved),
            Err(error) => Err(error.to_string()),
        };
        let [mut ordinary, daily, given_up] =
            RunSlot::ALL.map(|slot| disk.load(slot.file(), accept));
        let misfiled =
            ordinary.take_if(|run| RunSlot::of(run.snapshot().setup()) == RunSlot::Daily);
        let is_daily_misfiled = misfiled.is_some();
        let mut runs = [ordinary, daily.or(misfiled), given_up];
        Self {
            annals: Kept::open(disk.clone(), ANNALS),
            runs: RunSlot::ALL
                .map(|slot| Slot::holding(disk.clone(), slot.file(), runs[slot as usize].take())),
            is_daily_misfiled,
            last_run: Slot::holding(disk.clone(), LAST_RUN, None),
            panic: Slot::holding(disk.clone(), PANIC, None),
            disk,
        }
    }

    pub fn run(&self, slot: RunSlot) -> Option<&SavedRun> {
        self.runs[slot as usize].get()
    }

    pub fn keep_run(&mut self, slot: RunSlot, saved: SavedRun) {
        if slot == RunSlot::Ordinary
            && std::mem::take(&mut self.is_daily_misfiled)
            && let Some(daily) = self.run(RunSlot::Daily)
        {
            self.disk.save(RunSlot::Daily.file(), daily.clone());
        }
        self.runs[slot as usize].keep(saved);
    }

    pub fn remove_run(&mut self, slot: RunSlot) {
        if slot == RunSlot::Daily && std::mem::take(&mut self.is_daily_misfiled) {
            self.runs[RunSlot::Ordinary as usize].empty();
        }
        self.runs[slot as usize].empty();
    }

    pub fn last_run(&self) -> Option<Recording> {
        self.last_run
            .get()
            .cloned()
            .or_else(|| self.disk.load(LAST_RUN, Ok))
    }

    pub fn panic(&self) -> Option<Recording> {
        self.panic
            .get()
            .cloned()
            .or_else(|| self.disk.load(PANIC, Ok))
    }
}
