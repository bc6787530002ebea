//! What happens to the track as a whole: its filter, slowing, winding down and damage.

use std::f32::consts::FRAC_1_SQRT_2;

use coven_core::{Seed, noise};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Situation;
use crate::maths::{approach, blend, gain, ratio, sine, sweep};
use crate::synth::{CHUNK, Chunk, Filter, Noise, Pass, fade};

/// Seconds for the filter and the level to follow a change.
const EASING: f32 = 0.02;
/// Seconds for the tape to stop for a pause, or start after one.
const BRAKING: f32 = 0.25;
/// Below this speed the track fades out, as a slow tape does.
const FAINT_SPEED: f32 = 0.4;
/// Takes out DC, and rumble that would only waste headroom.
const RUMBLE_HZ: f32 = 24.0;
const HIGHEST_HZ: f32 = 20_000.0;

/// What the game can do to the whole track.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct TapeConfig {
    /// Its speed in a legend's circle. A half keeps it in key with the drone.
    #[schemars(range(min = 0.1, max = 1))]
    circle_speed: f32,
    /// Its low-pass there, in Hz.
    #[schemars(range(min = 50, max = 20000))]
    circle_low_pass: f32,
    /// Its level there, in dB.
    #[schemars(range(min = -40, max = 0))]
    circle_level: f32,
    /// Seconds to slow down or speed up.
    #[schemars(range(min = 0.05, max = 10))]
    circle_seconds: f32,
    /// Its low-pass while she is knocked out, in Hz.
    #[schemars(range(min = 50, max = 20000))]
    knockout_low_pass: f32,
    /// Seconds to sag to silence when the party is over.
    #[schemars(range(min = 0.1, max = 30))]
    wind_down_seconds: f32,
    /// Semitones of wobble at full damage.
    #[schemars(range(min = 0, max = 3))]
    wobble: f32,
    /// Wobbles a second.
    #[schemars(range(min = 0.1, max = 20))]
    wobble_hz: f32,
    /// Crackles a second at full damage.
    #[schemars(range(min = 0, max = 1000))]
    crackles: f32,
    /// Their level, in dB.
    #[schemars(range(min = -60, max = 12))]
    crackle_level: f32,
    /// The share of the time that drops out at full damage.
    #[schemars(range(min = 0, max = 0.9))]
    drop_outs: f32,
    /// Seconds that a drop-out lasts.
    #[schemars(range(min = 0.01, max = 1))]
    drop_out_seconds: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Tape {
    seed: Seed,
    sample_rate: f32,
    chunks: u64,
    /// How far into a circle, a pause and the wind-down it is, each from 0 to 1.
    circled: f32,
    paused: f32,
    wound_down: f32,
    damage: f32,
    speed: f32,
    level: f32,
    /// The low-pass in Hz; none until the first chunk sets it.
    cutoff: Option<f32>,
    low_pass: Filter,
    rumble: Filter,
    crackle: Noise,
}

impl Tape {
    pub fn new(seed: Seed, sample_rate: f32) -> Self {
        Self {
            seed: seed.named("tape"),
            sample_rate,
            chunks: 0,
            circled: 0.0,
            paused: 0.0,
            wound_down: 0.0,
            damage: 0.0,
            speed: 1.0,
            level: 0.0,
            cutoff: None,
            low_pass: Filter::default(),
            rumble: Filter::flat(Pass::High, RUMBLE_HZ / sample_rate),
            crackle: Noise::new(seed),
        }
    }

    pub fn is_slowed(&self) -> bool {
        self.circled > 0.0 || self.paused > 0.0
    }

    /// Moves on by one chunk, and gives the speed for it.
    pub fn turn(&mut self, config: &TapeConfig, situation: &Situation) -> f32 {
        let tick = self.chunk_seconds();
        let ease = |value, is_on: bool, seconds: f32| approach(value, is_on.into(), tick / seconds);
        self.chunks += 1;
        self.circled = ease(
            self.circled,
            situation.circle.is_some(),
            config.circle_seconds,
        );
        self.paused = ease(self.paused, situation.pace == 0.0, BRAKING);
        self.wound_down = ease(
            self.wound_down,
            situation.party_over,
            config.wind_down_seconds,
        );
        self.damage = approach(self.damage, situation.damage, tick);
        let running = (1.0 - self.paused) * (1.0 - self.wound_down);
        self.speed = blend(1.0, config.circle_speed, self.circled) * running;
        self.speed * self.wobble(config)
    }

    /// Filters and scales a chunk, given the low-pass and gain that its block asks for.
    pub fn colour(
        &mut self,
        config: &TapeConfig,
        situation: &Situation,
        low_pass: f32,
        level: f32,
        chunk: &mut Chunk,
    ) {
        let easing = (self.chunk_seconds() / EASING).min(1.0);
        self.add_crackle(config, chunk);

        let open = if situation.knocked_out {
            config.knockout_low_pass
        } else {
            HIGHEST_HZ
        };
        let target = sweep(open.min(low_pass), config.circle_low_pass, self.circled);
        // Noise has no pitch to fall, so without this it would stay bright as the tape stops.
        let target = target
            .min(HIGHEST_HZ * self.speed * self.speed)
            .max(RUMBLE_HZ);
        let cutoff = sweep(self.cutoff.unwrap_or(target), target, easing);
        self.cutoff = Some(cutoff);
        self.low_pass
            .tune(Pass::Low, cutoff / self.sample_rate, FRAC_1_SQRT_2);
        self.low_pass.run_into(&mut self.rumble, chunk);

        let faintness = (self.speed / FAINT_SPEED).min(1.0);
        let target = level * faintness * gain(config.circle_level * self.circled);
        let target = target * self.drop_out(config);
        let level = approach(self.level, target, easing * 2.0);
        fade(chunk, self.level, level);
        self.level = level;
    }

    fn wobble(&self, config: &TapeConfig) -> f32 {
        if self.damage == 0.0 {
            return 1.0;
        }
        let turns = self.seconds() * config.wobble_hz;
        let unevenness = noise::smooth(self.seed, turns, 0.0);
        ratio(config.wobble * self.damage * (sine(turns) + unevenness) / 2.0)
    }

    fn add_crackle(&mut self, config: &TapeConfig, chunk: &mut Chunk) {
        if self.damage > 0.0 {
            let chance = config.crackles * self.damage / self.sample_rate;
            let level = gain(config.crackle_level) * self.damage;
            for frame in chunk {
                let click = self.crackle.click(chance) * level;
                *frame = frame.map(|sample| sample + click);
            }
        }
    }

    /// The gain left by drop-outs, which are rare until the damage is grave.
    fn drop_out(&self, config: &TapeConfig) -> f32 {
        const DROPPED: f32 = 0.15;
        let slot = (self.seconds() / config.drop_out_seconds) as u64;
        let chance = config.drop_outs * self.damage * self.damage;
        if self.seed.numbered(slot).unit() < chance {
            DROPPED
        } else {
            1.0
        }
    }

    fn seconds(&self) -> f32 {
        self.chunks as f32 * self.chunk_seconds()
    }

    fn chunk_seconds(&self) -> f32 {
        CHUNK as f32 / self.sample_rate
    }
}
