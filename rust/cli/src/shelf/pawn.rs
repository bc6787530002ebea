//! `coven pawn`: Pawn Run's solver and daily puzzle.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Context;
use coven_content::shelf::pawn_run::{Daily, LevelFile, PawnRunConfig, Solver, Verdict};
use coven_core::Day;
use rayon::prelude::*;
use serde_json::json;

use crate::content::ConfigOptions;
use crate::report::{Report, warn};

#[derive(clap::Subcommand)]
pub enum Pawn {
    /// Find the fewest moves that win each level of a file
    Solve {
        /// The level file
        file: PathBuf,
    },
    /// Print a day's puzzle as a level file
    Daily {
        /// The day, as in 2026-10-31
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
        date: Day,
    },
}

impl Pawn {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let config = PawnRunConfig::load(&options.overrides()?)?;
        match self {
            Self::Solve { file } => {
                solve(&read(file).with_context(|| format!("cannot read {}", file.display()))?)
            }
            Self::Daily { date } => {
                let file = Daily::new(*date, &config).finish().to_file();
                Report::new(format!("{file:#}"), file)
            }
        }
    }
}

fn date(text: &str) -> Result<Day, &'static str> {
    let years = text
        .get(..4)
        .and_then(|year| year.parse::<u32>().ok()?.checked_sub(1970));
    let mut days = years
        .into_iter()
        .flat_map(|years| years * 365..(years + 1) * 366)
        .map(Day);
    days.find(|day| day.to_string() == text)
        .ok_or("expected a date from 1970 on, such as 2026-10-31")
}

fn read(path: &Path) -> anyhow::Result<LevelFile> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(LevelFile::SIZE_LIMIT as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(LevelFile::read(&bytes)?)
}

fn solve(file: &LevelFile) -> anyhow::Result<Report> {
    let verdicts: Vec<_> = file
        .levels
        .par_iter()
        .map(|(number, level)| (number, Solver::solve(level)))
        .collect();
    let mut faults: Vec<String> = file.faults.iter().map(ToString::to_string).collect();
    let (mut lines, mut levels, mut undecided) = (Vec::new(), Vec::new(), Vec::new());
    for (level, verdict) in verdicts {
        match verdict {
            Verdict::Win(steps) => {
                lines.push(format!("Level {level} is won in {} moves.", steps.len()));
                levels.push(json!({ "level": level, "moves": steps.len(), "steps": steps }));
            }
            Verdict::Hopeless => {
                lines.push(format!("Level {level} cannot be won."));
                levels.push(json!({ "level": level, "moves": null, "steps": null }));
            }
            Verdict::TooBig => {
                let limit = Solver::POSITION_LIMIT;
                lines.push(format!("Level {level} is undecided."));
                faults.push(format!(
                    "level {level}: undecided at the limit of {limit} positions"
                ));
                undecided.push(level);
            }
        }
    }
    faults.iter().for_each(warn);
    if lines.is_empty() {
        lines.push(match faults.is_empty() {
            true => "The file has no levels.".to_owned(),
            false => "Every level was skipped.".to_owned(),
        });
    }
    let facts = json!({ "levels": levels, "undecided": undecided, "faults": faults });
    let report = Report::new(lines.join("\n"), facts)?;
    if levels.is_empty() {
        warn("No level was solved.");
        return Ok(report.failing());
    }
    Ok(report)
}
