//! Places to keep files. A file's name may hold folders, parted by `/`.

mod browser;
mod folder;
mod memory;

use std::io;

pub use browser::{Browser, Page};
pub use folder::Folder;
pub use memory::Memory;

/// Whether what has been saved would outlast a power cut.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Durability {
    /// All of it would.
    Saved,
    /// Some is still on its way.
    Saving,
    /// Some could not be written, for this reason, and is only in memory.
    Failed(String),
}

/// Somewhere to keep files. A missing file is [`io::ErrorKind::NotFound`].
pub trait Backend: Send {
    /// At most the first `limit` bytes of a file.
    fn read(&self, file: &str, limit: usize) -> io::Result<Vec<u8>>;
    /// Makes or replaces a file. A crash may leave any part of it.
    fn write(&mut self, file: &str, bytes: &[u8]) -> io::Result<()>;
    /// Replaces `to`, whole or not at all.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;
    /// Removes a file.
    fn remove(&mut self, file: &str) -> io::Result<()>;
    /// Whether there is such a file.
    fn has(&self, file: &str) -> bool;
    /// Every file, in any folder.
    fn files(&self) -> io::Result<Vec<String>>;

    /// Starts to make the changes so far durable, unless each was as it was made.
    fn commit(&mut self) {}

    /// How the committed changes stand.
    fn durability(&mut self) -> Durability {
        Durability::Saved
    }
}

/// For a change that has nothing to do if its file is not there.
pub(crate) fn unless_missing(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other,
    }
}
