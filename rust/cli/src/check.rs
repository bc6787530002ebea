//! `coven check`: validates config.

use std::path::PathBuf;

use coven_core::config::{Overrides, Problems};
use serde_json::json;

use crate::content::{self, ConfigOptions};
use crate::report::Report;

#[derive(clap::Args)]
pub struct Check {
    /// The folder to check; the shipped config if left out
    dir: Option<PathBuf>,
    /// The folder is to replace the shipped files, so a key that it leaves out is missing
    #[arg(long, requires = "dir")]
    whole: bool,
}

impl Check {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let (mut sources, files) = (options.sources(), content::files());
        match self.dir.clone() {
            Some(dir) if self.whole => sources.project = Some(dir),
            dir => sources.folder = dir.or(sources.folder),
        }
        sources.load(&files, load)?;
        Report::new(
            format!("The config is sound ({} files).", files.len()),
            json!({ "files": files.len() }),
        )
    }
}

fn load(overrides: &Overrides) -> Result<(), Problems> {
    let mut problems = Problems::default();
    let rules = problems.gather(coven_rules::Config::load(overrides));
    let art = problems.gather(coven_art::ArtConfig::load(overrides));
    problems.gather(coven_music::MusicConfig::load(overrides));
    problems.gather(coven_pawn_run::PawnRunConfig::load(overrides));
    problems.gather(coven_fidchell::FidchellConfig::load(overrides));
    // Without fidchell's file, which it also reads, so that no mistake is listed twice.
    let causeway = overrides.only(coven_causeway::CausewayConfig::FILES);
    if let Some(causeway) = problems.gather(coven_causeway::CausewayConfig::load(&causeway)) {
        problems.gather(coven_causeway::annals::AnnalsConfig::load(
            overrides, &causeway,
        ));
    }
    if let (Some(rules), Some(art)) = (rules, art) {
        problems.gather(coven_profile::ProfileConfig::load(overrides, &art.wardrobe));
        problems.gather(art.draws(
            rules.all_species().map(|(_, id)| id),
            rules.all_area_kinds().map(|(_, id)| id),
        ));
    }
    problems.or(())
}
