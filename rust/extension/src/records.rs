//! What the game remembers between nights.

use std::io;

use coven_core::envelope::{self, EnvelopeError, Stored};
use godot::prelude::*;
use serde::{Deserialize, Serialize};

use crate::night::Night;
use crate::storage;

const FILE: &str = "records.coven";
const LAST_NIGHT: &str = "last-night.coven";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Tally {
    nights: u32,
    dawns: u32,
    best_wave: u32,
    longest_seconds: u32,
}

impl Stored for Tally {
    const KIND: &'static str = "set of records";
    const VERSION: u32 = 1;
}

/// The player's records, and the recording of their last night.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Records {
    tally: Tally,
    /// A file that this build cannot read is never written over.
    is_writable: bool,
    /// What the player should be told about their files; empty if all is well.
    #[var(no_set)]
    notice: GString,
}

#[godot_api]
impl Records {
    /// Reads them from the user folder.
    #[func]
    fn open() -> Gd<Self> {
        let mut records = Self {
            tally: Tally::default(),
            is_writable: true,
            notice: GString::new(),
        };
        let found = records
            .read(FILE)
            .or_else(|| records.read(&storage::previous(FILE)));
        records.tally = found.unwrap_or_default();
        Gd::from_object(records)
    }

    /// How many nights have been begun.
    #[func]
    fn nights(&self) -> u32 {
        self.tally.nights
    }

    /// The furthest wave that a ranked night has reached.
    #[func]
    fn best_wave(&self) -> u32 {
        self.tally.best_wave
    }

    /// Counts a night as begun.
    #[func]
    fn count_night(&mut self) {
        self.tally.nights += 1;
        self.write_tally();
    }

    /// Counts a dawn, if the night is ranked.
    #[func]
    fn count_dawn(&mut self, night: Gd<Night>) {
        self.tally.dawns += u32::from(night.bind().is_ranked());
        self.keep(night);
    }

    /// Stores the night's recording so far, and any record that it has set.
    #[func]
    fn keep(&mut self, night: Gd<Night>) {
        let night = night.bind();
        self.write(
            LAST_NIGHT,
            &envelope::seal(&night.playthrough().recording()),
        );
        if night.is_ranked() {
            let rules = night.rules();
            let seconds = rules.party().over_at().unwrap_or(rules.clock().seconds());
            self.tally.best_wave = self.tally.best_wave.max(rules.party().wave());
            self.tally.longest_seconds = self.tally.longest_seconds.max(seconds as u32);
            self.write_tally();
        }
    }

    fn read(&mut self, name: &str) -> Option<Tally> {
        let cause = match storage::read(name).map(envelope::open) {
            Ok(Ok(tally)) => return Some(tally),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return None,
            Ok(Err(error @ EnvelopeError::Damaged(_))) if storage::set_aside(name).is_ok() => {
                format!("{error}. It is kept as {name}.damaged")
            }
            Ok(Err(error)) => self.leave_alone(error),
            Err(error) => self.leave_alone(error),
        };
        self.notice = GString::from(&format!("Your records in {name} cannot be read: {cause}."));
        None
    }

    fn leave_alone(&mut self, cause: impl ToString) -> String {
        self.is_writable = false;
        cause.to_string()
    }

    fn write_tally(&mut self) {
        if self.is_writable {
            self.write(FILE, &envelope::seal(&self.tally));
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) {
        if let Err(error) = storage::write(name, bytes) {
            self.notice = GString::from(&format!("{name} cannot be saved: {error}."));
        }
    }
}
