//! The `BackupFile` and `ReplacedFiles` classes: all the player's files at once.
//!
//! Whatever replaces them gives why it could not, or nothing. Close every screen before it, and
//! read every file afresh after it.

use coven_profile::{Measure, Profile};
use coven_saves::settings;
use coven_storage::{Backup, Incoming, Stored, envelope, replaced_name};
use godot::prelude::*;

use super::{load, now, with_store};

/// One file with everything that a player keeps.
#[derive(Default, GodotClass)]
#[class(no_init)]
pub struct BackupFile {
    backup: Backup,
    /// The file to hand over, if it was made here.
    #[var(no_set)]
    bytes: PackedByteArray,
    /// Why it could not be made or read; empty if it could.
    #[var(no_set)]
    problem: GString,
}

#[godot_api]
impl BackupFile {
    /// The most bytes that it may hold, packed or unpacked.
    #[constant]
    const SIZE_LIMIT: i64 = Backup::LIMIT as i64;

    /// Of her files as they stand, with any that could not be written.
    #[func]
    fn make() -> Gd<Self> {
        let make = || {
            let backup = with_store(|store| store.back_up())?;
            let bytes = envelope::seal(&backup)?.into();
            Ok(Self {
                backup,
                bytes,
                ..Self::default()
            })
        };
        Self::wrap(make())
    }

    /// Reads one that she has picked.
    #[func]
    fn read(bytes: PackedByteArray) -> Gd<Self> {
        let read = envelope::open(bytes.as_slice()).map(|backup| Self {
            backup,
            ..Self::default()
        });
        Self::wrap(read.map_err(Into::into))
    }

    /// How many nights its profile has played, which tells one backup from another.
    #[func]
    fn nights(&self) -> u32 {
        let file = self
            .backup
            .files()
            .find(|(name, _)| *name == coven_profile::FILE);
        nights_of(file.and_then(|(_, bytes)| envelope::open(bytes).ok()))
    }

    /// Puts its files in place of hers, which are kept as `ReplacedFiles`.
    #[func]
    fn restore(&self) -> String {
        match self.problem.is_empty() {
            true => swap(Incoming::Backup(self.backup.clone())),
            false => self.problem.to_string(),
        }
    }

    /// The same with a new player's files. Her settings stay, since she may need them to play.
    #[func]
    fn start_afresh() -> String {
        match with_store(|store| store.back_up()) {
            Ok(hers) => swap(Incoming::Backup(hers.only(&[settings::FILE]))),
            Err(error) => error.to_string(),
        }
    }

    fn wrap(outcome: Result<Self, Box<dyn std::error::Error>>) -> Gd<Self> {
        Gd::from_object(outcome.unwrap_or_else(|error| Self {
            problem: GString::from(&error.to_string()),
            ..Self::default()
        }))
    }
}

/// All her files as they were before a restore or a fresh start.
#[derive(GodotClass)]
#[class(no_init)]
pub struct ReplacedFiles {
    id: u64,
}

#[godot_api]
impl ReplacedFiles {
    /// Newest first.
    #[func]
    fn all() -> Array<Gd<Self>> {
        let ids = with_store(|store| store.replaced_sets()).unwrap_or_default();
        let sets = ids.into_iter().map(|id| Gd::from_object(Self { id }));
        sets.collect()
    }

    /// When they were replaced, in Unix seconds.
    #[func]
    fn replaced_at(&self) -> i64 {
        (self.id / 1000) as i64
    }

    /// How many nights their profile has played.
    #[func]
    fn nights(&self) -> u32 {
        nights_of(load(&replaced_name(self.id, coven_profile::FILE)))
    }

    /// Puts them in place of the present ones, which are kept in turn.
    #[func]
    fn bring_back(&self) -> String {
        swap(Incoming::Replaced(self.id))
    }

    /// Removes them for good.
    #[func]
    fn delete(&self) -> String {
        problem(with_store(|store| store.remove_replaced_set(self.id)))
    }
}

fn nights_of(profile: Option<Profile>) -> u32 {
    profile.map_or(0, |profile| profile.measure(Measure::Nights))
}

fn swap(incoming: Incoming) -> String {
    let now = now();
    problem(with_store(|store| store.swap(incoming, now)))
}

fn problem(outcome: std::io::Result<()>) -> String {
    outcome.err().map(|why| why.to_string()).unwrap_or_default()
}
