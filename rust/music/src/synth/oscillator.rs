//! Band-limited waves and noise.

use std::f32::consts::TAU;

use coven_core::Seed;

use super::patch::{MOST_UNISON, Wave};
use super::{CHUNK, Chunk, Frame, Layer, RAMP};
use crate::maths::{blend, centred, pan, ratio, remaining, sine};

/// The frequencies of [`Wave::Metal`], which share no harmonics.
const CLASHING: [f32; 6] = [1.0, 1.483, 1.8, 2.546, 2.63, 3.897];

const NYQUIST: f32 = 0.5;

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
        self.0 as i32 as f32 * (1.0 / i32::MAX as f32)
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

    ratio: f32,
    gains: Frame,
}

/// The oscillators of one layer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    oscillators: [Oscillator; MOST_UNISON],
    count: usize,
    modulator_phase: f32,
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
            modulator_phase: 0.0,
            noise: Noise::new(seed),
            noise_gain: libm::sqrtf(sample_rate / 48_000.0),
        }
    }

    /// Fills `out`, which is silent. `pitch` is in cycles a frame.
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

    fn sines(&mut self, layer: &Layer, pitch: f32, age: f32, out: &mut Chunk) {
        let depth = layer
            .fm
            .map_or(0.0, |fm| fm.index / TAU * remaining(age, fm.decay));
        let Some(fm) = layer.fm.filter(|_| depth > 0.0) else {
            return self.waves(pitch, out, |phase, _| sine(phase));
        };
        let step = pitch * fm.ratio;
        let bends = RAMP.map(|frame| depth * sine(self.modulator_phase + step * frame));
        self.modulator_phase = centred(self.modulator_phase + step * CHUNK as f32);
        self.bent_waves(pitch, &bends, out, |phase, _| sine(phase));
    }

    #[inline]
    fn waves(&mut self, pitch: f32, out: &mut Chunk, shape: impl Fn(f32, f32) -> f32) {
        self.bent_waves(pitch, &[0.0; CHUNK], out, shape);
    }

    /// No frame depends on the one before and no shape branches, so this compiles to vector code.
    #[inline]
    fn bent_waves(
        &mut self,
        pitch: f32,
        bends: &[f32; CHUNK],
        out: &mut Chunk,
        shape: impl Fn(f32, f32) -> f32,
    ) {
        let (mut left, mut right) = ([0.0; CHUNK], [0.0; CHUNK]);
        for oscillator in &mut self.oscillators[..self.count] {
            let step = (pitch * oscillator.ratio).max(1e-7);
            if step < NYQUIST {
                let Oscillator { phase, gains, .. } = *oscillator;
                for frame in 0..CHUNK {
                    let sample = shape(phase + step * RAMP[frame] + bends[frame], step);
                    left[frame] += sample * gains[0];
                    right[frame] += sample * gains[1];
                }
                oscillator.phase = centred(phase + step * CHUNK as f32);
            }
        }
        for frame in 0..CHUNK {
            out[frame] = [left[frame], right[frame]];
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

/// How near a centred phase is to either end of its cycle: 1 on it, 0 a frame or more away.
#[inline]
fn nearness(phase: f32, step: f32) -> f32 {
    let near = 1.0 - (0.5 - phase.abs()) * (1.0 / step);
    if near > 0.0 { near } else { 0.0 }
}

/// A saw whose jump is rounded over two frames (PolyBLEP), which removes most aliasing.
#[inline]
fn saw(phase: f32, step: f32) -> f32 {
    let phase = centred(phase);
    let near = nearness(phase, step);
    2.0 * phase - (near * near).copysign(phase)
}

#[inline]
fn pulse(phase: f32, step: f32, duty: f32) -> f32 {
    saw(phase, step) - saw(phase + duty, step)
}

/// A triangle whose corners are rounded likewise (PolyBLAMP).
#[inline]
fn triangle(phase: f32, step: f32) -> f32 {
    let corner = |phase| {
        let near = nearness(phase, step);
        near * near * near * step * (4.0 / 3.0)
    };
    let from_peak = centred(phase - 0.25);
    1.0 - 4.0 * from_peak.abs() + corner(from_peak) - corner(centred(phase + 0.25))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The level of the harmonic that folds back from above half the sample rate to lie lowest.
    fn alias(shape: impl Fn(f32, f32) -> f32) -> f32 {
        const FRAMES: usize = 4096;
        const CYCLES: usize = 175;
        let step = CYCLES as f32 / FRAMES as f32;
        let folded = (FRAMES % CYCLES) as f32 / FRAMES as f32;
        let part = |quarter: f32| -> f32 {
            let frames = (0..FRAMES).map(|frame| frame as f32);
            frames
                .map(|at| shape(at * step, step) * sine(at * folded + quarter))
                .sum()
        };
        libm::hypotf(part(0.0), part(0.25)) * 2.0 / FRAMES as f32
    }

    #[test]
    fn a_high_saw_aliases_forty_decibels_less_than_a_naive_one() {
        let naive = alias(|phase, _| 2.0 * centred(phase));
        assert!(naive > 0.02 && alias(saw) < naive / 100.0);
    }
}
