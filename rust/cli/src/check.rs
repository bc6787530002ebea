//! `coven check`: validates config.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use coven_core::config::{File, Listing};
use serde_json::json;

use crate::content::ConfigOptions;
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
        let (mut sources, files) = (options.sources(), coven_content::files());
        ensure!(
            self.whole || self.dir.is_none() || sources.folder.is_none(),
            "one mod is checked at a time; name its folder or give --config, but not both"
        );
        match self.dir.clone() {
            Some(dir) if self.whole => sources.project = Some(dir),
            dir => sources.folder = dir.or(sources.folder),
        }
        let notices = sources.load(&files, |overrides| {
            coven_content::check(overrides).map(|()| coven_content::retired_in(overrides))
        })?;
        let mut findings = Findings::default();
        for folder in sources.project.iter().chain(&sources.folder) {
            findings.add(folder, &files)?;
        }
        let Findings {
            mut lines,
            read,
            skipped,
        } = findings;
        lines.extend(notices.iter().cloned());
        lines.push(match read.len() {
            0 => format!("The config is sound ({} files).", files.len()),
            count => format!(
                "The config is sound ({} files, {count} of them read from the folder).",
                files.len()
            ),
        });
        let facts =
            json!({ "files": files.len(), "read": read, "skipped": skipped, "notices": notices });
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
