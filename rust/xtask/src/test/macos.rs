//! The extension is linked for the Mac's two processors, by Zig, which needs no Apple SDK.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::library;
use crate::cargo::Target;
use crate::export::Platform;
use crate::host::process::{Run, announce, path_with};
use crate::host::python;

const ZIGBUILD: &str = "0.24.0";
const ZIG: &str = "ziglang==0.17.1";

pub fn require_tools() -> Result<()> {
    zigbuild().map(drop)
}

fn zigbuild() -> Result<PathBuf> {
    python::programs_with("cargo-zigbuild", ZIGBUILD, &[ZIG])
}

pub fn link() -> Result<()> {
    let path = path_with(zigbuild()?)?;
    for triple in Platform::Macos.triples() {
        announce(&format!("Linking the extension for {triple}"));
        let target = Target::new(triple)?.unoptimised();
        target.extension("zigbuild").env("PATH", &path).run()?;
        library::check(&target.built("libcoven_rush.dylib"), comes_with_macos).context(triple)?;
    }
    Ok(())
}

/// Only Apple can write to these folders.
fn comes_with_macos(library: &str) -> bool {
    ["/usr/lib/", "/System/Library/"]
        .iter()
        .any(|folder| library.starts_with(folder))
}
