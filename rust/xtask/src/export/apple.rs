//! The extension for macOS and iOS.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use super::Platform;
use crate::cargo::Target;
use crate::host::packages::is_on_path;
use crate::host::process::Run;
use crate::project;

const LIBRARY: &str = "libcoven_rush.dylib";
/// The framework's name, which its library and `CFBundleExecutable` must share.
const FRAMEWORK: &str = "coven_rush";
/// As in the framework's Info.plist and the preset.
const OLDEST_IOS: &str = "14.0";

pub fn require_xcode() -> Result<()> {
    ensure!(
        cfg!(target_os = "macos") && is_on_path("xcrun"),
        "Xcode is missing: only it has Apple's SDKs and `lipo`. \
         Run this on a Mac, with Xcode installed from the App Store"
    );
    Ok(())
}

/// One universal library, for Apple silicon and Intel.
pub fn build_for_macos(staging: &Path) -> Result<()> {
    let mut lipo = Command::new("lipo");
    for triple in Platform::Macos.triples() {
        lipo.arg(build(triple)?);
    }
    lipo.args(["-create", "-output"]).arg(staging.join(LIBRARY));
    lipo.run()
}

/// iOS loads a library only from a framework.
pub fn build_for_ios(staging: &Path) -> Result<()> {
    let framework = staging.join(format!("{FRAMEWORK}.framework"));
    fs::create_dir(&framework)?;
    fs::write(
        framework.join("Info.plist"),
        include_str!("framework.plist"),
    )?;
    let library = framework.join(FRAMEWORK);
    project::copy(&build(Platform::Ios.triple())?, &library)?;
    Command::new("install_name_tool")
        .args(["-id", &format!("@rpath/{FRAMEWORK}.framework/{FRAMEWORK}")])
        .arg(library)
        .run()
}

fn build(triple: &'static str) -> Result<PathBuf> {
    let target = Target::new(triple)?;
    let mut cargo = target.extension("build");
    cargo.env("IPHONEOS_DEPLOYMENT_TARGET", OLDEST_IOS).run()?;
    Ok(target.built(LIBRARY))
}
