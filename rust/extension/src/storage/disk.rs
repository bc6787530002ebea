//! Storage where there are a disk and threads. Godot's own save does not sync before it renames.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use coven_storage::envelope::{EnvelopeError, Sealing, Stored};
use godot::classes::Os;
use godot::obj::Singleton;

use super::store::Folder;

pub struct UserFolder(pub(super) PathBuf);

impl UserFolder {
    pub fn of_player() -> Self {
        Self(Os::singleton().get_user_data_dir().to_string().into())
    }
}

impl Folder for UserFolder {
    fn read(&self, file: &str, limit: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut file = File::open(self.0.join(file))?.take(limit as u64);
        file.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.0.join(file);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        let mut file = File::create(path)?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    fn remove(&self, file: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(file))
    }

    fn has(&self, file: &str) -> bool {
        self.0.join(file).exists()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.0.join(folder)).into_iter().flatten();
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        names.collect()
    }
}

/// Saves to be made off the frame. Each has a thread, which first waits for the one before.
#[derive(Default)]
pub struct Errands {
    last: Option<JoinHandle<()>>,
}

impl Errands {
    pub fn add<T: Stored>(
        &mut self,
        make: impl FnOnce() -> T + Send + 'static,
        write: impl FnOnce(Result<Sealing, EnvelopeError>) + Send + 'static,
    ) {
        self.spawn(|| write(Sealing::begin(&make())));
    }

    pub fn repeat(&mut self, mut portion: impl FnMut() -> bool + Send + 'static) {
        self.spawn(move || while portion() {});
    }

    fn spawn(&mut self, errand: impl FnOnce() + Send + 'static) {
        let mut earlier = std::mem::take(self);
        self.last = Some(thread::spawn(move || {
            earlier.finish();
            errand();
        }));
    }

    /// The threads need nothing of the frame.
    pub fn work(&mut self) -> bool {
        false
    }

    pub fn finish(&mut self) {
        if let Some(thread) = self.last.take() {
            // A panic has been logged already, and has left the last save as it was.
            thread.join().ok();
        }
    }
}
