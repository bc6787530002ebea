//! A browser's database. A change is made at once to the page's copy of the files, and reaches the
//! database later, in a transaction that lands whole or not at all.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};

use super::{Backend, Durability};

/// What the web page does for a [`Browser`]. It has read every file before the game starts.
pub trait Page: Send {
    /// The names in its copy.
    fn names(&self) -> Vec<String>;
    /// A file of its copy.
    fn get(&self, name: &str) -> Option<Vec<u8>>;
    /// Puts a file in its copy.
    fn set(&mut self, name: &str, bytes: &[u8]);
    /// Gives a file of its copy another name.
    fn rename(&mut self, from: &str, to: &str);
    /// Takes a file from its copy.
    fn delete(&mut self, name: &str);
    /// Begins a transaction that makes these names in the database as they are in its copy.
    fn commit(&mut self, names: &BTreeSet<String>);
    /// How the latest transaction stands; before any, whether there is a database at all.
    fn durability(&self) -> Durability;
}

/// The files of a web page.
pub struct Browser<P> {
    page: P,
    files: BTreeSet<String>,
    /// Changed since the last commit.
    changed: BTreeSet<String>,
    /// Committed, and not known to have landed. Every commit carries them again, so that no later
    /// change can land without an earlier one.
    unconfirmed: BTreeSet<String>,
}

impl<P: Page> Browser<P> {
    /// It holds what `page` has read.
    pub fn new(page: P) -> Self {
        Self {
            files: page.names().into_iter().collect(),
            page,
            changed: BTreeSet::new(),
            unconfirmed: BTreeSet::new(),
        }
    }

    fn note_made(&mut self, file: &str) {
        self.files.insert(file.to_owned());
        self.changed.insert(file.to_owned());
    }

    fn note_gone(&mut self, file: &str) -> io::Result<()> {
        let gone = self.files.take(file).ok_or(ErrorKind::NotFound)?;
        self.changed.insert(gone);
        Ok(())
    }
}

impl<P: Page> Backend for Browser<P> {
    fn read(&self, file: &str, limit: usize) -> io::Result<Vec<u8>> {
        let mut bytes = self.page.get(file).ok_or(ErrorKind::NotFound)?;
        bytes.truncate(limit);
        Ok(bytes)
    }

    fn write(&mut self, file: &str, bytes: &[u8]) -> io::Result<()> {
        self.note_made(file);
        self.page.set(file, bytes);
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.note_gone(from)?;
        self.note_made(to);
        self.page.rename(from, to);
        Ok(())
    }

    fn remove(&mut self, file: &str) -> io::Result<()> {
        self.note_gone(file)?;
        self.page.delete(file);
        Ok(())
    }

    fn has(&self, file: &str) -> bool {
        self.files.contains(file)
    }

    fn files(&self) -> io::Result<Vec<String>> {
        Ok(self.files.iter().cloned().collect())
    }

    fn commit(&mut self) {
        let has_failed = matches!(self.durability(), Durability::Failed(_));
        if has_failed || !self.changed.is_empty() {
            self.unconfirmed.append(&mut self.changed);
            self.page.commit(&self.unconfirmed);
        }
    }

    fn durability(&mut self) -> Durability {
        let durability = self.page.durability();
        if durability == Durability::Saved {
            self.unconfirmed.clear();
        }
        durability
    }
}
