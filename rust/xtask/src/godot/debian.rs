//! Debian's build of Godot, for a Debian host that cannot reach the official one.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::host::cache::Cache;
use crate::host::packages::{self, Need};
use crate::host::process::{Run, with_clock};
use crate::project;

const ENTRY: &str = "godot-debian";
const EDITOR: &str = "bin/godot";
/// The Linux export template, which is beside the editor.
/// The debug one: Debian's release template logs errors whenever any container is freed.
pub const TEMPLATE: &str = "godot-template-debug";

pub fn cached(cache: &Cache) -> Option<PathBuf> {
    Some(cache.find(ENTRY)?.join(EDITOR))
}

pub fn unpack(cache: &Cache) -> Result<PathBuf> {
    let entry = cache.entry(ENTRY, |entry| {
        packages::require(&[
            Need::program("patchelf"),
            Need::Files("libgl1"),
            Need::Files("libgl1-mesa-dri"),
        ])?;
        with_clock("Unpacking Godot from Debian's testing suite", || {
            let script = project::path("rust/xtask/scripts/debian-godot.sh");
            Command::new("bash").arg(script).arg(entry).run()
        })
    })?;
    Ok(entry.join(EDITOR))
}
