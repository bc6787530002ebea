//! The extension for Linux and Windows.

use std::path::Path;

use anyhow::{Result, ensure};

use super::Platform;
use crate::cargo::Target;
use crate::host::packages::{self, Need};
use crate::host::process::Run;
use crate::host::wine::MINGW_GCC;
use crate::project;

const MINGW: Need = Need::program_in(MINGW_GCC, "gcc-mingw-w64-x86-64-win32");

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
    let mut cargo = target.extension("build");
    let flags = flags_for(platform.triple());
    cargo.envs(flags.map(|flags| (target.setting("RUSTFLAGS"), flags)));
    cargo.run()?;
    project::copy(&target.built(library), &staging.join(library))
}

/// Windows does not come with Visual C++'s runtime, so the library carries it, as Godot does.
fn flags_for(triple: &str) -> Option<&'static str> {
    triple
        .ends_with("-msvc")
        .then_some("-Ctarget-feature=+crt-static")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cargo::rustc;

    #[test]
    fn the_windows_library_needs_no_redistributable() -> Result<()> {
        let triple = "x86_64-pc-windows-msvc";
        let mut arguments = vec!["--print", "cfg", "--target", triple];
        arguments.extend(flags_for(triple));
        assert!(rustc(&arguments)?.contains(r#"target_feature="crt-static""#));
        Ok(())
    }
}
