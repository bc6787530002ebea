//! `coven check`: validates config.

use std::path::PathBuf;

use serde_json::json;

use crate::content::{self, ConfigOptions};
use crate::report::Report;

#[derive(clap::Args)]
pub struct Check {
    /// The folder to check; the shipped config if left out
    dir: Option<PathBuf>,
}

impl Check {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let overrides = options.overrides_from(self.dir.as_deref())?;
        coven_rules::Config::load(&overrides)?;
        coven_art::ArtConfig::load(&overrides)?;
        coven_music::MusicConfig::load(&overrides)?;
        let files = content::files().len();
        Report::new(
            format!("The config is sound ({files} files)."),
            json!({ "files": files }),
        )
    }
}
