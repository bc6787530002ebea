//! `coven balance`: every bot plays many nights, and the results are held against the targets.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use coven_core::Seed;
use coven_rules::{BotKind, Config, Night, Trial};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use crate::content::ConfigOptions;
use crate::night::Choices;
use crate::report::Report;

/// A night is watched for no longer than this, which is well past the longest that is allowed.
const MOST_MINUTES: f64 = 120.0;

#[derive(clap::Args)]
pub struct Balance {
    /// How many seeds each bot plays
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=10_000))]
    seeds: u64,
    /// The first seed; the rest count up from it
    #[arg(long, value_name = "SEED", default_value = "1")]
    from: Seed,
    #[command(flatten)]
    choices: Choices,
}

/// One bot's nights. Times are in minutes, and are medians unless named otherwise.
#[derive(Serialize)]
struct Results {
    lasts: f64,
    shortest: f64,
    longest: f64,
    dawn_share: f64,
    dawn_at: Option<f64>,
    collapse: f64,
    nights: Vec<Trial>,
}

/// One row of the balance table.
#[derive(Serialize)]
struct Target {
    measure: &'static str,
    target: &'static str,
    measured: Option<f64>,
    holds: bool,
}

impl Balance {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let config = Arc::new(Config::load(&options.overrides()?)?);
        let progress = ProgressBar::new(self.seeds * BotKind::ALL.len() as u64);
        let mut bots = BTreeMap::new();
        for &bot in BotKind::ALL {
            let play = |number: u64| -> anyhow::Result<Trial> {
                let seed = Seed(self.from.0.wrapping_add(number));
                let night = Night::with_setup(seed, config.clone(), self.choices.setup())?;
                let trial = Trial::play(night, bot, MOST_MINUTES * 60.0);
                progress.inc(1);
                Ok(trial)
            };
            let nights: anyhow::Result<Vec<Trial>> =
                (0..self.seeds).into_par_iter().map(play).collect();
            bots.insert(bot, Results::of(nights?));
        }
        progress.finish_and_clear();
        let targets = targets(&bots);
        let holds = targets.iter().all(|row| row.holds);
        let facts = json!({ "seeds": self.seeds, "from": self.from, "bots": bots, "targets": targets, "holds": holds });
        Report::new(tables(&bots, &targets)?, facts)
    }
}

impl Results {
    fn of(nights: Vec<Trial>) -> Self {
        let lengths = || nights.iter().map(|night| night.seconds / 60.0);
        let dawns = || nights.iter().filter_map(|night| Some(night.dawn? / 60.0));
        Self {
            lasts: median(lengths()).unwrap_or_default(),
            shortest: lengths().fold(f64::MAX, f64::min),
            longest: lengths().fold(0.0, f64::max),
            dawn_share: dawns().count() as f64 / nights.len() as f64,
            dawn_at: median(dawns()),
            collapse: median(nights.iter().map(|night| night.collapse / 60.0)).unwrap_or_default(),
            nights,
        }
    }
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    let upper = values.get(values.len() / 2)?;
    Some(upper.midpoint(values[(values.len() - 1) / 2]))
}

fn targets(bots: &BTreeMap<BotKind, Results>) -> Vec<Target> {
    use BotKind::{Idle, Novice, Skilled, Turtle};
    let row = |measure, target, measured: Option<f64>, test: fn(f64) -> bool| Target {
        measure,
        target,
        measured,
        holds: measured.is_some_and(test),
    };
    let against_idle = |bot| Some(bots[&bot].lasts / bots[&Idle].lasts);
    let dawns = |bot| Some(bots[&bot].dawn_share * 100.0);
    let greatest = |figure: fn(&Results) -> f64| bots.values().map(figure).reduce(f64::max);
    vec![
        row(
            "idle lasts, minutes",
            "8 to 13",
            Some(bots[&Idle].lasts),
            |minutes| (8.0..=13.0).contains(&minutes),
        ),
        row(
            "novice against idle",
            "at least 1.2",
            against_idle(Novice),
            |times| times >= 1.2,
        ),
        row(
            "skilled against idle",
            "at least 2",
            against_idle(Skilled),
            |times| times >= 2.0,
        ),
        row(
            "skilled sees dawn, %",
            "25 to 75",
            dawns(Skilled),
            |share| (25.0..=75.0).contains(&share),
        ),
        row("turtle sees dawn, %", "under 10", dawns(Turtle), |share| {
            share < 10.0
        }),
        row(
            "dawn falls at, minutes",
            "20 to 25",
            bots[&Skilled].dawn_at,
            |minutes| (20.0..=25.0).contains(&minutes),
        ),
        row(
            "longest night, minutes",
            "under 90",
            greatest(|bot| bot.longest),
            |minutes| minutes < 90.0,
        ),
        row(
            "collapse, minutes",
            "at most 3",
            greatest(|bot| bot.collapse),
            |minutes| minutes <= 3.0,
        ),
    ]
}

fn tables(bots: &BTreeMap<BotKind, Results>, targets: &[Target]) -> anyhow::Result<String> {
    let mut text = "Bot      Median  Shortest  Longest  Dawns  Collapse  (minutes)\n".to_owned();
    for (bot, results) in bots {
        let Results {
            lasts,
            shortest,
            longest,
            collapse,
            ..
        } = results;
        let dawns = results.dawn_share * 100.0;
        writeln!(
            text,
            "{bot:8} {lasts:6.1}  {shortest:8.1}  {longest:7.1}  {dawns:4.0}%  {collapse:8.1}"
        )?;
    }
    for row in targets {
        let measured = row
            .measured
            .map_or("none".to_owned(), |value| format!("{value:.2}"));
        let verdict = if row.holds { "holds" } else { "MISSED" };
        write!(
            text,
            "\n{:24} {measured:>6}  {:14} {verdict}",
            row.measure, row.target
        )?;
    }
    Ok(text)
}
