//! Calling Cargo, for this machine or for another target.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::host::process::Run;
use crate::host::{Missing, conda};
use crate::project;

/// Where the standard library's source is, under a toolchain or conda-forge's `rust-src`.
const LIBRARY: &str = "lib/rustlib/src/rust/library";

/// A Cargo subcommand on the workspace. The output folder is fixed, whatever `CARGO_TARGET_DIR`
/// says, because the `.gdextension` file names it.
pub fn command(subcommand: &str) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(project::root()).arg(subcommand);
    cargo.env("CARGO_TARGET_DIR", project::path("rust/target"));
    cargo
}

/// A program that set-up has built.
pub fn debug_program(name: &str) -> PathBuf {
    project::path("rust/target/debug").join(format!("{name}{EXE_SUFFIX}"))
}

/// A compiler target, and the way to its standard library.
pub struct Target {
    triple: &'static str,
    profile: &'static str,
    /// Set when the standard library has to be compiled too.
    std_source: Option<PathBuf>,
}

impl Target {
    /// Uses the target's standard library if rustup has installed it, and otherwise compiles one.
    pub fn new(triple: &'static str) -> Result<Self> {
        let libraries = rustc(&["--print", "target-libdir", "--target", triple])?;
        if !Path::new(&libraries).exists() {
            return Self::from_source(triple);
        }
        Ok(Self {
            triple,
            profile: "release",
            std_source: None,
        })
    }

    /// Compiles the standard library, for flags that it must share.
    pub fn from_source(triple: &'static str) -> Result<Self> {
        Ok(Self {
            triple,
            profile: "release",
            std_source: Some(std_source()?),
        })
    }

    /// In place of the release profile, one that inherits it.
    pub fn in_profile(self, profile: &'static str) -> Self {
        Self { profile, ..self }
    }

    /// For a build that is only linked or briefly run, since optimising `godot` takes many minutes.
    pub fn unoptimised(self) -> Self {
        self.in_profile("unoptimised")
    }

    /// A Cargo subcommand for this target, by default in the release profile.
    pub fn command(&self, subcommand: &str) -> Command {
        let mut cargo = command(subcommand);
        cargo.args(["--profile", self.profile, "--target", self.triple]);
        cargo.env("CARGO_TARGET_DIR", self.target_folder());
        // See the note on `strip` in Cargo.toml.
        if !cfg!(target_os = "macos") {
            cargo.env("CARGO_PROFILE_RELEASE_STRIP", "debuginfo");
        }
        if let Some(source) = &self.std_source {
            // These two let a stable toolchain compile a standard library from any folder.
            cargo.env("RUSTC_BOOTSTRAP", "1");
            cargo.env("__CARGO_TESTS_ONLY_SRC_ROOT", source);
            cargo.arg("-Zbuild-std=std,panic_abort,panic_unwind");
        }
        cargo
    }

    /// The same, on the extension alone, without the help pages that only the editor shows.
    pub fn extension(&self, subcommand: &str) -> Command {
        let mut cargo = self.command(subcommand);
        cargo.args(["--package", "coven-rush", "--lib", "--no-default-features"]);
        cargo
    }

    /// The environment variable that sets Cargo's `target.<triple>.<key>`.
    pub fn setting(&self, key: &str) -> String {
        let name = format!("CARGO_TARGET_{}_{key}", self.triple);
        name.to_uppercase().replace('-', "_")
    }

    /// A file that `command("build")` has made.
    pub fn built(&self, file: &str) -> PathBuf {
        let folder = self.target_folder().join(self.triple);
        folder.join(self.profile).join(file)
    }

    /// `RUSTC_BOOTSTRAP` reruns the macro crates' build scripts, and so rebuilds `godot`:
    /// builds with it are kept apart from builds without.
    fn target_folder(&self) -> PathBuf {
        project::path(match self.std_source {
            Some(_) => "rust/target/from-source",
            None => "rust/target",
        })
    }
}

fn std_source() -> Result<PathBuf> {
    let own = Path::new(&rustc(&["--print", "sysroot"])?).join(LIBRARY);
    if own.exists() {
        return Ok(own);
    }
    if conda::is_available() {
        let banner = rustc(&["--version"])?;
        let version = banner.split(' ').nth(1).unwrap_or_default();
        return Ok(conda::package("rust-src", version, &["--no-deps"])?.join(LIBRARY));
    }
    let add = ["component", "add", "rust-src"];
    let advice = "Rust's own source is not installed. Run:\n\n    rustup component add rust-src\n";
    let added = Command::new("rustup").args(add).run();
    added.context(Missing(advice.to_owned()))?;
    Ok(own)
}

pub fn rustc(arguments: &[&str]) -> Result<String> {
    Command::new("rustc").args(arguments).read()
}
