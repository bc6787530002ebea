//! Many nights, played by bots on every core.

use std::sync::Arc;

use coven_core::Seed;
use coven_rules::{Config, Night, Setup, Trial};
use indicatif::ProgressBar;
use rayon::prelude::*;

/// A night is watched for no longer than this, which is well past the longest that is allowed.
pub const MOST_SECONDS: f64 = 2.0 * 3600.0;

/// A run of seeds.
#[derive(clap::Args)]
pub struct Seeds {
    /// How many seeds each bot plays
    #[arg(long = "seeds", value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=10_000))]
    pub count: u64,
    /// The first seed; the rest count up from it
    #[arg(long, value_name = "SEED", default_value = "1")]
    pub from: Seed,
}

impl Seeds {
    /// Has `play` play a night on each, and gives the results in their order.
    pub fn play(
        &self,
        config: &Arc<Config>,
        setup: &Setup,
        progress: &ProgressBar,
        play: impl Fn(Night) -> Trial + Sync,
    ) -> anyhow::Result<Vec<Trial>> {
        let numbers = (0..self.count as usize).into_par_iter().with_max_len(1);
        numbers
            .map(|number| {
                let seed = Seed(self.from.0.wrapping_add(number as u64));
                let trial = play(Night::with_setup(seed, config.clone(), setup.clone())?);
                progress.inc(1);
                Ok(trial)
            })
            .collect()
    }
}
