//! Typed values by name, such as `profile.coven` or `recordings/12.coven`, kept so that none is lost.

mod reading;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem, StorageFull};

use crate::backend::{Backend, Durability};
use crate::envelope::{self, EnvelopeError, Stored, Unpacked};
use crate::swap::{self, Incoming};
use crate::trouble::{Trouble, Troubles};
use crate::{Backup, generations};
use reading::{Found, Reader};

/// No stored file has this name, so one that a crash leaves is never listed or backed up.
const TRIAL: &str = "trial-write";

/// The player's files. It changes nothing until it is made the writer.
///
/// What cannot be written is held in memory, where loads and backups find it, and is tried again.
pub struct Store {
    backend: Box<dyn Backend>,
    is_writer: bool,
    /// Why nothing may be written: a swap of all the files has stopped half way.
    jam: Option<String>,
    /// Names whose files could not be loaded, and may yet be whole. The game has gone on without
    /// them, so what it saves must not take their place.
    guarded: BTreeMap<String, String>,
    unsaved: BTreeMap<String, Unsaved>,
    /// Hashes of the files of each name that are known to be whole.
    whole: BTreeMap<String, [u64; 2]>,
    troubles: Troubles,
}

/// What a store needs to know of a [`Stored`] type once the value is bytes.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    name: &'static str,
    limit: usize,
    check: fn(&Unpacked, &[u8]) -> Result<(), EnvelopeError>,
}

impl Kind {
    pub fn of<T: Stored>() -> Self {
        Self {
            name: T::KIND,
            limit: T::LIMIT,
            check: |file, _| file.open::<T>().map(drop),
        }
    }
}

/// What is to become of a name.
pub(crate) enum Change {
    Write(Vec<u8>),
    Remove,
    /// Its value could not be sealed. The last one that could still stands.
    Refused(EnvelopeError),
}

struct Unsaved {
    kind: Kind,
    change: Change,
    why: String,
}

