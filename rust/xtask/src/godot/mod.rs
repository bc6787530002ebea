//! Finding or fetching Godot, and running it under watch.

mod debian;
pub mod display;
pub mod log;
pub mod official;
mod version;
pub mod watch;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::host::cache::Cache;
use crate::host::packages;
use crate::host::process::Run;
use crate::project;
use official::Releases;
use version::Version;

/// The variable that moves the folder where the editor keeps its settings.
pub const CONFIG_HOME: &str = cfg_select! {
    windows => "APPDATA",
    target_os = "macos" => "HOME",
    _ => "XDG_CONFIG_HOME",
};

/// A Godot editor that is new enough for the project.
#[derive(Debug)]
pub struct Godot {
    program: PathBuf,
    version: Version,
}

impl Godot {
    /// From `GODOT`, else PATH, else the cache, which is filled if need be.
    pub fn find() -> Result<Self> {
        if let Some(named) = env::var_os("GODOT") {
            let context = || format!("GODOT names {}", named.display());
            let program = which::which(&named).with_context(context)?;
            return Self::at(&program).with_context(context);
        }
        match Self::on_path() {
            Some(godot) => Ok(godot),
            None => Self::at(&cached_program(&Cache::of_user()?)?),
        }
    }

    fn on_path() -> Option<Self> {
        let mut programs = ["godot", "godot4"].into_iter().flat_map(which::which);
        programs.find_map(|program| {
            Self::at(&program)
                .inspect_err(|why| eprintln!("Passing over {}: {why:#}", program.display()))
                .ok()
        })
    }

    fn at(program: &Path) -> Result<Self> {
        let banner = Command::new(program).arg("--version").read()?;
        let version: Version = banner.parse()?;
        ensure!(
            version.runs_the_project(),
            "it is Godot {version}, and the project needs {} or a later Godot 4",
            Version::OLDEST
        );
        let program = program.to_owned();
        Ok(Self { program, version })
    }

    pub fn version(&self) -> Version {
        self.version
    }

    /// Godot, pointed at the project.
    pub fn command(&self) -> Command {
        let mut godot = Command::new(&self.program);
        godot.arg("--path").arg(project::root());
        // The game takes relative paths from this, which cmd and PowerShell do not set.
        godot.envs(env::current_dir().map(|folder| ("PWD", folder)));
        godot
    }

    /// The same with no window, no sound and no banner.
    pub fn headless(&self) -> Command {
        let mut godot = self.command();
        godot.args(["--headless", "--no-header"]);
        godot
    }

    /// What a script prints when it is run outside the project.
    pub fn run_alone(&self, script: &Path) -> Result<String> {
        let nowhere = tempfile::tempdir()?;
        let mut godot = Command::new(&self.program);
        godot.current_dir(&nowhere);
        godot.args(["--headless", "--no-header", "--script"]);
        godot.arg(script).read()
    }

    /// The Linux export template that came with this editor, if it is Debian's.
    pub fn own_linux_template(&self) -> Option<PathBuf> {
        Some(self.program.with_file_name(debian::TEMPLATE)).filter(|template| template.exists())
    }
}

/// Whichever build the cache has; else the official one; else, on Debian, Debian's.
fn cached_program(cache: &Cache) -> Result<PathBuf> {
    if let Some(program) = official::cached_editor(cache).or_else(|| debian::cached(cache)) {
        return Ok(program);
    }
    match Releases::from_environment().editor(cache) {
        Err(why) if packages::is_debian() => {
            eprintln!("No official Godot: {why:#}");
            debian::unpack(cache)
        }
        fetched => fetched.context("cannot fetch Godot; install it and name it in GODOT"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_is_told_where_the_command_was_typed() -> Result<()> {
        let (program, version) = (PathBuf::from("godot"), Version::OLDEST);
        let command = Godot { program, version }.command();
        let told = command.get_envs().find(|(name, _)| *name == "PWD");
        assert_eq!(
            told.and_then(|it| it.1),
            Some(env::current_dir()?.as_os_str())
        );
        Ok(())
    }
}
