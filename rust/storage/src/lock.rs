//! One writer to a folder. Both signals are the system's file locks, so a crash leaves neither.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

/// Held by the copy that may write.
const WRITER: &str = "writer.lock";
/// Held by a copy that wants to take over.
const WANTED: &str = "wanted.lock";

/// One copy's part in deciding who writes to a folder.
pub struct FolderLock {
    folder: PathBuf,
    writer: Option<File>,
    wanted: Option<File>,
    /// It is the writer only because no lock could be had.
    is_unguarded: bool,
}

enum Attempt {
    Locked(File),
    Taken,
    /// The folder cannot be written, or its file system has no locks.
    Impossible,
}

impl FolderLock {
    /// It holds nothing yet.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
            writer: None,
            wanted: None,
            is_unguarded: false,
        }
    }

    /// Becomes the writer. False if another copy is. Where no lock can be had, the game plays on.
    pub fn claim(&mut self) -> bool {
        if self.writer.is_none() {
            match self.attempt(WRITER) {
                Attempt::Locked(file) => self.writer = Some(file),
                Attempt::Taken => return false,
                Attempt::Impossible => {}
            }
        }
        (self.wanted, self.is_unguarded) = (None, self.writer.is_none());
        true
    }

    /// A writer that could have no lock tries again. True if another copy has taken it first.
    pub fn is_lost(&mut self) -> bool {
        self.is_unguarded && !self.claim()
    }

    /// Asks the writer to stand down. Call it and [`Self::claim`] until that succeeds.
    pub fn ask(&mut self) {
        if self.wanted.is_none()
            && let Attempt::Locked(file) = self.attempt(WANTED)
        {
            self.wanted = Some(file);
        }
    }

    /// Whether this copy is the writer, and another has asked it to stand down.
    pub fn is_wanted(&self) -> bool {
        self.writer.is_some() && matches!(self.attempt(WANTED), Attempt::Taken)
    }

    /// Stops being the writer, or asking to be.
    pub fn release(&mut self) {
        (self.writer, self.wanted, self.is_unguarded) = (None, None, false);
    }

    fn attempt(&self, name: &str) -> Attempt {
        let path = self.folder.join(name);
        let writable = fs::create_dir_all(&self.folder).and_then(|()| {
            File::options()
                .append(true)
                .read(true)
                .create(true)
                .open(&path)
        });
        // A local lock needs no right to write, so a read-only folder that has the file is guarded.
        let file = writable.or_else(|_| File::open(&path));
        let Ok(file) = file else {
            return Attempt::Impossible;
        };
        match file.try_lock() {
            Ok(()) => Attempt::Locked(file),
            Err(TryLockError::WouldBlock) => Attempt::Taken,
            Err(TryLockError::Error(_)) => Attempt::Impossible,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn two_copies() -> (tempfile::TempDir, FolderLock, FolderLock) {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] = [(); 2].map(|()| FolderLock::new(folder.path().join("new")));
        (folder, first, second)
    }

    #[test]
    fn the_second_copy_writes_only_once_the_first_has_stood_down() {
        let (_folder, mut first, mut second) = two_copies();
        assert!(first.claim() && first.claim());
        assert!(!second.claim() && !first.is_wanted());
        second.ask();
        assert!(first.is_wanted() && !second.claim());
        first.release();
        assert!(second.claim() && !second.is_wanted());
        assert!(!first.claim());
    }

    #[test]
    fn once_a_lock_can_be_had_only_one_copy_keeps_writing() {
        let (folder, mut first, mut second) = two_copies();
        let obstacle = folder.path().join("new");
        fs::write(&obstacle, "").unwrap();
        assert!(first.claim() && second.claim());
        assert!(!first.is_lost() && !second.is_lost());
        fs::remove_file(obstacle).unwrap();
        assert!(!first.is_lost() && second.is_lost());
        second.release();
        assert!(!second.is_lost());
    }

    #[test]
    fn a_copy_that_has_gone_neither_holds_nor_asks() {
        let (folder, mut first, mut second) = two_copies();
        assert!(first.claim());
        second.ask();
        drop(second);
        assert!(!first.is_wanted());
        drop(first);
        assert!(FolderLock::new(folder.path().join("new")).claim());
    }
}
