//! When a frame falls. Nothing is drawn by the wall clock, so pictures repeat.

use coven_rules::{Clock, STEP};

use super::look::Preferences;

pub const BEATS_PER_BAR: f64 = 4.0;

/// Past this tempo only every other beat thumps, which keeps well under three flashes a second.
/// That is a limit for safety, so it is no knob.
const HALF_TIME_FROM: f32 = 145.0;

#[derive(Clone, Copy, Default)]
pub struct Timing {
    /// Game seconds, between steps.
    pub now: f32,
    /// The same, but slowed in a legend's circle.
    pub world: f32,
    /// As it is heard.
    pub beat: f64,
    /// 1 on each beat and 0 before the next, times the flashing that the player wants.
    pub thump: f32,
    sweeps: bool,
}

impl Timing {
    pub fn new(clock: &Clock, blend: f32, preferences: &Preferences) -> Self {
        let behind = (1.0 - blend) * STEP;
        let beats_behind = f64::from(behind * clock.time_scale() * clock.tempo() / 60.0);
        let timing = Self {
            now: clock.seconds() as f32 - behind,
            world: clock.world_seconds() as f32 - behind * clock.time_scale(),
            beat: (clock.beat() - beats_behind - preferences.beat_lag).max(0.0),
            thump: 0.0,
            sweeps: !preferences.reduces_motion,
        };
        let beats = if clock.tempo() > HALF_TIME_FROM {
            2.0
        } else {
            1.0
        };
        let thump = (1.0 - timing.beat_phase(beats)).powi(3) * preferences.flash;
        Self { thump, ..timing }
    }

    /// The seconds since that second of the night.
    pub fn since(&self, second: f64) -> f32 {
        (self.now - second as f32).max(0.0)
    }

    /// How far through a loop of `beats` the music is.
    pub fn beat_phase(&self, beats: f64) -> f32 {
        (self.beat / beats).fract() as f32
    }

    /// Every dance is baked as a loop of two beats.
    pub fn dance_phase(&self) -> f32 {
        self.beat_phase(2.0)
    }

    /// The phase for lights that sweep, which stand still under reduced motion.
    pub fn sweep(&self, beats: f64) -> f32 {
        self.beat_phase(beats) * f32::from(self.sweeps)
    }
}
