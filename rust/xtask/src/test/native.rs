//! Programs for this machine, which the other platforms' results are held against.

use std::env;
use std::path::{self, PathBuf};

use anyhow::Result;

use crate::cargo;
use crate::host::process::Run;

/// The program that `COVEN` names, or else this checkout's.
pub fn coven() -> Result<PathBuf> {
    match env::var_os("COVEN") {
        Some(coven) => Ok(path::absolute(coven)?),
        None => build("coven"),
    }
}

pub fn build(program: &str) -> Result<PathBuf> {
    // With the whole workspace selected, the rules are not compiled again with other features.
    cargo::command("build")
        .args(["--quiet", "--workspace", "--bin", program])
        .run()?;
    Ok(cargo::debug_program(program))
}
