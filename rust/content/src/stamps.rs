//! Notices that a config file has been saved.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use coven_core::config::Sources;

/// When each file of some folders was written, and its length.
#[derive(Default, PartialEq)]
pub struct Stamps(Vec<(PathBuf, Option<SystemTime>, u64)>);

impl Stamps {
    /// As they are now. Two differ if a file has been saved, added or removed between them.
    pub fn of(sources: &Sources) -> Self {
        let mut stamps = Self::default();
        for folder in sources.project.iter().chain(&sources.folder) {
            stamps.add(folder);
        }
        stamps.0.sort();
        stamps
    }

    /// What cannot be read has no stamp. Loading reports it.
    fn add(&mut self, folder: &Path) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let path = entry.path();
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            }
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                self.add(&path);
            } else if let Ok(facts) = fs::metadata(&path) {
                self.0.push((path, facts.modified().ok(), facts.len()));
            }
        }
    }
}
