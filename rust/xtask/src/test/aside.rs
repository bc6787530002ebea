//! A suite in a process of its own, which yields the processors to the suites that keep time.

use std::io::{Read, Seek};
use std::process::Command;

use anyhow::{Context, Result};

use crate::checklist::Outcome;
use crate::host::process::Run;

/// What it printed is held back, so that two suites' lines are never mixed.
pub fn run(suite: &str) -> (String, Outcome) {
    let mut printed = Vec::new();
    let outcome = Outcome::of(|| {
        let mut log = tempfile::tempfile()?;
        let mut xtask = at_low_priority()?;
        xtask
            .args(["test", suite])
            .stdout(log.try_clone()?)
            .stderr(log.try_clone()?);
        let result = xtask.run();
        log.rewind()?;
        log.read_to_end(&mut printed)?;
        result
    });
    (String::from_utf8_lossy(&printed).into_owned(), outcome)
}

fn at_low_priority() -> Result<Command> {
    // Building the tests may replace this program's file, after which `current_exe` names nothing.
    let xtask = std::env::args_os()
        .next()
        .context("this program has no name")?;
    if !cfg!(unix) {
        return Ok(Command::new(xtask));
    }
    let mut nice = Command::new("nice");
    nice.args(["-n", "19"]).arg(xtask);
    Ok(nice)
}