impl Store {
    /// A store that only reads.
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self {
            backend: Box::new(backend),
            is_writer: false,
            jam: None,
            guarded: BTreeMap::new(),
            unsaved: BTreeMap::new(),
            whole: BTreeMap::new(),
            troubles: Troubles::default(),
        }
    }

    /// Makes it the writer, which the caller must have the lock to be. It forgets all that it knew,
    /// since another may have written meanwhile.
    pub fn begin_writing(&mut self) {
        self.is_writer = true;
        self.guarded.clear();
        self.unsaved.clear();
        self.jam = swap::finish(&mut *self.backend)
            .err()
            .map(|error| error.to_string());
        self.backend.commit();
    }

    /// From now on it only reads, and whatever is saved is dropped.
    pub fn stop_writing(&mut self) {
        self.is_writer = false;
    }

    /// Whether it is the writer.
    pub fn is_writer(&self) -> bool {
        self.is_writer
    }

    /// Writes a byte and removes it, to learn whether saving will work before anything is at stake.
    pub fn try_writing(&mut self) -> io::Result<()> {
        self.ensure_writable().map_err(io::Error::other)?;
        let written = self.backend.write(TRIAL, &[0]);
        written.and(self.backend.remove(TRIAL))
    }

    /// What was last saved as `name`; the one before, if that is damaged; otherwise nothing.
    ///
    /// A file that `accept` refuses counts as damaged, for the reason that it gives.
    pub fn load<T: Stored, U>(
        &mut self,
        name: &str,
        accept: impl Fn(T) -> Result<U, String>,
    ) -> Option<U> {
        self.load_as(name, T::KIND, T::LIMIT, |file, _| {
            accept(file.open()?).map_err(EnvelopeError::Damaged)
        })
    }

    /// The bytes of the file that `load` would open as a `T`, in whichever version they were written.
    pub fn load_bytes<T: Stored>(&mut self, name: &str) -> Option<Vec<u8>> {
        self.load_as(name, T::KIND, T::LIMIT, |file, bytes| {
            file.open::<T>().map(|_| bytes.to_vec())
        })
    }

    /// As `load`, for a file of any kind of at most `limit` bytes.
    pub fn load_any<U>(
        &mut self,
        name: &str,
        limit: usize,
        open: impl Fn(&Unpacked) -> Result<U, EnvelopeError>,
    ) -> Option<U> {
        self.load_as(name, "file", limit, |file, _| open(file))
    }

    /// Replaces `name` whole or not at all, and keeps the one before.
    pub fn save<T: Stored>(&mut self, name: &str, value: &T) {
        let change = envelope::seal(value).map_or_else(Change::Refused, Change::Write);
        self.change(name, Kind::of::<T>(), change);
    }

    /// Removes `name` and the one before it, unless a newer version wrote them.
    ///
    /// It waits for any write that has failed, which may hold what is to take their place.
    pub fn remove<T: Stored>(&mut self, name: &str) {
        let failed = self.awaiting_retry().find(|(other, _)| *other != name);
        match failed.filter(|_| self.is_writer) {
            Some((_, failed)) => {
                self.hold(name, Kind::of::<T>(), Change::Remove, failed.why.clone())
            }
            None => self.change(name, Kind::of::<T>(), Change::Remove),
        }
    }

    /// Gives what `from` holds the name `to`. With nothing there, it does nothing.
    pub fn rename<T: Stored>(&mut self, from: &str, to: &str) {
        let kind = Kind::of::<T>();
        let as_it_is = |file: &Unpacked, bytes: &[u8]| match file.version() {
            version if version > T::VERSION => Err(EnvelopeError::Newer(version)),
            _ => Ok(bytes.to_vec()),
        };
        let Some(bytes) = self.load_as(from, T::KIND, T::LIMIT, as_it_is) else {
            return;
        };
        // A move needs no room, so a full disk cannot leave `from` there to be written over.
        if self.may_move(from, to, kind)
            && generations::rename(&mut *self.backend, from, to).is_ok()
        {
            return self.backend.commit();
        }
        self.change(to, kind, Change::Write(bytes));
        match self.unsaved.get(to) {
            // The only durable copy stays until there is another.
            Some(Unsaved { why, .. }) => self.hold(from, kind, Change::Remove, why.clone()),
            None => self.remove::<T>(from),
        }
    }

    /// The sorted names that start with `prefix`, such as `recordings/`.
    pub fn list(&self, prefix: &str) -> io::Result<Vec<String>> {
        let files = self.backend.files()?;
        let names = files.iter().map(|file| generations::name_of(file));
        let names: BTreeSet<&str> = names
            .chain(self.unsaved.keys().map(String::as_str))
            .filter(|name| name.starts_with(prefix) && Backup::may_hold(name))
            .filter(|name| !matches!(self.unsaved_change(name), Some(Change::Remove)))
            .collect();
        Ok(names.into_iter().map(String::from).collect())
    }

    /// Tries again to write whatever could not be.
    pub fn retry(&mut self) {
        if !self.is_writer {
            return;
        }
        let (removals, writes): (Vec<_>, Vec<_>) = std::mem::take(&mut self.unsaved)
            .into_iter()
            .partition(|(_, unsaved)| matches!(unsaved.change, Change::Remove));
        for (name, Unsaved { kind, change, .. }) in writes {
            self.change(&name, kind, change);
        }
        // A removal may be the second half of a rename, whose first half must have landed.
        let has_caught_up = self.unsaved.is_empty();
        for (name, unsaved) in removals {
            match has_caught_up {
                true => self.change(&name, unsaved.kind, unsaved.change),
                false => drop(self.unsaved.insert(name, unsaved)),
            }
        }
        self.backend.commit();
    }

    /// Whether all that has been saved would outlast a power cut.
    pub fn durability(&mut self) -> Durability {
        match self.unsaved.values().next() {
            Some(unsaved) => Durability::Failed(unsaved.why.clone()),
            None => self.backend.durability(),
        }
    }

    /// What has gone wrong in reading since this was last asked.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.troubles.take()
    }

    /// Every file as it stands, whether or not it could be written.
    pub fn back_up(&mut self) -> io::Result<Backup> {
        let mut backup = Backup::default();
        for name in self.list("")? {
            // She may have put an earlier backup among them.
            let found = self.load_as(&name, "file", Backup::LIMIT, |file, bytes| {
                Ok((file.kind() != Backup::KIND).then(|| bytes.to_vec()))
            });
            match (found, self.guarded.get(&name)) {
                (Some(Some(bytes)), _) => backup.add(&name, &bytes),
                (None, Some(why)) => return Err(io::Error::other(why.clone())),
                (Some(None), _) | (None, None) => {}
            }
        }
        Ok(backup)
    }

    /// Puts `incoming` in place of all the files, which are kept as a replaced set. The set's id
    /// is `now`, unless that is taken. A crash leaves the one or the other, once writing begins again.
    ///
    /// If it succeeds the swap will happen, but read nothing until [`Self::finish_swap`] does too.
    pub fn swap(&mut self, incoming: Incoming, now: u64) -> io::Result<()> {
        self.retry();
        if let Some((_, unsaved)) = self.awaiting_retry().next() {
            return Err(io::Error::other(unsaved.why.clone()));
        }
        self.ensure_writable().map_err(io::Error::other)?;
        let begun = swap::begin(&mut *self.backend, incoming, now);
        if begun.is_ok() {
            self.begin_writing();
        }
        self.backend.commit();
        begun
    }

    /// Goes on with any swap that has stopped half way, or gives why it cannot.
    pub fn finish_swap(&mut self) -> Result<(), String> {
        if self.is_writer && self.jam.is_some() {
            self.begin_writing();
        }
        self.jam.clone().map_or(Ok(()), Err)
    }

    /// The ids of the sets that swaps have replaced, newest first.
    pub fn replaced_sets(&self) -> io::Result<Vec<u64>> {
        swap::replaced_sets(&*self.backend)
    }

    /// Removes a replaced set for good.
    pub fn remove_replaced_set(&mut self, id: u64) -> io::Result<()> {
        self.ensure_writable().map_err(io::Error::other)?;
        let removed = swap::remove_set(&mut *self.backend, id);
        self.backend.commit();
        removed
    }

    pub(crate) fn change(&mut self, name: &str, kind: Kind, change: Change) {
        if !self.is_writer {
            return;
        }
        match self.apply(name, kind, &change) {
            Ok(()) => {
                self.unsaved.remove(name);
                self.troubles.forget(name);
            }
            Err(why) => self.hold(name, kind, change, why),
        }
        self.backend.commit();
    }

    /// The changes that may yet be made. What stands in for a guarded file can never be written.
    fn awaiting_retry(&self) -> impl Iterator<Item = (&String, &Unsaved)> {
        let unsaved = self.unsaved.iter();
        unsaved.filter(|(name, _)| !self.guarded.contains_key(*name))
    }

    /// Whether the files are all that there is to either name, and `to` has none.
    fn may_move(&mut self, from: &str, to: &str, kind: Kind) -> bool {
        let is_written = |name| !self.unsaved.contains_key(name);
        let is_taken = generations::of(to).iter().any(|it| self.backend.has(it));
        is_written(from)
            && is_written(to)
            && !is_taken
            && self.ensure_writable().is_ok()
            && self.make_way(from, kind).is_ok()
    }

    fn hold(&mut self, name: &str, kind: Kind, change: Change, why: String) {
        let unsaved = Unsaved { kind, change, why };
        self.unsaved.insert(name.to_owned(), unsaved);
    }

    fn apply(&mut self, name: &str, kind: Kind, change: &Change) -> Result<(), String> {
        self.ensure_writable()?;
        self.make_way(name, kind)?;
        let applied = match change {
            Change::Refused(error) => return Err(format!("the {}: {error}", kind.name)),
            Change::Remove => generations::remove(&mut *self.backend, name),
            Change::Write(bytes) => {
                let known = self.whole.entry(name.to_owned()).or_default();
                *known = [hash(bytes), known[0]];
                generations::replace(&mut *self.backend, name, bytes)
            }
        };
        // She is told it, and the usual causes read better without the system's number.
        applied.map_err(|error| match error.kind() {
            kind @ (PermissionDenied | ReadOnlyFilesystem | StorageFull) => kind.to_string(),
            _ => error.to_string(),
        })
    }

    fn ensure_writable(&self) -> Result<(), String> {
        match &self.jam {
            Some(why) => Err(why.clone()),
            None if self.is_writer => Ok(()),
            None => Err("the game is open elsewhere".to_owned()),
        }
    }

    /// Sets aside whatever is damaged. It fails if what is left has to be left alone.
    fn make_way(&mut self, name: &str, kind: Kind) -> Result<(), String> {
        if let Some(why) = self.guarded.get(name) {
            return Err(why.clone());
        }
        let known = self.whole.get(name).copied().unwrap_or_default();
        for file in generations::of(name) {
            let recall = |bytes: &[u8]| known.contains(&hash(bytes)).then_some(());
            match self
                .reader(kind.name, kind.limit)
                .examine(&file, recall, kind.check)
            {
                Found::Newer(why) | Found::Unreadable(why) => return Err(why),
                Found::Nothing if self.backend.has(&file) => {
                    return Err(format!("{file} is in the way"));
                }
                Found::Nothing | Found::Whole(()) | Found::Damaged => {}
            }
        }
        Ok(())
    }

    fn load_as<U>(
        &mut self,
        name: &str,
        kind: &'static str,
        limit: usize,
        open: impl Fn(&Unpacked, &[u8]) -> Result<U, EnvelopeError>,
    ) -> Option<U> {
        match self.unsaved_change(name) {
            Some(Change::Write(bytes)) => {
                return open(&Unpacked::read(&bytes[..], limit).ok()?, bytes).ok();
            }
            Some(Change::Remove) => return None,
            Some(Change::Refused(_)) | None => {}
        }
        let (value, guard) = self.reader(kind, limit).newest(name, open);
        self.guarded.extend(guard.map(|why| (name.to_owned(), why)));
        self.backend.commit();
        value
    }

    fn unsaved_change(&self, name: &str) -> Option<&Change> {
        self.unsaved.get(name).map(|unsaved| &unsaved.change)
    }

    fn reader(&mut self, kind: &'static str, limit: usize) -> Reader<'_> {
        Reader {
            may_tidy: self.ensure_writable().is_ok(),
            backend: &mut *self.backend,
            troubles: &mut self.troubles,
            kind,
            limit,
        }
    }
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
