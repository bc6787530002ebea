//! The cost of whole nights, and of making their islands.

use std::fmt;
use std::hint::black_box;
use std::sync::Arc;

use anyhow::ensure;
use coven_core::Seed;
use coven_core::config::Overrides;
use coven_rules::{Bot, BotKind, Config, Night, WitchId};
use serde::Serialize;

use super::baseline;
use super::timing::{Cost, Meter, milliseconds, percentile};

const SEEDS: [Seed; 2] = [Seed(123), Seed(165_272)];
const LAST_WAVE: u32 = 30;
pub const HOME_CANNOT_FALL: &str = "party.speaker.health=1000000000";

/// The island fills as the night goes on. Steps are timed while it holds at least this many.
const LEAST_CREATURES: usize = 1500;

const ISLANDS: u64 = 21;

#[derive(Serialize)]
pub struct NightFigures {
    /// The most that either night held.
    creatures: usize,
    #[serde(flatten)]
    pub cost: Cost,
    /// The median time to make an island and all that lives on it.
    pub island_ms: f64,
    pub baseline_ms: f64,
}

impl NightFigures {
    pub fn measure(overrides: &Overrides) -> anyhow::Result<Self> {
        let mut overrides = overrides.clone();
        overrides.set(HOME_CANNOT_FALL).expect("it is well formed");
        let config = Arc::new(Config::load(&overrides)?);
        let (mut meter, mut creatures) = (Meter::default(), 0);
        for seed in SEEDS {
            creatures = play(Night::new(seed, config.clone()), &mut meter).max(creatures);
        }
        ensure!(
            creatures >= LEAST_CREATURES,
            "under this config the nights reach only {creatures} creatures, and the bench needs {LEAST_CREATURES}"
        );
        Ok(Self {
            creatures,
            cost: meter.cost(),
            island_ms: island_ms(&config),
            baseline_ms: baseline::median_ms(),
        })
    }
}

/// Has the skilled bot play, its thinking untimed, and gives the most creatures that it met.
fn play(mut night: Night, meter: &mut Meter) -> usize {
    let mut bot = Bot::new(BotKind::Skilled, WitchId::FIRST);
    let mut most = 0;
    while night.party().wave() < LAST_WAVE && !night.party().is_over() {
        let controls = [bot.play(&night)];
        let (wave, creatures) = (night.party().wave(), night.creatures().len());
        most = creatures.max(most);
        if creatures < LEAST_CREATURES {
            night.step(&controls);
            continue;
        }
        meter.measure(|| night.step(&controls));
        if night.party().wave() != wave {
            meter.mark_unsteady();
        }
    }
    most
}

fn island_ms(config: &Arc<Config>) -> f64 {
    let make = |seed| milliseconds(|| drop(black_box(Night::new(Seed(seed), config.clone()))));
    percentile(&mut Vec::from_iter((0..ISLANDS).map(make)), 0.5)
}

impl fmt::Display for NightFigures {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "Two nights to wave {LAST_WAVE}, at {LEAST_CREATURES} to {} creatures: {}. ",
            self.creatures, self.cost
        )?;
        write!(
            out,
            "An island took {:.1} ms, and the baseline {:.3} ms.",
            self.island_ms, self.baseline_ms
        )
    }
}
