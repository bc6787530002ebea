//! A trace: how one build played a recording, step by step, for another build to be held against.
//!
//! It is gzipped JSON Lines, so that it streams: a heading, then a line for each step with the
//! fields that changed. The first step's one change is the whole state.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use coven_storage::envelope::SIZE_LIMIT;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use indicatif::ProgressBar;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::fields;
use super::run::{Entry, Parts, Played};
use crate::content::ConfigOptions;
use crate::report::Report;

const HEADING: &str = "{\"kind\":\"trace\",\"version\":";
const VERSION: &str = "2}\n";

#[derive(Serialize, Deserialize)]
struct Line {
    entry: Entry,
    parts: Parts,
    changes: Vec<(String, Value)>,
}

#[derive(clap::Args)]
pub struct Trace {
    /// A recording
    file: PathBuf,
    /// The trace to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The first step to trace
    #[arg(long, value_name = "STEP", default_value_t = 0)]
    from: u64,
    /// The last step to trace; the recording's last if left out
    #[arg(long, value_name = "STEP")]
    to: Option<u64>,
}

impl Trace {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let output = options.outputs().reading([&self.file]).file(&self.out)?;
        let mut played = Played::open(&self.file, &options.overrides()?)
            .with_context(|| format!("cannot trace {}", self.file.display()))?;
        let (first, last) = played.recording.steps().into_inner();
        let (from, to) = (self.from.max(first), self.to.unwrap_or(last).min(last));
        ensure!(
            from <= to,
            "there is nothing to trace: the recording runs from step {first} to step {last}"
        );
        while played.entry.step < from && played.advance() {}
        output.write_with(|file| write(&mut played, to, file))?;
        let sentence = format!("Traced steps {from} to {to} in {}.", self.out.display());
        Report::new(sentence, json!({"from": from, "to": to}))
    }
}

fn write(played: &mut Played, last: u64, file: impl Write) -> io::Result<()> {
    let mut out = BufWriter::new(GzEncoder::new(file, Compression::fast()));
    write!(out, "{HEADING}{VERSION}")?;
    let progress = ProgressBar::new(last - played.entry.step);
    let mut before = Value::Null;
    loop {
        let state = played.state();
        let changes = fields::differences(&before, &state).into_iter();
        let line = Line {
            entry: played.entry.clone(),
            parts: played.parts(),
            changes: changes.map(|change| (change.path, change.b)).collect(),
        };
        serde_json::to_writer(&mut out, &line)?;
        writeln!(out)?;
        before = state;
        progress.inc(1);
        if played.entry.step == last || !played.advance() {
            break;
        }
    }
    progress.finish_and_clear();
    out.into_inner()?.finish()?;
    Ok(())
}

/// A trace, read as far as one step.
pub struct Reader {
    lines: BufReader<GzDecoder<File>>,
    pub entry: Entry,
    pub parts: Parts,
    pub state: Value,
}

impl Reader {
    /// `None` if `file` is not a trace.
    pub fn open(file: &Path) -> anyhow::Result<Option<Self>> {
        let mut lines = BufReader::new(GzDecoder::new(File::open(file)?));
        let mut heading = [0; HEADING.len() + VERSION.len()];
        if lines.read_exact(&mut heading).is_err() || !heading.starts_with(HEADING.as_bytes()) {
            return Ok(None);
        }
        ensure!(
            heading.ends_with(VERSION.as_bytes()),
            "its build lays a night out differently, so no field would match; \
             `cargo xtask unchanged` compares what happens in any two builds"
        );
        let mut reader = Self {
            lines,
            entry: Entry::default(),
            parts: Parts::new(),
            state: Value::Null,
        };
        ensure!(reader.advance()?, "the trace has no steps");
        Ok(Some(reader))
    }

    /// Reads one more step. False at the end.
    pub fn advance(&mut self) -> anyhow::Result<bool> {
        self.read_line().context("the trace is damaged")
    }

    fn read_line(&mut self) -> anyhow::Result<bool> {
        let mut text = String::new();
        let mut within_limit = self.lines.by_ref().take(SIZE_LIMIT as u64);
        if within_limit.read_line(&mut text)? == 0 {
            return Ok(false);
        }
        let line: Line = serde_json::from_str(&text)?;
        let follows =
            self.state.is_null() || self.entry.step.checked_add(1) == Some(line.entry.step);
        ensure!(follows, "a step is missing after {}", self.entry.step);
        for (path, value) in line.changes {
            fields::set(&mut self.state, &path, value)
                .with_context(|| format!("there is no field {path}"))?;
        }
        (self.entry, self.parts) = (line.entry, line.parts);
        Ok(true)
    }
}
