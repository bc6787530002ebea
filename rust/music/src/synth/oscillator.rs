//! Band-limited waves and noise.

use std::f32::consts::TAU;

use coven_core::Seed;

use super::patch::{MOST_UNISON, Wave};
use super::{CHUNK, Chunk, Frame, Layer};
use crate::maths::{blend, pan, ratio, remaining, sine};

/// The frequencies of [`Wave::Metal`], which share no harmonics.
const CLASHING: [f32; 6] = [1.0, 1.483, 1.8, 2.546, 2.63, 3.897];

/// White noise from a xorshift generator, which is far cheaper than a `Stream`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Noise(u32);

impl Noise {
    pub fn new(seed: Seed) -> Self {
        Self(seed.named("noise").0 as u32 | 1)
    }

    /// From -1 to 1.
    #[inline]
    pub fn next(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0 as i32 as f32 / i32::MAX as f32
    }

    /// A click of random size with probability `chance`, or else silence.
    #[inline]
    pub fn click(&mut self, chance: f32) -> f32 {
        if self.next().abs() < chance {
            self.next()
        } else {
            0.0
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Oscillator {
    phase: f32,
    modulator_phase: f32,
    ratio: f32,
    gains: Frame,
}

/// The oscillators of one layer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    oscillators: [Oscillator; MOST_UNISON],
    count: usize,
    noise: Noise,
    /// Keeps noise equally loud in the audible band at every sample rate.
    noise_gain: f32,
}

impl Source {
    pub fn new(layer: &Layer, seed: Seed, sample_rate: f32) -> Self {
        let is_metal = layer.wave == Wave::Metal;
        let count = if is_metal {
            CLASHING.len()
        } else {
            layer.unison.into()
        };
        let oscillators = std::array::from_fn(|index| {
            let offset = (2 * index + 1) as f32 - count as f32;
            let spread = offset / (count - 1).max(1) as f32;
            // Neighbours in pitch go to opposite sides, so that neither side is flat or sharp.
            let side = if index % 2 == 1 && count > 3 && count % 2 == 1 {
                -spread
            } else {
                spread
            };
            let detuned = ratio(spread * layer.detune / 200.0);
            Oscillator {
                // A lone oscillator starts from rest, so that every kick and bass note hits alike.
                phase: if count == 1 {
                    0.0
                } else {
                    seed.numbered(index as u64).unit()
                },
                modulator_phase: 0.0,
                ratio: if is_metal {
                    CLASHING[index % count]
                } else {
                    detuned
                },
                gains: pan(side * layer.width).map(|gain| gain / libm::sqrtf(count as f32)),
            }
        });
        Self {
            oscillators,
            count,
            noise: Noise::new(seed),
            noise_gain: libm::sqrtf(sample_rate / 48_000.0),
        }
    }

    /// Adds a chunk to `out`. `pitch` is in cycles a frame.
    pub fn run(&mut self, layer: &Layer, pitch: f32, age: f32, out: &mut Chunk) {
        match layer.wave {
            Wave::Sine => self.sines(layer, pitch, age, out),
            Wave::Triangle => self.waves(pitch, out, triangle),
            Wave::Saw => self.waves(pitch, out, saw),
            Wave::Square | Wave::Metal => self.waves(pitch, out, |at, step| pulse(at, step, 0.5)),
            Wave::Pulse => self.waves(pitch, out, |at, step| pulse(at, step, 0.25)),
            Wave::Noise => self.hiss(1.0, layer.width, out),
            Wave::Crackle => out.fill_with(|| [self.noise.click(pitch) * 4.0; 2]),
        }
        if layer.breath > 0.0 {
            self.hiss(layer.breath, layer.width, out);
        }
    }

    #[inline]
    fn waves(&mut self, pitch: f32, out: &mut Chunk, shape: impl Fn(f32, f32) -> f32) {
        for oscillator in &mut self.oscillators[..self.count] {
            let step = (pitch * oscillator.ratio).clamp(1e-7, 0.45);
            let (mut phase, [left, right]) = (oscillator.phase, oscillator.gains);
            for frame in out.iter_mut() {
                let sample = shape(phase, step);
                *frame = [frame[0] + sample * left, frame[1] + sample * right];
                phase = wrap(phase + step);
            }
            oscillator.phase = phase;
        }
    }

    fn sines(&mut self, layer: &Layer, pitch: f32, age: f32, out: &mut Chunk) {
        let (modulator_ratio, depth) = layer.fm.map_or((0.0, 0.0), |fm| {
            (fm.ratio, fm.index / TAU * remaining(age, fm.decay))
        });
        for oscillator in &mut self.oscillators[..self.count] {
            let step = pitch * oscillator.ratio;
            if step >= 0.5 {
                continue;
            }
            let modulator_step = step * modulator_ratio;
            let mut phases: [f32; CHUNK] =
                std::array::from_fn(|frame| oscillator.phase + step * frame as f32);
            if depth > 0.0 {
                for (frame, phase) in phases.iter_mut().enumerate() {
                    *phase +=
                        depth * sine(oscillator.modulator_phase + modulator_step * frame as f32);
                }
            }
            let [left, right] = oscillator.gains;
            for (frame, phase) in out.iter_mut().zip(phases) {
                let sample = sine(phase);
                *frame = [frame[0] + sample * left, frame[1] + sample * right];
            }
            oscillator.phase = fraction(oscillator.phase + step * CHUNK as f32);
            oscillator.modulator_phase =
                fraction(oscillator.modulator_phase + modulator_step * CHUNK as f32);
        }
    }

    /// Replaces `share` of `out` with noise.
    fn hiss(&mut self, share: f32, width: f32, out: &mut Chunk) {
        let middle_gain = self.noise_gain / libm::sqrtf(1.0 + width * width);
        for frame in out {
            let middle = self.noise.next() * middle_gain;
            let side = self.noise.next() * middle_gain * width;
            *frame = [
                blend(frame[0], middle + side, share),
                blend(frame[1], middle - side, share),
            ];
        }
    }
}

#[inline]
fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

fn fraction(phase: f32) -> f32 {
    phase - phase as u32 as f32
}

/// How near `phase` is to the start of the cycle: 1 on it, 0 a frame or more away, negative before.
#[inline]
fn nearness(phase: f32, step: f32) -> f32 {
    if phase < step {
        1.0 - phase / step
    } else if phase > 1.0 - step {
        (1.0 - phase) / step - 1.0
    } else {
        0.0
    }
}

/// A saw whose jump is rounded over two frames (PolyBLEP), which removes most aliasing.
#[inline]
fn saw(phase: f32, step: f32) -> f32 {
    let near = nearness(phase, step);
    2.0 * phase - 1.0 + near * near.abs()
}

#[inline]
fn pulse(phase: f32, step: f32, duty: f32) -> f32 {
    saw(wrap(phase + duty), step) - saw(phase, step)
}

/// A triangle whose corners are rounded likewise (PolyBLAMP).
#[inline]
fn triangle(phase: f32, step: f32) -> f32 {
    let corner = |phase| {
        let near = nearness(phase, step).abs();
        near * near * near * step * 4.0 / 3.0
    };
    1.0 - 4.0 * (phase - 0.5).abs() + corner(phase) - corner(wrap(phase + 0.5))
}
