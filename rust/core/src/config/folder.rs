//! Sorts what a config folder holds into the files that are read and those that are not.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// The folder, within a config folder, that holds generated schemas rather than config.
const SCHEMAS: &str = "schemas";

/// What editors and browsers leave in place of `.json`.
const NEAR_MISSES: [&str; 4] = [".json.txt", ".jsonc", ".json5", ".jsn"];

/// The files of a config folder, in order of name.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Listing {
    /// Each JSON file, with its path below the folder in small letters and without `.json`.
    pub files: Vec<(String, PathBuf)>,
    /// Everything else.
    pub skipped: Vec<Skipped>,
}

/// Something in a config folder that is not read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Skipped {
    /// Its path below the folder.
    pub path: String,
    /// Why not.
    pub reason: &'static str,
}

impl Listing {
    /// Looks through `folder` and all below it.
    pub fn of(folder: &Path) -> io::Result<Self> {
        let mut listing = Self::default();
        listing.add(folder, "")?;
        Ok(listing)
    }

    fn add(&mut self, folder: &Path, prefix: &str) -> io::Result<()> {
        let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let file_name = entry.file_name();
            let path = format!("{prefix}{}", file_name.to_string_lossy());
            let name = path.to_lowercase();
            let reason = if file_name.as_encoded_bytes().starts_with(b".") {
                "it is hidden"
            } else if name == SCHEMAS {
                "it is for editors"
            } else if entry.file_type()?.is_dir() {
                self.add(&entry.path(), &format!("{path}/"))?;
                continue;
            } else if let Some(name) = name.strip_suffix(".json") {
                self.files.push((name.to_owned(), entry.path()));
                continue;
            } else if entry.path().is_dir() {
                "it is a link to a folder"
            } else {
                "its name does not end in .json"
            };
            self.skipped.push(Skipped { path, reason });
        }
        Ok(())
    }

    /// A line for each thing skipped, or for the first few of very many.
    pub fn skipped_lines(&self) -> Vec<String> {
        const MOST_LINES: usize = 20;
        let line = |it: &Skipped| format!("Skipped {}: {}.", it.path, it.reason);
        let mut lines: Vec<_> = self.skipped.iter().take(MOST_LINES).map(line).collect();
        let more = self.skipped.len() - lines.len();
        lines.extend((more > 0).then(|| format!("Skipped {more} more.")));
        lines
    }

    /// Each name that a skipped file nearly has and no JSON file has, with the ending that it has.
    pub(super) fn near_misses(&self) -> impl Iterator<Item = (String, &'static str)> {
        let misses = self.skipped.iter().flat_map(|skipped| {
            let path = skipped.path.to_lowercase();
            NEAR_MISSES.map(|ending| Some((path.strip_suffix(ending)?.to_owned(), ending)))
        });
        let is_absent = |name: &String| self.files.iter().all(|(read, _)| read != name);
        misses.flatten().filter(move |(name, _)| is_absent(name))
    }
}
