//! Files in memory, for tests. Any write can be made to fail.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use super::Backend;

/// A handle on some files. Its clones share them, so a test can keep one and give one to a store.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    files: BTreeMap<String, Vec<u8>>,
    steps_left: Option<usize>,
    steps_taken: usize,
    is_unreadable: bool,
}

impl Memory {
    /// Lets that many steps succeed and fails every one after, or with `None`, fails none.
    ///
    /// A rename is a step, a removal is one, and so is each byte that is written.
    pub fn fail_after(&self, steps: Option<usize>) {
        self.state().steps_left = steps;
    }

    /// Has every read fail, or succeed again.
    pub fn fail_reads(&self, is_unreadable: bool) {
        self.state().is_unreadable = is_unreadable;
    }

    /// How many steps have succeeded.
    pub fn steps_taken(&self) -> usize {
        self.state().steps_taken
    }

    /// A copy of every file.
    pub fn contents(&self) -> BTreeMap<String, Vec<u8>> {
        self.state().files.clone()
    }

    /// Makes or replaces a file behind the store's back.
    pub fn put(&self, file: &str, bytes: &[u8]) {
        self.state().files.insert(file.into(), bytes.into());
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("nothing panics while it is held")
    }
}

impl State {
    /// Takes as many of `wanted` steps as are left.
    fn take_steps(&mut self, wanted: usize) -> usize {
        let taken = self.steps_left.map_or(wanted, |left| left.min(wanted));
        self.steps_left = self.steps_left.map(|left| left - taken);
        self.steps_taken += taken;
        taken
    }

    fn take_file(&mut self, file: &str) -> io::Result<Vec<u8>> {
        if self.files.contains_key(file) && self.take_steps(1) == 0 {
            return Err(ErrorKind::StorageFull.into());
        }
        self.files.remove(file).ok_or(ErrorKind::NotFound.into())
    }
}

impl Backend for Memory {
    fn read(&self, file: &str, limit: usize) -> io::Result<Vec<u8>> {
        let state = self.state();
        let bytes = state.files.get(file).ok_or(ErrorKind::NotFound)?;
        match state.is_unreadable {
            true => Err(ErrorKind::PermissionDenied.into()),
            false => Ok(bytes[..bytes.len().min(limit)].to_vec()),
        }
    }

    fn write(&mut self, file: &str, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.state();
        // The first step makes the file, empty.
        let written = state.take_steps(bytes.len() + 1).checked_sub(1);
        if let Some(length) = written {
            state.files.insert(file.into(), bytes[..length].into());
        }
        match written == Some(bytes.len()) {
            true => Ok(()),
            false => Err(ErrorKind::StorageFull.into()),
        }
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.state().take_file(from)?;
        self.put(to, &bytes);
        Ok(())
    }

    fn remove(&mut self, file: &str) -> io::Result<()> {
        self.state().take_file(file).map(drop)
    }

    fn has(&self, file: &str) -> bool {
        self.state().files.contains_key(file)
    }

    fn files(&self) -> io::Result<Vec<String>> {
        Ok(self.state().files.keys().cloned().collect())
    }
}
