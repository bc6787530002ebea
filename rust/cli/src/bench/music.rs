//! The cost of the densest music, against real time and against the baseline.

use std::fmt;
use std::hint::black_box;
use std::sync::Arc;

use coven_core::Seed;
use coven_core::config::Overrides;
use coven_music::{MusicConfig, Playback, SetList};
use serde::Serialize;

use super::baseline;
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
    pub baseline_ms: f64,
    /// The steps of the baseline that one second of it costs.
    pub baselines_per_second: f64,
}

impl MusicFigures {
    pub fn measure(overrides: &Overrides) -> anyhow::Result<Self> {
        let config = Arc::new(MusicConfig::load(overrides)?);
        let drops = WAVES.map(|wave| (wave, ms_per_second(&config, wave)));
        let slowest = drops.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        let (wave, ms) = slowest.expect("there are waves");
        let baseline_ms = baseline::median_ms();
        Ok(Self {
            wave,
            times_real_time: 1e3 / ms,
            baseline_ms,
            baselines_per_second: ms / baseline_ms,
        })
    }
}

/// The milliseconds that a second of a wave's drop takes to render.
fn ms_per_second(config: &Arc<MusicConfig>, wave: u32) -> f64 {
    let list = SetList::rehearsal(config, wave, SECONDS).with(|now| {
        (now.siege, now.dancers, now.angry_legend) = (true, true, true);
    });
    let mut playback = Playback::new(config.clone(), Seed(7), list, RATE);
    let mut frames = vec![[0.0; 2]; (SECONDS * RATE as f32) as usize];
    milliseconds(|| playback.render(black_box(&mut frames))) / f64::from(SECONDS)
}

impl fmt::Display for MusicFigures {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "The densest music, at wave {}, renders at {:.0} times real time. \
             A second of it costs {:.1} steps of the baseline, which took {:.3} ms.",
            self.wave, self.times_real_time, self.baselines_per_second, self.baseline_ms
        )
    }
}
