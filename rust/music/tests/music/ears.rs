//! Measures sound, sharing no code with the synth.

use std::f64::consts::{FRAC_1_SQRT_2, TAU};

use coven_music::Frame;

/// Mono sound.
#[derive(Clone)]
pub struct Sound {
    pub samples: Vec<f32>,
    pub rate: f64,
}

impl Sound {
    pub fn new(samples: Vec<f32>, rate: u32) -> Self {
        Self {
            samples,
            rate: rate.into(),
        }
    }

    pub fn mixed(frames: &[Frame], rate: u32) -> Self {
        Self::new(
            frames
                .iter()
                .map(|[left, right]| (left + right) / 2.0)
                .collect(),
            rate,
        )
    }

    pub fn between(&self, from: f64, to: f64) -> Self {
        let index = |seconds: f64| ((seconds * self.rate) as usize).min(self.samples.len());
        Self {
            samples: self.samples[index(from)..index(to)].to_vec(),
            rate: self.rate,
        }
    }

    pub fn seconds(&self) -> f64 {
        self.samples.len() as f64 / self.rate
    }

    pub fn peak(&self) -> f32 {
        assert!(self.samples.iter().all(|sample| sample.is_finite()));
        self.samples
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    pub fn offset(&self) -> f64 {
        self.samples
            .iter()
            .map(|&sample| f64::from(sample))
            .sum::<f64>()
            / self.samples.len() as f64
    }

    pub fn decibels(&self) -> f64 {
        decibels(power(&self.samples))
    }

    pub fn above(&self, hz: f64) -> Self {
        self.filtered(hz, FRAC_1_SQRT_2, |_| [1.0, -2.0, 1.0])
    }

    pub fn below(&self, hz: f64) -> Self {
        self.filtered(hz, FRAC_1_SQRT_2, |k| {
            [1.0, 2.0, 1.0].map(|tap| tap * k * k)
        })
    }

    /// The power after the two filters of ITU-R BS.1770.
    fn k_weighted_power(&self) -> f64 {
        let (high, band) = (1.584_864_7, 1.258_720_9 / FRAC_1_SQRT_2);
        let shelf = |k: f64| {
            [
                high + band * k + k * k,
                2.0 * (k * k - high),
                high - band * k + k * k,
            ]
        };
        let shelved = self.filtered(1681.97, FRAC_1_SQRT_2, shelf);
        power(&shelved.filtered(38.135, 0.5, |_| [1.0, -2.0, 1.0]).samples)
    }

    /// A biquad, whose numerator is made from the warped frequency.
    fn filtered(&self, hz: f64, q: f64, numerator: impl Fn(f64) -> [f64; 3]) -> Self {
        let k = libm::tan(TAU / 2.0 * hz / self.rate);
        let scale = 1.0 + k / q + k * k;
        let [b0, b1, b2] = numerator(k).map(|tap| tap / scale);
        let (a1, a2) = (2.0 * (k * k - 1.0) / scale, (1.0 - k / q + k * k) / scale);
        let (mut first, mut second) = (0.0, 0.0);
        let samples = self.samples.iter().map(|&sample| {
            let input = f64::from(sample);
            let output = b0 * input + first;
            (first, second) = (b1 * input - a1 * output + second, b2 * input - a2 * output);
            output as f32
        });
        Self {
            samples: samples.collect(),
            rate: self.rate,
        }
    }

    /// The power at one MIDI note, by Goertzel's algorithm over windows of a quarter of a second.
    pub fn power_at(&self, note: i32) -> f64 {
        let hz = 440.0 * libm::exp2(f64::from(note - 69) / 12.0);
        let turn = 2.0 * libm::cos(TAU * hz / self.rate);
        let windows = self.samples.chunks(self.rate as usize / 4).map(|window| {
            let (mut last, mut before) = (0.0, 0.0);
            for (index, &sample) in window.iter().enumerate() {
                let through = index as f64 / window.len() as f64;
                let tapered = f64::from(sample) * through * (1.0 - through);
                (last, before) = (tapered + turn * last - before, last);
            }
            last * last + before * before - turn * last * before
        });
        windows.sum()
    }

    pub fn strongest_note(&self, notes: std::ops::Range<i32>) -> i32 {
        let powers = notes.map(|note| (self.power_at(note), note));
        powers.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
    }

    /// The share of the power in the three octaves from middle C that is in A dorian, so raised.
    pub fn share_in_key(&self, semitones: i32) -> f64 {
        let is_in_key =
            |note: i32| [0, 2, 3, 5, 7, 9, 10].contains(&(note - 33 - semitones).rem_euclid(12));
        let powers: Vec<_> = (60..96).map(|note| (note, self.power_at(note))).collect();
        let in_key: f64 = powers
            .iter()
            .filter(|(note, _)| is_in_key(*note))
            .map(|(_, power)| power)
            .sum();
        in_key / powers.iter().map(|(_, power)| power).sum::<f64>()
    }

    /// The tempo from 100 to 160 BPM at which onsets best repeat a beat, half a bar, a bar and two bars later.
    pub fn tempo(&self) -> f64 {
        let hop = self.rate as usize / 250;
        let levels: Vec<f64> = self
            .samples
            .chunks(hop)
            .map(|hop| libm::sqrt(power(hop)))
            .collect();
        let onsets: Vec<f64> = levels
            .windows(2)
            .map(|pair| (pair[1] - pair[0]).max(0.0))
            .collect();
        let likeness = |beats: f64, bpm: f64| {
            let lag = (beats * 60.0 / bpm * self.rate / hop as f64 + 0.5) as usize;
            let pairs = onsets.iter().zip(&onsets[lag..]);
            pairs.map(|(a, b)| a * b).sum::<f64>() / (onsets.len() - lag) as f64
        };
        let tempos = (1000..1600).map(|tenths| f64::from(tenths) / 10.0);
        let scored = tempos.map(|bpm| {
            (
                [1.0, 2.0, 4.0, 8.0]
                    .map(|beats| likeness(beats, bpm))
                    .iter()
                    .sum::<f64>(),
                bpm,
            )
        });
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
    }

    /// The level in dB of each of `steps` equal steps, in each of four bands: rhythm and spectrum.
    pub fn picture(&self, steps: usize) -> Vec<f64> {
        let bands = [
            self.below(150.0),
            self.above(150.0).below(800.0),
            self.above(800.0).below(4000.0),
            self.above(4000.0),
        ];
        let cells = bands
            .iter()
            .flat_map(|band| band.samples.chunks_exact(band.samples.len() / steps));
        cells.map(|cell| decibels(power(cell)).max(-60.0)).collect()
    }
}

/// The mean difference between two pictures, in dB.
pub fn difference(first: &[f64], second: &[f64]) -> f64 {
    first
        .iter()
        .zip(second)
        .map(|(a, b)| (a - b).abs())
        .sum::<f64>()
        / first.len() as f64
}

/// Ungated loudness, in LUFS.
pub fn loudness(frames: &[Frame], rate: u32) -> f64 {
    let side = |side: usize| Sound::new(frames.iter().map(|frame| frame[side]).collect(), rate);
    decibels(side(0).k_weighted_power() + side(1).k_weighted_power()) - 0.691
}

fn power(samples: &[f32]) -> f64 {
    samples
        .iter()
        .map(|&sample| f64::from(sample * sample))
        .sum::<f64>()
        / samples.len() as f64
}

fn decibels(power: f64) -> f64 {
    10.0 * libm::log10(power + 1e-20)
}

#[test]
fn a_full_scale_tone_on_one_side_is_minus_three_lufs() {
    let tone = |frame| {
        [
            libm::sin(TAU * 997.0 * f64::from(frame) / 48_000.0) as f32,
            0.0,
        ]
    };
    let frames: Vec<Frame> = (0..48_000).map(tone).collect();
    assert!((loudness(&frames, 48_000) + 3.01).abs() < 0.1);
}
