//! Finds the folders of a mod that wrap its files, as unpacking a zip often leaves one.

use std::path::{Path, PathBuf};

use super::problem::nearest;
use super::{File, Listing, Problem};

/// A folder whose files would be read if it were the mod's own.
#[derive(PartialEq, Eq)]
pub(super) struct Wrapper {
    /// Its path below the mod, in small letters and with a slash at the end.
    prefix: String,
    path: PathBuf,
}

impl Wrapper {
    pub fn all_in(listing: &Listing, known: &[File]) -> Vec<Self> {
        let mut wrappers = Vec::new();
        for (name, path) in &listing.files {
            let wrapper = Self::around(name, path, known);
            wrappers.extend(wrapper.filter(|it| !wrappers.contains(it)));
        }
        wrappers
    }

    pub fn holds(&self, name: &str) -> bool {
        name.starts_with(&self.prefix)
    }

    pub fn problem(&self, folder: &Path) -> Problem {
        let (inner, outer) = (self.path.display(), folder.display());
        Problem::general(format!(
            "The mod's files are too deep, in {inner}. Name that folder as the mod, or move what it holds into {outer}."
        ))
    }

    fn around(name: &str, path: &Path, known: &[File]) -> Option<Self> {
        let is_known = |name: &str| known.iter().any(|file| file.name == name);
        let mut slashes = name.match_indices('/').map(|(at, _)| at + 1);
        let (prefix, rest) = name.split_at(slashes.find(|&at| is_known(&name[at..]))?);
        // One of the game's own folders, perhaps misspelt, wraps nothing.
        let folders = known
            .iter()
            .filter_map(|it| Some(it.name.rsplit_once('/')?.0));
        if nearest(prefix.trim_end_matches('/'), folders).is_some() {
            return None;
        }
        Some(Self {
            prefix: prefix.to_owned(),
            path: path.ancestors().nth(rest.split('/').count())?.to_owned(),
        })
    }
}
