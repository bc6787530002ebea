//! `coven balance`: every bot plays many nights to their end, under any set-up.
//!
//! A coven is judged by its skilled bots alone, whose nights stop at dawn.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use coven_rules::{BotKind, Config, Trial};
use indicatif::ProgressBar;
use serde::Serialize;
use serde_json::json;

use crate::content::ConfigOptions;
use crate::estimate::Estimate;
use crate::night::{Choices, Company};
use crate::report::Report;
use crate::trials::{MOST_SECONDS, Seeds};

#[derive(clap::Args)]
pub struct Balance {
    #[command(flatten)]
    seeds: Seeds,
    #[command(flatten)]
    choices: Choices,
    #[command(flatten)]
    company: Company,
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
        let setup = self.company.setup(&self.choices);
        let is_coven = setup.witches.len() > 1;
        let (kinds, trial): (&[_], fn(_, _, _) -> _) = if is_coven {
            (&[BotKind::Skilled], Trial::until_dawn)
        } else {
            (BotKind::ALL, Trial::play)
        };
        let progress = ProgressBar::new(self.seeds.count * kinds.len() as u64);
        let mut bots = BTreeMap::new();
        for &bot in kinds {
            let play = |night| trial(night, bot, MOST_SECONDS);
            let nights = self.seeds.play(&config, &setup, &progress, play)?;
            bots.insert(bot, Results::of(nights));
        }
        progress.finish_and_clear();
        let targets = if is_coven {
            coven_targets(&bots[&BotKind::Skilled])
        } else {
            targets(&bots)
        };
        let holds = targets.iter().all(|row| row.holds);
        let facts = json!({ "seeds": self.seeds.count, "from": self.seeds.from, "bots": bots, "targets": targets, "holds": holds });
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
    Estimate::median(values).map(|median| median.value)
}

fn coven_targets(skilled: &Results) -> Vec<Target> {
    let dawns = skilled.dawn_share * 100.0;
    vec![Target {
        measure: "skilled see dawn, %",
        target: "25 to 75",
        measured: Some(dawns),
        holds: (25.0..=75.0).contains(&dawns),
    }]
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
            "at most 12",
            Some(bots[&Idle].lasts),
            |minutes| minutes <= 12.0,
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
            "50 to 70",
            dawns(Skilled),
            |share| (50.0..=70.0).contains(&share),
        ),
        row("turtle sees dawn, %", "under 10", dawns(Turtle), |share| {
            share < 10.0
        }),
        row(
            "dawn falls at, minutes",
            "20 to 26",
            bots[&Skilled].dawn_at,
            |minutes| (20.0..=26.0).contains(&minutes),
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
