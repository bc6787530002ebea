//! The config that every command takes.

use std::path::{Path, PathBuf};

use coven_core::config::{File, Overrides, Problems};

#[derive(clap::Args)]
pub struct ConfigOptions {
    /// A folder of config files, which override only the keys that they name
    #[arg(long = "config", global = true, value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Set one knob, as in witch.blink.distance=15
    #[arg(long = "set", global = true, value_name = "KEY=VALUE")]
    settings: Vec<String>,
}

impl ConfigOptions {
    pub fn overrides(&self) -> Result<Overrides, Problems> {
        self.overrides_from(None)
    }

    /// The same, but from `folder` if one is given.
    pub fn overrides_from(&self, folder: Option<&Path>) -> Result<Overrides, Problems> {
        Overrides::gather(folder.or(self.folder.as_deref()), &self.settings, &files())
    }
}

/// Every config file of the game.
pub fn files() -> Vec<File> {
    let crates = [
        coven_rules::Config::FILES,
        coven_art::ArtConfig::FILES,
        coven_music::MusicConfig::FILES,
    ];
    crates.concat()
}
