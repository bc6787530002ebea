//! Tools from conda-forge, each in a cached folder of its own.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use super::Missing;
use super::cache::Cache;
use super::packages::is_on_path;
use super::process::{Run, with_clock};

pub fn is_available() -> bool {
    is_on_path("micromamba")
}

/// The folder where that version of the package is installed. `extras` are more packages or
/// options for micromamba.
pub fn package(name: &str, version: &str, extras: &[&str]) -> Result<PathBuf> {
    let entry = Cache::of_user()?.entry(&format!("{name}-{version}"), |entry| {
        ensure!(
            is_available(),
            Missing(format!(
                "{name} {version} is installed with micromamba, which is not on PATH; \
             see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
            ))
        );
        with_clock(&format!("Installing {name} {version}"), || {
            Command::new("micromamba")
                .args(["create", "--yes", "--quiet", "--channel", "conda-forge"])
                .arg("--prefix")
                .arg(entry.join("prefix"))
                .arg(format!("{name}={version}"))
                .args(extras)
                .run()
        })
    })?;
    Ok(entry.join("prefix"))
}
