//! How much faster than real time the densest music renders.

use std::fmt;
use std::hint::black_box;
use std::sync::Arc;

use coven_core::Seed;
use coven_core::config::Overrides;
use coven_music::{MusicConfig, Playback, SetList};
use serde::Serialize;

use super::timing::milliseconds;

const RATE: u32 = 48_000;
/// The finale's drops, each of which has a different groove.
const WAVES: [u32; 4] = [27, 28, 29, 30];
/// The eight bars of a drop at the finale's tempo.
const SECONDS: f32 = 13.7;

/// The slowest of the finale's drops, with every part that a siege, dancers and a legend add.
#[derive(Serialize)]
pub struct MusicFigures {
    wave: u32,
    pub times_real_time: f64,
}

impl MusicFigures {
    pub fn measure(overrides: &Overrides) -> anyhow::Result<Self> {
        let config = Arc::new(MusicConfig::load(overrides)?);
        let drops = WAVES.map(|wave| Self::of_drop(&config, wave)).into_iter();
        let slowest = drops.min_by(|a, b| a.times_real_time.total_cmp(&b.times_real_time));
        Ok(slowest.expect("there are waves"))
    }

    fn of_drop(config: &Arc<MusicConfig>, wave: u32) -> Self {
        let list = SetList::rehearsal(config, wave, SECONDS).with(|now| {
            (now.siege, now.dancers, now.angry_legend) = (true, true, true);
        });
        let mut playback = Playback::new(config.clone(), Seed(7), list, RATE);
        let mut frames = vec![[0.0; 2]; (SECONDS * RATE as f32) as usize];
        let spent = milliseconds(|| playback.render(black_box(&mut frames)));
        Self {
            wave,
            times_real_time: f64::from(SECONDS) * 1e3 / spent,
        }
    }
}

impl fmt::Display for MusicFigures {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "The densest music, at wave {}, renders at {:.0} times real time.",
            self.wave, self.times_real_time
        )
    }
}
