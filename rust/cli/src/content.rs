//! The config that every command takes.

use std::path::PathBuf;

use coven_content::{files, retired_in};
use coven_core::config::{Listing, Overrides, Problems, Sources};

use crate::outputs::Outputs;
use crate::report::warn;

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
    /// It says on standard error which of their keys the game no longer has.
    pub fn overrides(&self) -> Result<Overrides, Problems> {
        let overrides = Overrides::gather(self.folder.as_deref(), &self.settings, &files())?;
        retired_in(&overrides).iter().for_each(warn);
        Ok(overrides)
    }

    /// Where they say that config comes from.
    pub fn sources(&self) -> Sources {
        Sources {
            folder: self.folder.clone(),
            settings: self.settings.clone(),
            ..Sources::default()
        }
    }

    /// For a command that writes files, none of which may be the mod's.
    pub fn outputs(&self) -> Outputs {
        // A folder that cannot be listed is reported when it is loaded.
        let listings = self.folder.as_deref().into_iter().flat_map(Listing::of);
        let files = listings.flat_map(|listing| listing.files);
        Outputs::sparing(files.map(|(_, path)| path).collect())
    }
}
