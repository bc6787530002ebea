//! The npm packages that tests/web pins: the browser driver, and the checkers of all JavaScript.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use super::packages::{self, Need};
use super::process::{Run, with_clock};
use crate::project;

pub const NODE: Need = Need::program_in("node", "nodejs");

/// One of the packages' programs, set to run in tests/web.
pub fn tool(name: &str) -> Result<Command> {
    install()?;
    let folder = project::path("tests/web");
    let program = which::which_in(name, Some(folder.join("node_modules/.bin")), &folder)
        .with_context(|| format!("no package in tests/web has the program {name}"))?;
    let mut tool = Command::new(program);
    tool.current_dir(folder);
    Ok(tool)
}

/// The browser that Playwright drives.
pub fn chromium() -> Result<PathBuf> {
    let chromium = std::env::var_os("CHROMIUM");
    if chromium.is_none() {
        packages::require(&[Need::program("chromium")])?;
    }
    which::which(chromium.unwrap_or("chromium".into())).context("CHROMIUM names no program")
}

fn install() -> Result<()> {
    packages::require(&[NODE, Need::program("npm")])?;
    let folder = project::path("tests/web");
    let wanted = fs::read(folder.join("package-lock.json"))?;
    let installed = folder.join("node_modules/.installed-lock");
    if fs::read(&installed).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    with_clock("Installing the npm packages", || {
        Command::new(which::which("npm")?)
            .args(["ci", "--no-audit", "--no-fund", "--loglevel=error"])
            .current_dir(&folder)
            .read()
    })?;
    Ok(fs::write(installed, wanted)?)
}
