//! `coven check`: validates config.

use std::path::PathBuf;

use coven_core::config::Problems;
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
        let mut problems = Problems::default();
        let rules = problems.gather(coven_rules::Config::load(&overrides));
        let art = problems.gather(coven_art::ArtConfig::load(&overrides));
        problems.gather(coven_music::MusicConfig::load(&overrides));
        if let (Some(rules), Some(art)) = (rules, art) {
            problems.gather(art.draws(
                rules.all_species().map(|(_, id)| id),
                rules.all_area_kinds().map(|(_, id)| id),
            ));
        }
        problems.or(())?;
        let files = content::files().len();
        Report::new(
            format!("The config is sound ({files} files)."),
            json!({ "files": files }),
        )
    }
}
