//! Storage in a browser, where there are no threads and only Godot's file calls reach IndexedDB.

use std::collections::VecDeque;
use std::io::{self, Read, Write};

use coven_storage::envelope::{EnvelopeError, Sealing, Stored};
use godot::classes::file_access::ModeFlags;
use godot::classes::{DirAccess, Engine, FileAccess};
use godot::global::Error;
use godot::prelude::*;
use godot::tools::GFile;

use super::store::Folder;

pub struct UserFolder;

impl UserFolder {
    pub fn of_player() -> Self {
        Self
    }

    fn existing(&self, file: &str) -> io::Result<String> {
        let found = self.has(file).then(|| path(file));
        found.ok_or(io::ErrorKind::NotFound.into())
    }
}

fn path(file: &str) -> String {
    format!("user://{file}")
}

/// Has Godot pass a change on to IndexedDB, which takes a frame's changes whole or not at all.
fn synced(outcome: Error) -> io::Result<()> {
    // gdext generates no class for the bridge, so it is called by name.
    if let Some(mut bridge) = Engine::singleton().get_singleton("JavaScriptBridge") {
        bridge.call("force_fs_sync", &[]);
    }
    match outcome {
        Error::OK => Ok(()),
        error => Err(io::Error::other(format!("{error:?}"))),
    }
}

impl Folder for UserFolder {
    fn read(&self, file: &str, limit: usize) -> io::Result<Vec<u8>> {
        let mut file = GFile::open(&self.existing(file)?, ModeFlags::READ)?;
        let mut bytes = vec![0; file.length().min(limit as u64) as usize];
        file.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        if let Some((folder, _)) = file.rsplit_once('/') {
            synced(DirAccess::make_dir_recursive_absolute(&path(folder)))?;
        }
        GFile::open(&path(file), ModeFlags::WRITE)?.write_all(bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        synced(DirAccess::rename_absolute(&self.existing(from)?, &path(to)))
    }

    fn remove(&self, file: &str) -> io::Result<()> {
        synced(DirAccess::remove_absolute(&self.existing(file)?))
    }

    fn has(&self, file: &str) -> bool {
        FileAccess::file_exists(&path(file))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let files = DirAccess::open(&path(folder)).map(|folder| folder.get_files());
        let files = files.unwrap_or_default();
        files.as_slice().iter().map(GString::to_string).collect()
    }
}

/// A frame's share of a save, which gives the next share if there is one.
struct Share(Box<dyn FnOnce() -> Option<Share>>);

fn then(share: impl FnOnce() -> Option<Share> + 'static) -> Option<Share> {
    Some(Share(Box::new(share)))
}

fn pack(
    mut sealing: Result<Sealing, EnvelopeError>,
    write: impl FnOnce(Result<Sealing, EnvelopeError>) + 'static,
) -> Option<Share> {
    then(move || {
        if sealing.as_mut().is_ok_and(Sealing::advance) {
            return pack(sealing, write);
        }
        write(sealing);
        None
    })
}

fn repeat(mut portion: impl FnMut() -> bool + 'static) -> Option<Share> {
    then(move || portion().then(|| repeat(portion)).flatten())
}

/// Saves to be spread over frames: one to make the value, one for its JSON, and several to pack it.
#[derive(Default)]
pub struct Errands {
    waiting: VecDeque<Share>,
}

impl Errands {
    pub fn add<T: Stored + 'static>(
        &mut self,
        make: impl FnOnce() -> T + 'static,
        write: impl FnOnce(Result<Sealing, EnvelopeError>) + 'static,
    ) {
        self.waiting.extend(then(move || {
            let value = make();
            then(move || pack(Sealing::begin(&value), write))
        }));
    }

    pub fn repeat(&mut self, portion: impl FnMut() -> bool + 'static) {
        self.waiting.extend(repeat(portion));
    }

    pub fn work(&mut self) -> bool {
        if let Some(next) = self.waiting.pop_front().and_then(|share| share.0()) {
            self.waiting.push_front(next);
        }
        !self.waiting.is_empty()
    }

    pub fn finish(&mut self) {
        while self.work() {}
    }
}
