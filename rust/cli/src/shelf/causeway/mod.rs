//! `coven causeway`: has a bot play, plays a recording again, and times the rules.

mod bench;
mod playing;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use coven_content::shelf::causeway::{CausewayConfig, Ending, Recorder, Recording, Run};
use coven_storage::envelope;
use serde_json::json;

use crate::content::ConfigOptions;
use crate::report::Report;
use bench::Bench;
use playing::Playing;

#[derive(clap::Subcommand)]
pub enum Causeway {
    /// Have a bot play one run
    Run(BotRun),
    /// Play a recording again, and verify it
    Replay(Replay),
    /// Have a bot play many runs, and time the rules on its inputs
    Bench(Bench),
}

impl Causeway {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        match self {
            Self::Run(run) => run.run(options),
            Self::Replay(replay) => replay.run(options),
            Self::Bench(bench) => bench.run(&config(options)?),
        }
    }
}

fn config(options: &ConfigOptions) -> anyhow::Result<Arc<CausewayConfig>> {
    Ok(CausewayConfig::load(&options.overrides()?)?.into())
}

#[derive(clap::Args)]
pub struct BotRun {
    #[command(flatten)]
    playing: Playing,
    /// Write a recording of the run
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl BotRun {
    fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let record = options.outputs().optional(self.record.as_deref())?;
        let start = Run::new(config(options)?, self.playing.setup())?;
        let (run, inputs) = self.playing.play(start.clone());
        if let Some(record) = record {
            let mut recorder = Recorder::begin(start);
            for input in inputs {
                let is_too_long = recorder.is_full();
                anyhow::ensure!(!is_too_long, "it is too long to record; lower --turns");
                recorder.play(input)?;
            }
            record.write(&envelope::seal(&recorder.recording())?)?;
        }
        report(&run)
    }
}

#[derive(clap::Args)]
pub struct Replay {
    /// A recording: the game's causeway-last.coven, or one from `coven causeway run --record`
    file: PathBuf,
}

impl Replay {
    fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let overrides = options.overrides()?;
        let replay = || -> anyhow::Result<Report> {
            let recording: Recording = envelope::open(fs::File::open(&self.file)?)?;
            report(&recording.replay(&overrides)?)
        };
        replay().with_context(|| format!("cannot replay {}", self.file.display()))
    }
}

fn report(run: &Run) -> anyhow::Result<Report> {
    let summary = run.summary();
    let (seed, tally, fingerprint) = (summary.setup.seed, summary.tally, run.fingerprint());
    let outcome = match summary.ending {
        Some(_) => summary.epitaph.to_string(),
        None => format!("Still on floor {}.", summary.floor),
    };
    Report::new(
        format!(
            "Seed {seed}: {outcome} Level {}, {} XP, {} turns; fingerprint {fingerprint}.",
            summary.level, tally.score, tally.turns
        ),
        json!({
            "seed": seed,
            "turns": tally.turns,
            "floor": summary.floor,
            "won": summary.ending == Some(Ending::Won),
            "ending": summary.ending,
            "level": summary.level,
            "score": tally.score,
            "fingerprint": fingerprint,
        }),
    )
}
