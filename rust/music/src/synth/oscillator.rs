//! The oscillators and the noise of a layer.

use std::f32::consts::TAU;

use coven_core::Seed;

use super::patch::{MOST_UNISON, Wave};
use super::shapes::Phases;
use super::{CHUNK, Chunk, Frame, Layer, Noise, RAMP, SILENCE, Samples, each};
use crate::maths::{blend, centred, pan, ratio, remaining, sine};

/// The frequencies of [`Wave::Metal`], which share no harmonics.
const CLASHING: [f32; 6] = [1.0, 1.483, 1.8, 2.546, 2.63, 3.897];

const NYQUIST: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
struct Oscillator {
    phase: f32,

    ratio: f32,
    gains: Frame,
}

impl Oscillator {
    /// Moves on by a chunk, unless it is too high to be played.
    #[inline(always)]
    fn advance(&mut self, pitch: f32) -> Option<Phases> {
        let (first, step) = (self.phase, (pitch * self.ratio).max(1e-7));
        let phases = (step < NYQUIST).then_some(Phases { first, step })?;
        self.phase = centred(phases.end());
        Some(phases)
    }
}

/// The oscillators of one layer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    oscillators: [Oscillator; MOST_UNISON],
    count: usize,
    modulator_phase: f32,
    /// How far the modulator bends a sine in this chunk, in turns.
    depth: f32,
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
            depth: 0.0,
            noise: Noise::new(seed),
            noise_gain: libm::sqrtf(sample_rate / 48_000.0),
        }
    }

    pub fn modulate(&mut self, layer: &Layer, age: f32) {
        if let Some(fm) = layer.fm {
            self.depth = fm.index / TAU * remaining(age, fm.decay);
        }
    }

    /// Fills `out`. `pitch` is in cycles a frame.
    pub fn run(&mut self, layer: &Layer, pitch: f32, out: &mut Chunk) {
        match layer.wave {
            Wave::Sine => self.sines(layer, pitch, out),
            Wave::Triangle => self.waves(pitch, out, Phases::triangle),
            Wave::Saw => self.waves(pitch, out, Phases::saw),
            Wave::Square | Wave::Metal => self.waves(pitch, out, Phases::square),
            Wave::Pulse => self.waves(pitch, out, |phases| phases.pulse(0.25)),
            Wave::Noise => {
                *out = SILENCE;
                self.hiss(1.0, layer.width, out);
            }
            Wave::Crackle => out.fill_with(|| [self.noise.click(pitch) * 4.0; 2]),
        }
        if layer.breath > 0.0 {
            self.hiss(layer.breath, layer.width, out);
        }
    }

    fn sines(&mut self, layer: &Layer, pitch: f32, out: &mut Chunk) {
        let depth = self.depth;
        let Some(fm) = layer.fm.filter(|_| depth > 0.0) else {
            return self.waves(pitch, out, |phases| each(|frame| sine(phases.at(frame))));
        };
        let step = pitch * fm.ratio;
        let bends = each(|frame| depth * sine(self.modulator_phase + step * RAMP[frame]));
        self.modulator_phase = centred(self.modulator_phase + step * CHUNK as f32);
        self.waves(pitch, out, |phases| {
            each(|frame| sine(phases.at(frame) + bends[frame]))
        });
    }

    /// Mixes the oscillators.
    #[inline]
    fn waves(&mut self, pitch: f32, out: &mut Chunk, shape: impl Fn(Phases) -> Samples) {
        if let [lone] = &mut self.oscillators[..self.count] {
            let Some(phases) = lone.advance(pitch) else {
                *out = SILENCE;
                return;
            };
            let (samples, [left, right]) = (shape(phases), lone.gains);
            for frame in 0..CHUNK {
                out[frame] = [samples[frame] * left, samples[frame] * right];
            }
            return;
        }
        let (mut left, mut right) = ([0.0; CHUNK], [0.0; CHUNK]);
        for oscillator in &mut self.oscillators[..self.count] {
            if let Some(phases) = oscillator.advance(pitch) {
                let samples = shape(phases);
                for frame in 0..CHUNK {
                    left[frame] += samples[frame] * oscillator.gains[0];
                    right[frame] += samples[frame] * oscillator.gains[1];
                }
            }
        }
        for frame in 0..CHUNK {
            out[frame] = [left[frame], right[frame]];
        }
    }

    /// Replaces `share` of `out` with noise.
    fn hiss(&mut self, share: f32, width: f32, out: &mut Chunk) {
        let middle_gain = self.noise_gain / libm::sqrtf(1.0 + width * width);
        for (frame, [middle, side]) in out.iter_mut().zip(&self.noise.chunk()) {
            let (middle, side) = (middle * middle_gain, side * middle_gain * width);
            *frame = [
                blend(frame[0], middle + side, share),
                blend(frame[1], middle - side, share),
            ];
        }
    }
}
