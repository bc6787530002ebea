//! What Godot printed. It exits with 0 after a script error, a panic or a leak, so a run is
//! judged by its log.

use anyhow::{Result, ensure};

/// How Godot starts a line that reports an error.
const ERROR_PREFIXES: [&str; 5] = [
    "ERROR:",
    "SCRIPT ERROR:",
    "SHADER ERROR:",
    "USER ERROR:",
    "USER SCRIPT ERROR:",
];
/// What gives a fault away in any other line.
const FAULT_PHRASES: [&str; 3] = ["panicked at", "[panic", "Program crashed"];
const FAULTS_QUOTED: usize = 10;

#[derive(Debug, Default)]
pub struct Log {
    pub lines: Vec<String>,
}

impl Log {
    pub fn ensure_no_faults(&self) -> Result<()> {
        let lines = self.lines.iter().map(String::as_str);
        let faults: Vec<_> = lines.filter(|line| is_fault(line)).collect();
        ensure!(
            faults.is_empty(),
            "Godot logged {} fault(s):\n{}",
            faults.len(),
            faults[..faults.len().min(FAULTS_QUOTED)].join("\n")
        );
        Ok(())
    }

    /// The two numbers of the last line that reads `N passed, N failed`.
    pub fn tally(&self) -> Option<(u32, u32)> {
        self.lines.iter().rev().find_map(|line| {
            let (passed, failed) = line.strip_suffix(" failed")?.split_once(" passed, ")?;
            Some((passed.parse().ok()?, failed.parse().ok()?))
        })
    }
}

fn is_fault(line: &str) -> bool {
    let is_leak = line.starts_with("WARNING:") && line.to_lowercase().contains("leak");
    is_leak
        || ERROR_PREFIXES.iter().any(|prefix| line.starts_with(prefix))
        || FAULT_PHRASES.iter().any(|phrase| line.contains(phrase))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_leaks_and_panics_are_faults() {
        for line in [
            "ERROR: Failed loading resource: res://missing.tscn.",
            "SCRIPT ERROR: Parse Error: Variable \"x\" has no static type.",
            "SHADER ERROR: Unknown identifier in expression: 'glow'.",
            "WARNING: ObjectDB instances leaked at exit (run with --verbose for details).",
            "WARNING: 2 RIDs of type \"CanvasItem\" were leaked.",
            "thread '<unnamed>' panicked at rust/rules/src/night.rs:10:5:",
        ] {
            assert!(is_fault(line), "{line}");
        }
    }

    #[test]
    fn other_warnings_and_test_names_are_not() {
        for line in [
            "WARNING: Could not set V-Sync mode.",
            "ok  a night leaks nothing and logs no ERROR: at all",
        ] {
            assert!(!is_fault(line), "{line}");
        }
    }

    #[test]
    fn the_tally_is_a_whole_line() {
        let log = |line: &str| Log {
            lines: vec![line.to_owned(), "bye".to_owned()],
        };
        assert_eq!(log("12 passed, 1 failed").tally(), Some((12, 1)));
        assert_eq!(log("time passed, 1 failed").tally(), None);
    }
}
