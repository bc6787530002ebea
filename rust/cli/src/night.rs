//! `coven run` and `coven replay`: a night with no engine.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use coven_core::Seed;
use coven_rules::{
    Arena, BotKind, Config, Difficulty, Heat, Night, STEPS_PER_SECOND, Season, Setup, Spell,
    Verdict, Weather, WitchSetup,
};
use coven_session::{Recording, Session};
use coven_storage::envelope;

use crate::content::ConfigOptions;
use crate::report::{Report, warn};
use crate::{playtest, resume, seeks};

/// Under config in which home cannot fall, a run with no other limit stops here.
const MOST_STEPS: u64 = 3 * 3600 * STEPS_PER_SECOND as u64;

/// A staged fight that is not decided by now never will be.
const ARENA_STEPS: u64 = 5 * 60 * STEPS_PER_SECOND as u64;

#[derive(clap::Args)]
pub struct Run {
    /// The night's seed: a number, or any text
    #[arg(long, allow_hyphen_values = true, required_unless_present = "resume")]
    seed: Option<Seed>,
    /// Play on from a saved night, such as the game's night.coven, which is left as it is
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with_all = ["seed", "Choices", "Company", "arena", "season", "weather"]
    )]
    resume: Option<PathBuf>,
    /// Who plays: idle, novice, skilled, turtle or rover
    #[arg(long)]
    bot: BotKind,
    #[command(flatten)]
    choices: Choices,
    #[command(flatten)]
    company: Company,
    /// Stage a fight, as in wolf*4@2,beetle*3, and stop when it is decided
    #[arg(long, value_name = "GROUPS")]
    arena: Option<Arena>,
    /// The season, if the seed is not to pick it: spring, summer, autumn or winter
    #[arg(long)]
    season: Option<Season>,
    /// The weather, if the seed is not to pick it: clear, mist, rain or snow
    #[arg(long)]
    weather: Option<Weather>,
    /// Stop as this wave lands, if the party lasts that long
    #[arg(long, value_name = "N")]
    waves: Option<u32>,
    /// Stop after this many steps, of which a second has 60
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=MOST_STEPS))]
    steps: Option<u64>,
    /// Write a recording of the night
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Leave out the recording's saved nights, which are most of its size
    #[arg(long, requires = "record")]
    no_checkpoints: bool,
}

/// The parts of a set-up that change how a whole night plays.
#[derive(clap::Args)]
pub struct Choices {
    /// gentle, standard or fierce
    #[arg(long, default_value_t)]
    difficulty: Difficulty,
    /// How many heats to stack on the difficulty, from 0 to 5
    #[arg(long, value_name = "N", default_value = "0")]
    heat: Heat,
    /// speed, totem, bomb or evolve
    #[arg(long, default_value_t)]
    spell: Spell,
    /// A buff to start with, by its id in buffs.json; may be repeated
    #[arg(long = "buff", value_name = "ID")]
    buffs: Vec<String>,
}

impl Choices {
    pub fn setup(&self) -> Setup {
        Setup {
            difficulty: self.difficulty,
            heat: self.heat,
            ..Setup::alone(WitchSetup {
                spell: self.spell,
                buffs: self.buffs.clone(),
            })
        }
    }
}

/// How many bots share a night.
#[derive(clap::Args)]
pub struct Company {
    /// How many witches play, from 1 to 4, each with a bot of her own
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=Setup::MOST_WITCHES as i64))]
    witches: u8,
}

impl Company {
    /// The set-up of `choices`, in which every witch brings the same.
    pub fn setup(&self, choices: &Choices) -> Setup {
        let mut setup = choices.setup();
        setup.witches = vec![setup.witches[0].clone(); self.witches.into()];
        setup
    }
}

impl Run {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let outputs = options.outputs().reading(&self.resume);
        let record = outputs.optional(self.record.as_deref())?;
        let mut session = self.begin(options)?;
        let first_step = session.night().clock().steps();
        session.hand_to(Some(self.bot));
        while !self.is_finished(session.night(), first_step) {
            session.step();
        }
        if let Some(record) = record {
            let mut recording = session.recording();
            if self.no_checkpoints {
                recording = recording.without_checkpoints();
            }
            record.write(&envelope::seal(&recording)?)?;
        }
        report(session.night())
    }

    fn begin(&self, options: &ConfigOptions) -> anyhow::Result<Session> {
        let overrides = options.overrides()?;
        if let Some(file) = &self.resume {
            return resume::open(file, &overrides);
        }
        let setup = Setup {
            arena: self.arena.clone(),
            season: self.season,
            weather: self.weather,
            ..self.company.setup(&self.choices)
        };
        let (seed, config) = (self.seed.unwrap_or_default(), Config::load(&overrides)?);
        Ok(Session::with_setup(seed, config.into(), setup)?)
    }

    fn is_finished(&self, night: &Night, first_step: u64) -> bool {
        let party = night.party();
        let usual_limit = if night.setup().arena.is_some() {
            ARENA_STEPS
        } else {
            MOST_STEPS
        };
        party.is_over()
            || night.verdict().is_some()
            || night.clock().steps() - first_step >= self.steps.unwrap_or(usual_limit)
            || self.waves.is_some_and(|waves| party.wave() >= waves)
    }
}

#[derive(clap::Args)]
pub struct Replay {
    /// A recording, from the game or from `coven run --record`
    file: PathBuf,
    /// Load it as the viewer does, and time this many seeks to random moments
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    seeks: Option<u32>,
    /// Write its playtest log: how the night stood every ten seconds, and each choice that she made
    #[arg(long, value_name = "FILE.csv", conflicts_with = "seeks")]
    log: Option<PathBuf>,
}

impl Replay {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let overrides = options.overrides()?;
        let log = options
            .outputs()
            .reading([&self.file])
            .optional(self.log.as_deref())?;
        let replay = || -> anyhow::Result<Report> {
            let recording: Recording = envelope::open(fs::File::open(&self.file)?)?;
            Config::retired_in(recording.overrides())
                .iter()
                .for_each(warn);
            match (self.seeks, &log) {
                (Some(count), _) => seeks::time(recording, count),
                (None, Some(log)) => playtest::write(&recording, &overrides, log),
                (None, None) => report(&recording.replay(&overrides)?),
            }
        };
        replay().with_context(|| format!("cannot replay {}", self.file.display()))
    }
}

pub fn report(night: &Night) -> anyhow::Result<Report> {
    let summary = night.summary();
    let outcome = match (summary.dawn, summary.over) {
        _ if summary.verdict == Some(Verdict::Won) => "her side won",
        _ if summary.verdict == Some(Verdict::Lost) => "her side lost",
        _ if night.setup().arena.is_some() => "the fight is undecided",
        (true, _) => "saw the dawn",
        (false, true) => "the party is over",
        (false, false) => "the party is still going",
    };
    let seconds = summary.seconds as u64;
    let sentence = format!(
        "Seed {}: wave {} at {}:{:02}, {outcome}. Her gifts: {}, drops: {}, headliners: {}. {} creatures; fingerprint {}.",
        summary.seed,
        summary.wave,
        seconds / 60,
        seconds % 60,
        summary.gifts,
        summary.drops,
        summary.headliners,
        summary.creatures,
        summary.fingerprint
    );
    Report::new(sentence, summary)
}
