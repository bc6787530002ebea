//! Running every one of a list of checks, so that one failure does not hide the next.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::host::Missing;
use crate::host::process::announce;

#[derive(Default)]
pub struct Checklist {
    report: Vec<String>,
    failed: Vec<String>,
}

/// How a check ended, and how long it took.
pub struct Outcome {
    result: Result<()>,
    time: Duration,
}

impl Outcome {
    pub fn of(check: impl FnOnce() -> Result<()>) -> Self {
        let start = Instant::now();
        let result = check();
        let time = start.elapsed();
        Self { result, time }
    }
}

impl Checklist {
    pub fn check(&mut self, name: &str, check: impl FnOnce() -> Result<()>) {
        announce(&format!("Checking {name}"));
        self.note(name, Outcome::of(check));
    }

    /// Whether a check has its `tools`. If not, it has failed, or if it `may_skip`, is skipped.
    pub fn is_able(&mut self, name: &str, may_skip: bool, tools: Result<()>) -> bool {
        match tools {
            Ok(()) => return true,
            Err(error) if may_skip && error.is::<Missing>() => {
                self.report.push(format!("skipped {name}: {error:#}"));
            }
            lack => self.note(name, Outcome::of(|| lack)),
        }
        false
    }

    pub fn note(&mut self, name: &str, outcome: Outcome) {
        let seconds = outcome.time.as_secs();
        self.report.push(match outcome.result {
            Ok(()) => format!("     ok {name} ({seconds} s)"),
            Err(error) => {
                eprintln!("error: {name}: {error:#}");
                self.failed.push(name.to_owned());
                format!(" FAILED {name} ({seconds} s): {error:#}")
            }
        });
    }

    pub fn report(&self) -> String {
        self.report.join("\n")
    }

    pub fn finish(self) -> Result<()> {
        println!("\n{}", self.report());
        ensure!(self.failed.is_empty(), "failed: {}", self.failed.join(", "));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use anyhow::{Context, anyhow, bail};

    use super::*;

    fn without_a_tool() -> Result<()> {
        Err(Missing("install it".to_owned())).context("cannot draw")
    }

    #[test]
    fn every_failure_is_reported() {
        let mut list = Checklist::default();
        list.check("first", || bail!("no"));
        list.check("second", || Ok(()));
        list.check("third", || bail!("no"));
        assert_eq!(
            list.finish().unwrap_err().to_string(),
            "failed: first, third"
        );
    }

    #[test]
    fn only_a_missing_tool_skips_and_only_what_may_be_skipped() {
        let mut list = Checklist::default();
        assert!(list.is_able("equipped", false, Ok(())));
        assert!(!list.is_able("optional", true, without_a_tool()));
        assert!(!list.is_able("broken", true, Err(anyhow!("no"))));
        assert!(!list.is_able("needed", false, without_a_tool()));
        assert_eq!(list.report[0], "skipped optional: cannot draw: install it");
        assert_eq!(
            list.finish().unwrap_err().to_string(),
            "failed: broken, needed"
        );
    }
}
