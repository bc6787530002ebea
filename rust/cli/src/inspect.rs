//! `coven inspect`: what a stored file holds.

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use coven_saves::{Inspection, KINDS};

use crate::content::ConfigOptions;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Inspect {
    /// Any file that the game has stored, or a backup
    file: PathBuf,
}

impl Inspect {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let mods = options.overrides()?;
        let inspect = || {
            let (mut store, name) = coven_saves::store_round(&self.file)?;
            coven_saves::inspect(&mut store, &name, &mods).map_err(|why| anyhow!(why))
        };
        let found = inspect().with_context(|| format!("cannot open {}", self.file.display()))?;
        Report::new(describe(&found), found)
    }
}

fn describe(found: &Inspection) -> String {
    let Inspection { kind, version, .. } = found;
    let mut text = format!("A {kind}, written in version {version}");
    let present = KINDS.iter().find(|known| known.name == *kind);
    if let Some(present) = present.filter(|present| present.version > *version) {
        text += &format!(" and read as version {}", present.version);
    }
    match found.notices.as_slice() {
        [] => text + ". It opens whole; --json prints what it holds.",
        notices => format!("{text}. It opens, but:\n- {}", notices.join("\n- ")),
    }
}
