//! A folder on a disk. Each change is durable by the time that it returns.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::Backend;
use crate::output::sync_folder;

/// How deep a store puts a file, as in `replaced/1/recordings/2.coven`.
const DEPTH: usize = 4;

/// The files under one folder, which is made when it is first written to.
pub struct Folder(PathBuf);

impl Folder {
    /// It touches nothing yet.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self(root.into())
    }

    /// The path of a file that is about to be made.
    fn prepare(&self, file: &str) -> io::Result<PathBuf> {
        let path = self.0.join(file);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        Ok(path)
    }

    /// Syncs each folder from a file's up to the root, since any of them may be new.
    fn sync_above(&self, file: &str) -> io::Result<()> {
        let mut folders = Path::new(file).ancestors().skip(1);
        folders.try_for_each(|folder| sync_folder(&self.0.join(folder)))
    }

    /// Removes the folders that a file has left empty. One that is not empty refuses.
    fn tidy_above(&self, file: &str) {
        for (slash, _) in file.rmatch_indices('/') {
            fs::remove_dir(self.0.join(&file[..slash])).ok();
        }
    }
}

impl Backend for Folder {
    fn read(&self, file: &str, limit: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut file = File::open(self.0.join(file))?.take(limit as u64);
        file.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&mut self, file: &str, bytes: &[u8]) -> io::Result<()> {
        let mut written = File::create(self.prepare(file)?)?;
        written.write_all(bytes)?;
        written.sync_all()
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.prepare(to)?)?;
        self.sync_above(to)?;
        self.tidy_above(from);
        Ok(())
    }

    fn remove(&mut self, file: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(file))?;
        self.sync_above(file)?;
        self.tidy_above(file);
        Ok(())
    }

    fn has(&self, file: &str) -> bool {
        self.0.join(file).exists()
    }

    fn files(&self) -> io::Result<Vec<String>> {
        if !self.0.exists() {
            return Ok(Vec::new());
        }
        let mut files = Vec::new();
        for entry in WalkDir::new(&self.0).follow_links(true).max_depth(DEPTH) {
            let entry = entry?;
            let inside = entry.path().strip_prefix(&self.0).ok();
            let name = inside.and_then(Path::to_str);
            let file = name.filter(|_| entry.file_type().is_file());
            files.extend(file.map(|name| name.replace(std::path::MAIN_SEPARATOR, "/")));
        }
        Ok(files)
    }
}
