//! Running every one of a list of checks, so that one failure does not hide the next.

use std::time::Instant;

use anyhow::{Result, ensure};

use crate::host::process::announce;

#[derive(Default)]
pub struct Checklist {
    report: Vec<String>,
    failed: Vec<String>,
}

impl Checklist {
    pub fn check(&mut self, name: &str, check: impl FnOnce() -> Result<()>) {
        announce(&format!("Checking {name}"));
        let start = Instant::now();
        let mut verdict = "ok";
        if let Err(error) = check() {
            eprintln!("error: {name}: {error:#}");
            self.failed.push(name.to_owned());
            verdict = "FAILED";
        }
        let seconds = start.elapsed().as_secs();
        self.report
            .push(format!("{verdict:>7} {name} ({seconds} s)"));
    }

    pub fn skip(&mut self, name: &str, why: &str) {
        self.report.push(format!("skipped {name}: {why}"));
    }

    pub fn finish(self) -> Result<()> {
        println!("\n{}", self.report.join("\n"));
        ensure!(self.failed.is_empty(), "failed: {}", self.failed.join(", "));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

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
}
