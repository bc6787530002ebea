//! `coven run` and `coven replay`: a night with no engine.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use coven_core::{Seed, envelope};
use coven_rules::{BotKind, Config, Night, Playthrough, Recording, STEPS_PER_SECOND};

use crate::content::ConfigOptions;
use crate::report::Report;

/// Under config in which home cannot fall, a run with no other limit stops here.
const MOST_STEPS: u64 = 3 * 3600 * STEPS_PER_SECOND as u64;

#[derive(clap::Args)]
pub struct Run {
    /// The night's seed: a number, or any text
    #[arg(long, allow_hyphen_values = true)]
    seed: Seed,
    /// Who plays: idle or skilled
    #[arg(long)]
    bot: BotKind,
    /// Stop as this wave lands, if the party lasts that long
    #[arg(long, value_name = "N")]
    waves: Option<u32>,
    /// Stop after this many steps, of which a second has 60
    #[arg(long, value_name = "N", default_value_t = MOST_STEPS, value_parser = clap::value_parser!(u64).range(..=MOST_STEPS))]
    steps: u64,
    /// Write a recording of the night
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Run {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let config = Config::load(&options.overrides()?)?;
        let mut playthrough = Playthrough::new(self.seed, config.into());
        playthrough.hand_to(Some(self.bot));
        while !self.is_finished(playthrough.night()) {
            playthrough.step();
        }
        if let Some(file) = &self.record {
            fs::write(file, envelope::seal(&playthrough.recording()))
                .with_context(|| format!("cannot write {}", file.display()))?;
        }
        report(playthrough.night())
    }

    fn is_finished(&self, night: &Night) -> bool {
        let party = night.party();
        party.is_over()
            || night.clock().steps() >= self.steps
            || self.waves.is_some_and(|waves| party.wave() >= waves)
    }
}

#[derive(clap::Args)]
pub struct Replay {
    /// A recording, from the game or from `coven run --record`
    file: PathBuf,
}

impl Replay {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let overrides = options.overrides()?;
        let replay = || -> anyhow::Result<Night> {
            let recording: Recording = envelope::open(fs::File::open(&self.file)?)?;
            Ok(recording.replay(&overrides)?)
        };
        report(&replay().with_context(|| format!("cannot replay {}", self.file.display()))?)
    }
}

fn report(night: &Night) -> anyhow::Result<Report> {
    let summary = night.summary();
    let outcome = match (summary.dawn, summary.over) {
        (true, _) => "saw the dawn",
        (false, true) => "the party is over",
        (false, false) => "the party is still going",
    };
    let seconds = summary.seconds as u64;
    let sentence = format!(
        "Seed {}: wave {} at {}:{:02}, {outcome}. {} creatures; fingerprint {}.",
        summary.seed,
        summary.wave,
        seconds / 60,
        seconds % 60,
        summary.creatures,
        summary.fingerprint
    );
    Report::new(sentence, summary)
}
