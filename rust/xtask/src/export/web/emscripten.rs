//! Emscripten, which compiles the web template and links the extension: both need the same one.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::host::conda;

pub const VERSION: &str = "4.0.9";
/// The package's own binaryen is older, and rejects the options that this Emscripten passes.
const BINARYEN: &str = "121";

pub fn require() -> Result<()> {
    folders().map(drop)
}

/// Lets `command` find `emcc`.
pub fn provide(command: &mut Command) -> Result<()> {
    let (emscripten, binaryen) = folders()?;
    let path = env::var_os("PATH").unwrap_or_default();
    let path = [emscripten.join("bin")]
        .into_iter()
        .chain(env::split_paths(&path));
    command.env("PATH", env::join_paths(path)?);
    command.env("EM_BINARYEN_ROOT", binaryen);
    Ok(())
}

fn folders() -> Result<(PathBuf, PathBuf)> {
    Ok((
        conda::package("emscripten", VERSION, &["scons"])?,
        conda::package("binaryen", BINARYEN, &[])?,
    ))
}
