//! Tools written in Python, each in a cached virtual environment.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::cache::Cache;
use super::packages::{self, Need};
use super::process::{Run, with_clock};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const PROGRAMS: &str = if cfg!(windows) { "Scripts" } else { "bin" };

/// The folder that holds the programs of that version of the package.
pub fn programs(name: &str, version: &str) -> Result<PathBuf> {
    programs_with(name, version, &[])
}

/// The same, with some of its dependencies pinned too, each as `NAME==VERSION`.
pub fn programs_with(name: &str, version: &str, pins: &[&str]) -> Result<PathBuf> {
    let entry = Cache::of_user()?.entry(&format!("{name}-{version}"), |entry| {
        packages::require(&[Need::program(PYTHON), Need::Files("python3-venv")])?;
        with_clock(&format!("Installing {name} {version}"), || {
            Command::new(PYTHON).args(["-m", "venv"]).arg(entry).run()?;
            Command::new(entry.join(PROGRAMS).join("pip"))
                .args(["install", "--quiet", &format!("{name}=={version}")])
                .args(pins)
                .run()
        })
    })?;
    Ok(entry.join(PROGRAMS))
}
