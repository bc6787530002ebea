//! `coven check`: validates config.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use coven_core::config::{File, Listing, Overrides, Problems};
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
        ensure!(
            self.whole || self.dir.is_none() || sources.folder.is_none(),
            "one mod is checked at a time; name its folder or give --config, but not both"
        );
        match self.dir.clone() {
            Some(dir) if self.whole => sources.project = Some(dir),
            dir => sources.folder = dir.or(sources.folder),
        }
        sources.load(&files, load)?;
        let mut findings = Findings::default();
        for folder in sources.project.iter().chain(&sources.folder) {
            findings.add(folder, &files)?;
        }
        let Findings {
            mut lines,
            read,
            skipped,
        } = findings;
        lines.push(match read.len() {
            0 => format!("The config is sound ({} files).", files.len()),
            count => format!(
                "The config is sound ({} files, {count} of them read from the folder).",
                files.len()
            ),
        });
        let facts = json!({ "files": files.len(), "read": read, "skipped": skipped });
        Report::new(lines.join("\n"), facts)
    }
}

/// What became of the folders' files, each named by its path below its folder.
#[derive(Default)]
struct Findings {
    lines: Vec<String>,
    read: Vec<String>,
    skipped: Vec<String>,
}

impl Findings {
    fn add(&mut self, folder: &Path, known: &[File]) -> anyhow::Result<()> {
        let listing = Listing::of(folder)?;
        for (name, path) in &listing.files {
            let path = path.strip_prefix(folder)?.to_string_lossy();
            let path = path.replace(std::path::MAIN_SEPARATOR, "/");
            if known.iter().any(|file| file.name == name) {
                self.lines.push(format!("Read {path}."));
                self.read.push(path);
            } else {
                self.lines
                    .push(format!("Skipped {path}: it is no config file."));
                self.skipped.push(path);
            }
        }
        self.lines.extend(listing.skipped_lines());
        self.skipped
            .extend(listing.skipped.into_iter().map(|it| it.path));
        Ok(())
    }
}

fn load(overrides: &Overrides) -> Result<(), Problems> {
    let mut problems = Problems::default();
    let rules = problems.gather(coven_rules::Config::load(overrides));
    let art = problems.gather(coven_art::ArtConfig::load(overrides));
    problems.gather(coven_music::MusicConfig::load(overrides));
    problems.gather(coven_view::picture::LookConfig::load(overrides));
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
