//! `coven bake`: writes the sets that the game loads.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::Context;
use coven_art::{ArtConfig, SpriteSet, review};
use coven_content::shelf::PACKS;
use coven_core::Fingerprint;
use serde_json::json;

use super::{Folder, choose, for_each_set};
use crate::content::ConfigOptions;
use crate::report::Report;

const EXTENSION: &str = ".sprites";

/// The clips that scenes show as plain pictures, and the folders that those go in. A pack's cels
/// are strips, in a folder of its name.
const PORTRAITS: [(&str, &str); 3] = [
    ("icon/", "icons"),
    ("sigil_small/", "sigils"),
    ("shelf/", "shelf"),
];

#[derive(clap::Args)]
pub struct Bake {
    /// The folder of baked sets
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Only this set, or the sets whose names start so
    #[arg(long, value_name = "NAME")]
    only: Option<String>,
}

impl Bake {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let config = coven_content::all_art(&options.overrides()?)?;
        let keys: BTreeMap<_, _> = config.set_keys().into_iter().collect();
        let chosen = choose(config.set_names(), self.only.as_deref())?;
        let is_fresh = |name: &String| self.stored_key(name) == Some(keys[name]);
        let (fresh, stale): (Vec<_>, Vec<_>) = chosen.into_iter().partition(is_fresh);
        let folder = Folder::new(&self.out, options.outputs())?;
        for_each_set(&stale, |name| write(&folder, &config, name))?;
        let removed = self.remove_all_but(&keys)?;
        Report::new(
            format!(
                "Baked {} sets, kept {} and removed {}.",
                stale.len(),
                fresh.len(),
                removed.len()
            ),
            json!({ "baked": stale, "kept": fresh.len(), "removed": removed }),
        )
    }

    fn path(&self, name: &str) -> PathBuf {
        self.out.join(format!("{name}{EXTENSION}"))
    }

    fn stored_key(&self, name: &str) -> Option<Fingerprint> {
        SpriteSet::stored_key(File::open(self.path(name)).ok()?).ok()
    }

    fn remove_all_but(&self, keys: &BTreeMap<String, Fingerprint>) -> anyhow::Result<Vec<String>> {
        let mut removed = Vec::new();
        for entry in fs::read_dir(&self.out)? {
            let file_name = entry?.file_name();
            let name = file_name
                .to_str()
                .and_then(|name| name.strip_suffix(EXTENSION));
            let is_left_over =
                |name: &&str| !keys.contains_key(*name) && self.stored_key(name).is_some();
            if let Some(name) = name.filter(is_left_over) {
                let path = self.path(name);
                fs::remove_file(&path)
                    .with_context(|| format!("cannot remove {}", path.display()))?;
                removed.push(name.to_owned());
            }
        }
        removed.sort();
        Ok(removed)
    }
}

fn write(folder: &Folder, config: &ArtConfig, name: &str) -> anyhow::Result<()> {
    let output = folder.file(&format!("{name}{EXTENSION}"))?;
    let set = coven_art::bake(config, name)?;
    // These go first, since a set under a fresh key is not baked again.
    let portraits = PORTRAITS.map(|(prefix, within)| (within, review::portraits(&set, prefix)));
    let strips = PACKS
        .iter()
        .map(|pack| (pack.id, review::strips(&set, &format!("{}/", pack.id))));
    for (within, pictures) in portraits.into_iter().chain(strips) {
        for (name, picture) in pictures {
            folder.write_png(&format!("{within}/{name}"), &picture)?;
        }
    }
    Ok(output.write(&set.encode())?)
}
