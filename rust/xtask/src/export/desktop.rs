//! The extension for Linux and Windows.

use std::path::Path;

use anyhow::{Result, ensure};

use super::Platform;
use crate::cargo::Target;
use crate::host::packages::{self, Need};
use crate::host::process::Run;
use crate::project;

const MINGW: Need = Need::program_in("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32");

pub fn require_linux_tools() -> Result<()> {
    ensure!(
        cfg!(all(target_os = "linux", target_arch = "x86_64")),
        "the Linux export needs the linker and C library of x86-64 Linux: run it there"
    );
    Ok(())
}

pub fn require_windows_tools() -> Result<()> {
    packages::require(if cfg!(windows) { &[] } else { &[MINGW] })
}

pub fn build_for_linux(staging: &Path) -> Result<()> {
    build(Platform::Linux, "libcoven_rush.so", staging)
}

pub fn build_for_windows(staging: &Path) -> Result<()> {
    build(Platform::Windows, "coven_rush.dll", staging)
}

fn build(platform: Platform, library: &str, staging: &Path) -> Result<()> {
    let target = Target::new(platform.triple())?;
    target.extension("build").run()?;
    project::copy(&target.built(library), &staging.join(library))
}
