//! The web export: the extension as a side module, and a site that works offline.

pub mod emscripten;
mod imports;
mod packs;
mod pck;
mod site;
mod sizes;

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::{Platform, template};
use crate::cargo::Target;
use crate::godot::Godot;
use crate::host::process::Run;
use crate::project;
pub use site::publish;

const LIBRARY: &str = "coven_rush.wasm";
const SIDE_MODULE: &str =
    "-Clink-arg=-sSIDE_MODULE=2 -Zdefault-visibility=hidden -Zlink-native-libraries=no";
/// Functions that are named alike are much alike, and gzip to less when they lie side by side.
/// Asking for a map of the names keeps them until they have been sorted, and no longer.
const BY_NAME: [&str; 2] = [
    "-Clink-arg=--emit-symbol-map",
    "-Clink-arg=-sBINARYEN_EXTRA_PASSES=--reorder-functions-by-name",
];

/// The long part of an export, which touches nothing of the project's.
pub fn compile(godot: &Godot) -> Result<()> {
    let template = template::find(godot, Platform::Web)?;
    build(tempfile::tempdir()?.path(), template.unwinds_panics)
}

pub fn build(staging: &Path, unwinds_panics: bool) -> Result<()> {
    let target = Target::from_source(Platform::Web.triple())?.in_profile("web");
    let panic = if unwinds_panics { "unwind" } else { "abort" };
    let mut cargo = target.extension("rustc");
    // Cargo does not optimise across crates if it makes a Rust library too.
    cargo.args(["--crate-type", "cdylib", "--"]).args(BY_NAME);
    emscripten::provide(&mut cargo)?;
    let flags = format!("{SIDE_MODULE} -Cpanic={panic}");
    cargo.env(target.setting("RUSTFLAGS"), flags).run()?;
    if !unwinds_panics {
        imports::ensure_no_exceptions(&fs::read(target.built(LIBRARY))?)?;
    }
    project::copy(&target.built(LIBRARY), &staging.join(LIBRARY))
}
