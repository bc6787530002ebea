//! Windows, as far as MinGW and Wine can stand in for it.

mod twins;

use std::path::PathBuf;

use anyhow::Result;

use super::{library, native};
use crate::cargo::Target;
use crate::checklist::Checklist;
use crate::export;
use crate::host::packages;
use crate::host::process::{Run, announce};
use crate::host::wine::{WINE, Wine};
use twins::Twins;

const TRIPLE: &str = "x86_64-pc-windows-gnu";

/// Every Windows 10 has these. Add no other unless it does too: it lacks MinGW's own libraries,
/// and Visual C++'s runtime.
const SYSTEM_LIBRARIES: [&str; 8] = [
    "api-ms-win-core-synch-l1-2-0.dll",
    "bcryptprimitives.dll",
    "iphlpapi.dll",
    "kernel32.dll",
    "msvcrt.dll",
    "ntdll.dll",
    "userenv.dll",
    "ws2_32.dll",
];

pub fn require_tools() -> Result<()> {
    export::require_windows_tools()?;
    packages::require(&[WINE])
}

pub fn check() -> Result<()> {
    announce("Building coven for Linux and for Windows");
    let (coven, coven_exe) = (native::coven()?, build_coven_exe()?);
    let wine = Wine::start()?;
    let twins = Twins::new(coven, &wine, coven_exe)?;
    let mut list = Checklist::default();
    list.check("fingerprints", || twins.play_alike());
    list.check("stored files", || twins.open_the_same_files());
    list.check("paths", || twins.trade_recordings());
    list.check("storage's tests", || test_storage(&wine));
    list.check("the extension", link_extension);
    list.finish()
}

/// Optimised, as a player would have it, since that is where arithmetic could come to differ.
fn build_coven_exe() -> Result<PathBuf> {
    let target = Target::new(TRIPLE)?;
    target.command("build").arg("--package=coven-cli").run()?;
    Ok(target.built("coven.exe"))
}

fn test_storage(wine: &Wine) -> Result<()> {
    let target = Target::new(TRIPLE)?.unoptimised();
    let mut cargo = target.command("test");
    cargo.args(["--package=coven-storage", "--tests", "--no-fail-fast"]);
    wine.admit(cargo.env(target.setting("RUNNER"), "wine"));
    cargo.run()
}

fn link_extension() -> Result<()> {
    let target = Target::new(TRIPLE)?.unoptimised();
    target.extension("build").run()?;
    library::check(&target.built("coven_rush.dll"), comes_with_windows)
}

fn comes_with_windows(library: &str) -> bool {
    SYSTEM_LIBRARIES.contains(&library.to_lowercase().as_str())
}
