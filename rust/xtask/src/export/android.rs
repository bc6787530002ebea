//! The extension for Android.

use std::env;
use std::env::consts::OS;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Platform;
use crate::cargo::Target;
use crate::host::process::Run;
use crate::project;

const LIBRARY: &str = "libcoven_rush.so";
/// The oldest Android that Godot runs on.
const API_LEVEL: u32 = 24;
/// Google Play takes only libraries that can be loaded into 16 KB pages.
const PAGE_SIZE: &str = "-Clink-arg=-Wl,-z,max-page-size=16384";

/// Each variable that the linker or Godot's exporter reads, and how to get what it names.
const VARIABLES: [(&str, &str); 6] = [
    ("JAVA_HOME", "a JDK 17, such as Debian's openjdk-17-jdk"),
    (
        "ANDROID_HOME",
        "the SDK from https://developer.android.com/studio, after \
         `sdkmanager platform-tools 'build-tools;35.0.1'`",
    ),
    (
        "ANDROID_NDK_HOME",
        "the NDK, from `sdkmanager 'ndk;28.1.13356709'`",
    ),
    (
        "GODOT_ANDROID_KEYSTORE_RELEASE_PATH",
        "a keystore, from `keytool -genkeypair -keyalg RSA -validity 10000 \
         -alias coven -keystore coven.keystore`",
    ),
    ("GODOT_ANDROID_KEYSTORE_RELEASE_USER", "the key's alias"),
    ("GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD", "its password"),
];

pub fn require_tools() -> Result<()> {
    let unset = VARIABLES
        .iter()
        .filter(|(name, _)| env::var_os(name).is_none());
    let lines: Vec<_> = unset
        .map(|(name, what)| format!("  {name}: {what}"))
        .collect();
    ensure!(
        lines.is_empty(),
        "the Android export needs these variables set:\n{}",
        lines.join("\n")
    );
    linker().map(drop)
}

/// Android takes an update only if its code is higher, so the preset's must follow the version.
pub fn require_version_code() -> Result<()> {
    let presets = fs::read_to_string(project::path("export_presets.cfg"))?;
    ensure_code_of(env!("CARGO_PKG_VERSION"), &presets)
}

/// Each part of the version has three digits of the code.
fn ensure_code_of(version: &str, presets: &str) -> Result<()> {
    let mut parts = version
        .split(['.', '-', '+'])
        .take(3)
        .map(str::parse::<u32>);
    let code = parts.try_fold(0, |code, part| part.map(|part| code * 1000 + part));
    let line = format!(
        "version/code={}",
        code.context("the version is not three numbers")?
    );
    ensure!(
        presets.lines().any(|found| found == line),
        "version {version} needs `{line}` in export_presets.cfg"
    );
    Ok(())
}

pub fn build(staging: &Path) -> Result<()> {
    let target = Target::new(Platform::Android.triple())?;
    target
        .extension("build")
        .env(target.setting("LINKER"), linker()?)
        .env(target.setting("RUSTFLAGS"), PAGE_SIZE)
        .run()?;
    project::copy(&target.built(LIBRARY), &staging.join(LIBRARY))
}

fn linker() -> Result<PathBuf> {
    let (host, suffix) = match OS {
        "macos" => ("darwin", ""),
        "windows" => ("windows", ".cmd"),
        other => (other, ""),
    };
    let linker = PathBuf::from(env::var("ANDROID_NDK_HOME")?)
        .join(format!("toolchains/llvm/prebuilt/{host}-x86_64/bin"))
        .join(format!("aarch64-linux-android{API_LEVEL}-clang{suffix}"));
    let name = linker.display();
    ensure!(
        linker.exists(),
        "ANDROID_NDK_HOME is no NDK: {name} is missing"
    );
    Ok(linker)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_project_and_its_preset_have_the_version_of_the_crates() -> Result<()> {
        let project = fs::read_to_string(project::path("project.godot"))?;
        let line = format!("config/version=\"{}\"", env!("CARGO_PKG_VERSION"));
        assert!(project.contains(&line), "project.godot needs `{line}`");
        require_version_code()
    }

    #[test]
    fn a_code_that_was_left_behind_is_refused() {
        let error = ensure_code_of("1.12.3", "version/code=1012002").unwrap_err();
        assert_eq!(
            error.to_string(),
            "version 1.12.3 needs `version/code=1012003` in export_presets.cfg"
        );
    }
}
