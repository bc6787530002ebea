//! Running other programs, and saying what is going on meanwhile.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

/// Announces a step whose program shows its own progress.
pub fn announce(step: &str) {
    eprintln!("==> {step}");
}

/// Announces a silent step, and shows a running clock until it ends.
pub fn with_clock<T>(step: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    announce(step);
    let style = ProgressStyle::with_template("    {spinner} {elapsed}")?;
    let clock = ProgressBar::new_spinner().with_style(style);
    clock.enable_steady_tick(Duration::from_millis(100));
    let outcome = work();
    clock.finish_and_clear();
    outcome
}

/// A value for `PATH` that has `folder` searched first.
pub fn path_with(folder: PathBuf) -> Result<OsString> {
    let rest = env::var_os("PATH").unwrap_or_default();
    let folders = std::iter::once(folder).chain(env::split_paths(&rest));
    Ok(env::join_paths(folders)?)
}

/// Ways to run a command that turn its failure into an error naming it.
pub trait Run {
    /// Runs to the end, with output going to the terminal.
    fn run(&mut self) -> Result<()>;
    /// Runs to the end and returns the standard output, trimmed.
    fn read(&mut self) -> Result<String>;
    /// The program's file name.
    fn name(&self) -> String;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| cannot_start(self))?;
        succeeded(self, status)
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| cannot_start(self))?;
        succeeded(self, output.status)?;
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn name(&self) -> String {
        let program = Path::new(self.get_program());
        program
            .file_name()
            .unwrap_or_default()
            .display()
            .to_string()
    }
}

pub fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().display())
}

fn succeeded(command: &Command, status: ExitStatus) -> Result<()> {
    ensure!(status.success(), "{} failed ({status})", command.name());
    Ok(())
}
