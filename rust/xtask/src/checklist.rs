//! Running every one of a list of checks, so that one failure does not hide the next.

use std::time::Instant;

use anyhow::{Result, ensure};

use crate::host::Missing;
use crate::host::process::announce;

#[derive(Default)]
pub struct Checklist {
    report: Vec<String>,
    failed: Vec<String>,
}

impl Checklist {
    pub fn check(&mut self, name: &str, check: impl FnOnce() -> Result<()>) {
        self.run(name, false, check);
    }

    /// The same, but it is skipped if the machine lacks its tools.
    pub fn check_if_able(&mut self, name: &str, check: impl FnOnce() -> Result<()>) {
        self.run(name, true, check);
    }

    pub fn finish(self) -> Result<()> {
        println!("\n{}", self.report.join("\n"));
        ensure!(self.failed.is_empty(), "failed: {}", self.failed.join(", "));
        Ok(())
    }

    fn run(&mut self, name: &str, may_skip: bool, check: impl FnOnce() -> Result<()>) {
        announce(&format!("Checking {name}"));
        let start = Instant::now();
        let mut verdict = "ok";
        if let Err(error) = check() {
            if may_skip && error.is::<Missing>() {
                self.report.push(format!("skipped {name}: {error:#}"));
                return;
            }
            eprintln!("error: {name}: {error:#}");
            self.failed.push(name.to_owned());
            verdict = "FAILED";
        }
        let seconds = start.elapsed().as_secs();
        self.report
            .push(format!("{verdict:>7} {name} ({seconds} s)"));
    }
}

#[cfg(test)]
mod tests {
    use anyhow::{Context, bail};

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
        list.check_if_able("optional", without_a_tool);
        list.check_if_able("broken", || bail!("no"));
        list.check("needed", without_a_tool);
        assert_eq!(list.report[0], "skipped optional: cannot draw: install it");
        assert_eq!(
            list.finish().unwrap_err().to_string(),
            "failed: broken, needed"
        );
    }
}
