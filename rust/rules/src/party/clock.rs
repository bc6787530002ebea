//! Game time, and the beat that paces the waves and the music.

use serde::{Deserialize, Serialize};

use crate::motion::{factor_if, toward};
use crate::{Config, Night, STEP, STEPS_PER_SECOND, Timer};

/// Beats in a bar.
pub const BEATS_PER_BAR: f64 = 4.0;

/// Waves land, and the music changes, on multiples of this many beats.
pub(super) const BEATS_PER_BLOCK: f64 = 4.0 * BEATS_PER_BAR;

/// Steps and beats since the night began.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Clock {
    pub(crate) steps: u64,
    pub(crate) beat: f64,
    pub(crate) world_seconds: f64,
    pub(crate) time_scale: f32,
    pub(crate) tempo: f32,
}

impl Clock {
    pub(crate) fn new(config: &Config) -> Self {
        Self {
            steps: 0,
            beat: 0.0,
            world_seconds: 0.0,
            time_scale: 1.0,
            tempo: config.party.tempo.arc[0],
        }
    }

    /// Steps played.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Seconds played.
    pub fn seconds(&self) -> f64 {
        self.steps as f64 / f64::from(STEPS_PER_SECOND)
    }

    /// Seconds that the world has lived, which fall behind hers while she stands in a calm circle.
    pub fn world_seconds(&self) -> f64 {
        self.world_seconds
    }

    /// The world's speed against hers: 1, or less in a calm circle. The beat is the world's.
    pub fn time_scale(&self) -> f32 {
        self.time_scale
    }

    /// The world's seconds in this step.
    pub(crate) fn world_step(&self) -> f32 {
        STEP * self.time_scale
    }

    /// Whether this step crossed a multiple of `beats`.
    pub(crate) fn is_on(&self, beats: f64) -> bool {
        (self.beat / beats) as u64
            != ((self.beat - self.beats_in(self.world_step())) / beats) as u64
    }

    /// True in one step of every `interval`; `stagger` picks which, to spread work over steps.
    pub(crate) fn is_turn(&self, stagger: u32, interval: u32) -> bool {
        (self.steps as u32)
            .wrapping_add(stagger)
            .is_multiple_of(interval)
    }

    /// Beats played.
    pub fn beat(&self) -> f64 {
        self.beat
    }

    /// Beats a minute of the world's time.
    pub fn tempo(&self) -> f32 {
        self.tempo
    }

    /// The seconds until `beat`, at the present tempo.
    pub fn seconds_until(&self, beat: f64) -> f32 {
        (beat - self.beat) as f32 * 60.0 / self.tempo()
    }

    /// A countdown of `bars`, at the present tempo.
    pub(crate) fn timer_of(&self, bars: f32) -> Timer {
        Timer::new(bars * BEATS_PER_BAR as f32 * 60.0 / self.tempo())
    }

    /// The first bar line that is at least `lead` beats away.
    pub(crate) fn bar_line_after(&self, lead: f32) -> f64 {
        (((self.beat + f64::from(lead)) / BEATS_PER_BAR).floor() + 1.0) * BEATS_PER_BAR
    }

    /// `seconds`, stretched to end on a beat.
    pub(crate) fn stretched(&self, seconds: f32) -> f32 {
        self.seconds_until((self.beat + self.beats_in(seconds)).ceil())
    }

    /// The number of the beat that is playing, from 1.
    pub(crate) fn beat_number(&self) -> u32 {
        self.beat as u32 + 1
    }

    pub(crate) fn beats_in(&self, seconds: f32) -> f64 {
        f64::from(seconds * self.tempo() / 60.0)
    }
}

impl Night {
    /// The second at which she left her decks, if she has. A staged fight begins at once.
    pub fn party_began(&self) -> Option<f64> {
        if self.setup().arena.is_some() {
            return Some(0.0);
        }
        let (party, knobs) = (self.party(), &self.config.party);
        let began = match party.speakers()[0].started {
            Some(started) => started - f64::from(knobs.boot.first_speaker),
            // Nothing changes the tempo while she is at the decks.
            None => party.pulse.as_ref()?.lap_begins * 60.0 / f64::from(knobs.tempo.arc[0]),
        };
        Some(began.max(0.0))
    }

    /// How long the party has lasted: from her leaving the decks until now, or until its end.
    pub fn party_seconds(&self) -> f64 {
        let end = self.party().over_at().unwrap_or(self.clock().seconds());
        self.party_began()
            .map_or(0.0, |began| (end - began).max(0.0))
    }
}

impl Config {
    /// The step of the music's arc at `wave`: 0 for the boot, 1 for wave 1, and 8 before dawn.
    pub fn arc_step(&self, wave: u32) -> usize {
        let last = self.party.tempo.arc.len() - 1;
        let per_wave = last as f32 / self.party.waves.dawn as f32;
        ((wave as f32 * per_wave).ceil() as usize)
            .min(last)
            .min(wave as usize)
    }
}

pub(crate) fn keep_time(night: &mut Night) {
    let circle = &night.config.legends.circle;
    let scale = factor_if(night.is_becalmed(), circle.time_scale);
    let clock = &mut night.state.clock;
    clock.time_scale = toward(clock.time_scale, scale, STEP / circle.ease);
    let beats = clock.beats_in(clock.world_step());
    clock.steps += 1;
    clock.world_seconds += f64::from(clock.world_step());
    clock.beat += beats;
    ease_tempo(night, beats);
}

fn ease_tempo(night: &mut Night, beats: f64) {
    let knobs = &night.config.party.tempo;
    let state = &mut night.state;
    let clock = &mut state.clock;

    let bars = (beats / BEATS_PER_BAR) as f32;
    let step = night.config.arc_step(state.party.wave);
    let arc_rise = (knobs.arc[step] - knobs.arc[step.saturating_sub(1)])
        .abs()
        .max(1.0);
    clock.tempo = toward(
        clock.tempo,
        knobs.arc[step],
        arc_rise * bars / knobs.arc_bars,
    );
}
