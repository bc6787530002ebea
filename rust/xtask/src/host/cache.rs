//! The per-user folder of fetched tools, which every checkout shares.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::project;

/// Written last, so that an interrupted fetch is not taken for a finished one.
const READY: &str = ".ready";

pub struct Cache {
    folder: PathBuf,
}

impl Cache {
    /// `COVEN_CACHE`, else `~/.cache/coven-rush`.
    pub fn of_user() -> Result<Self> {
        let folder = env::var_os("COVEN_CACHE")
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".cache").join("coven-rush")))
            .context("there is no home folder; name a folder for tools in COVEN_CACHE")?;
        Ok(Self::at(std::path::absolute(folder)?))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// The entry's folder, if it has been filled.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        Some(self.path(name)).filter(|entry| entry.join(READY).exists())
    }

    /// The entry's folder, after `fill` has filled it if need be. It is filled where it stays,
    /// because the programs in most entries record their own path.
    pub fn entry(&self, name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let _turn = self.wait_for_turn(name)?;
        if let Some(entry) = self.find(name) {
            return Ok(entry);
        }
        let entry = self.path(name);
        project::empty(&entry)?;
        fill(&entry)?;
        fs::write(entry.join(READY), "")?;
        Ok(entry)
    }

    /// Keeps other checkouts away from the entry until the returned file is dropped.
    pub fn wait_for_turn(&self, name: &str) -> Result<File> {
        let lock = fs::create_dir_all(&self.folder)
            .and_then(|()| File::create(self.path(&format!("{name}.lock"))))
            .with_context(|| format!("cannot write to {}", self.folder.display()))?;
        lock.lock()?;
        Ok(lock)
    }
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    #[test]
    fn a_failed_fill_is_started_afresh_and_a_finished_one_is_kept() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let cache = Cache::at(folder.path().join("cache"));
        let failed = cache.entry("tool", |entry| {
            fs::write(entry.join("half"), "")?;
            bail!("cut off")
        });
        assert_eq!(failed.unwrap_err().to_string(), "cut off");
        assert_eq!(cache.find("tool"), None);

        let entry = cache.entry("tool", |_| Ok(()))?;
        assert!(!entry.join("half").exists());
        assert_eq!(cache.entry("tool", |_| bail!("filled twice"))?, entry);
        Ok(())
    }
}
