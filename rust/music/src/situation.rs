//! All that the music knows of the game.

use serde::{Deserialize, Serialize};

use crate::Family;

/// The state of the night on one frame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Situation {
    /// Beats since the night began.
    pub beat: f64,
    /// The tempo, in beats a minute of game time.
    pub bpm: f32,
    /// How fast the beat clock runs against real time: 1 as a rule, less while a circle slows it,
    /// and 0 during a pause, which stops the tape.
    pub pace: f32,
    /// The last wave to have landed; 0 before the first.
    pub wave: u32,
    /// The step of the arc, from 0 to 8.
    pub step: u8,
    /// The step that the next wave brings.
    pub next_step: u8,
    /// The beat on which the next wave lands: a multiple of 16, known at least 8 bars ahead.
    pub next_wave_beat: Option<f64>,
    /// How many of home's stones have become speakers, from 0 to 12.
    pub speakers: u8,
    /// A soundsystem near her is under attack.
    pub siege: bool,
    /// Animals are dancing near her.
    pub dancers: bool,
    /// An angry legend is near her.
    pub angry_legend: bool,
    /// How often she has been knocked out.
    pub knockouts: u32,
    /// She is knocked out now.
    pub knocked_out: bool,
    /// The family of the legend in whose circle she stands.
    pub circle: Option<Family>,
    /// How damaged the nearest soundsystem is, from 0 to 1.
    pub damage: f32,
    /// The sun has come up. Its section plays from the next block, and in time gives way to the arc.
    pub dawn: bool,
    /// Home has fallen.
    pub party_over: bool,
}

impl Default for Situation {
    fn default() -> Self {
        Self {
            beat: 0.0,
            bpm: 120.0,
            pace: 1.0,
            wave: 0,
            step: 0,
            next_step: 1,
            next_wave_beat: None,
            speakers: 0,
            siege: false,
            dancers: false,
            angry_legend: false,
            knockouts: 0,
            knocked_out: false,
            circle: None,
            damage: 0.0,
            dawn: false,
            party_over: false,
        }
    }
}

impl Situation {
    /// The same, with every number brought within what can be played.
    pub(crate) fn playable(&self) -> Self {
        const LAST_BEAT: f64 = 1e9;
        let within = |value: f32, low: f32, high: f32| value.max(low).min(high);
        Self {
            beat: if self.beat > 0.0 {
                self.beat.min(LAST_BEAT)
            } else {
                0.0
            },
            bpm: within(self.bpm, 30.0, 400.0),
            pace: within(self.pace, 0.0, 4.0),
            damage: within(self.damage, 0.0, 1.0),
            ..*self
        }
    }

    pub(crate) fn beats_per_second(&self) -> f64 {
        f64::from(self.bpm) / 60.0
    }
}
