//! Causeway's three files in the user folder.

use coven_causeway::annals::Annals;
use coven_causeway::{Recorder, Recording, SavedRun};
use coven_storage::Stored;

use super::tell;
use crate::content::Loaded;
use crate::storage;
use crate::wording::say;

const ANNALS: &str = "causeway.coven";
const RUN: &str = "causeway-run.coven";
const LAST_RUN: &str = "causeway-last.coven";

/// What is stored, as it was last read or written. The default is a new player's, and stores nothing.
#[derive(Default)]
pub struct Saves {
    annals: Annals,
    run: Option<SavedRun>,
    /// Only if it ended in this sitting. An earlier one is read when it is wanted.
    last_run: Option<Recording>,
    is_stored: bool,
}

impl Saves {
    /// Reads them, with what to tell the player of content that is gone.
    pub fn read(content: &Loaded) -> (Self, Vec<String>) {
        let mut annals: Annals = storage::load(ANNALS).unwrap_or_default();
        let dropped = annals.fit(&content.causeway).into_iter();
        let left_out = |id| {
            say(
                "Causeway no longer has \"{id}\", so its past runs and ghosts are left out.",
                &[("id", &id)],
            )
        };
        let mut notices: Vec<String> = dropped.map(left_out).collect();
        let resume = |saved| {
            Recorder::resume(content.causeway.clone(), saved).map_err(|error| error.to_string())
        };
        let (recorder, notice) = storage::load_with(RUN, resume).unzip();
        notices.extend(notice.flatten().as_ref().map(tell));
        let saves = Self {
            annals,
            run: recorder.as_ref().map(Recorder::saved),
            last_run: None,
            is_stored: true,
        };
        (saves, notices)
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

    /// The unfinished run, ready to go on under `content`.
    pub fn unfinished(&self, content: &Loaded) -> Option<Recorder> {
        let resumed = Recorder::resume(content.causeway.clone(), self.run.clone()?);
        resumed.ok().map(|(recorder, _)| recorder)
    }

    /// Stores the unfinished run, if it has moved on.
    pub fn keep_run(&mut self, recorder: &Recorder) {
        let saved = recorder.saved();
        if self.run.as_ref() != Some(&saved) {
            self.write(RUN, &saved);
            self.run = Some(saved);
        }
    }

    /// Removes the unfinished run, and keeps the recording of how it ended.
    pub fn end_run(&mut self, recording: Recording) {
        self.run = None;
        if self.is_stored {
            storage::remove::<SavedRun>(RUN);
        }
        self.write(LAST_RUN, &recording);
        self.last_run = Some(recording);
    }

    pub fn last_run(&self) -> Option<Recording> {
        let stored = || self.is_stored.then(|| storage::load(LAST_RUN))?;
        self.last_run.clone().or_else(stored)
    }

    fn write<T: Stored + Clone + Send + 'static>(&self, file: &str, value: &T) {
        if self.is_stored {
            let value = value.clone();
            storage::save_later(file, move || value);
        }
    }
}
