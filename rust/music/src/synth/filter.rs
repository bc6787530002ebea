//! A two-pole state-variable filter, which stays stable however fast it is retuned.

use std::f32::consts::FRAC_1_SQRT_2;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Chunk, Frame};
use crate::maths::sine;

/// What a filter lets through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pass {
    #[default]
    Low,
    Band,
    High,
}

/// `N` stereo filters, a field to an array, so that the compiler gives each side of each a vector lane.
///
/// Every frame waits for the one before, so two filters in one loop take little longer than one.
/// The loops are never inlined: the compiler finds the lanes by their places in memory.
// The states are kept apart. Side by side, a lone filter's would be packed into one register, and
// unpacking them for each frame nearly doubles its time.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Filter<const N: usize = 1> {
    band: [Frame; N],
    /// How much each state follows what drives it, and how fast the band state dies.
    band_gain: [Frame; N],
    low_gain: [Frame; N],
    band_loss: [Frame; N],
    low: [Frame; N],
    /// How much of the input, the band state and the low state makes up the output.
    taps: [[Frame; N]; 3],
    /// What each was last tuned to, since most are asked for the same again.
    tunings: [Option<(Pass, f32, f32)>; N],
}

impl<const N: usize> Default for Filter<N> {
    fn default() -> Self {
        let zero = [[0.0; 2]; N];
        Self {
            band: zero,
            low: zero,
            band_gain: zero,
            low_gain: zero,
            band_loss: zero,
            taps: [zero; 3],
            tunings: [None; N],
        }
    }
}

impl Filter {
    /// A filter with no resonance. `cutoff` is a share of the sample rate.
    pub fn flat(pass: Pass, cutoff: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(pass, cutoff, FRAC_1_SQRT_2);
        filter
    }

    pub fn tune(&mut self, pass: Pass, cutoff: f32, q: f32) {
        self.tune_one(0, pass, cutoff, q);
    }

    #[inline(never)]
    pub fn run(&mut self, frames: &mut [Frame]) {
        for frame in frames {
            for (side, sample) in frame.iter_mut().enumerate() {
                *sample = self.next(side, *sample);
            }
        }
    }

    /// Runs `chunk` through this filter and then through `second`.
    #[inline(never)]
    pub fn run_into(&mut self, second: &mut Self, chunk: &mut Chunk) {
        for frame in chunk {
            for (side, sample) in frame.iter_mut().enumerate() {
                *sample = second.next(side, self.next(side, *sample));
            }
        }
    }

    /// Runs each filter over its own chunk.
    pub fn run_pair([(one, ones), (other, others)]: [(&mut Self, &mut Chunk); 2]) {
        let join = |[one]: [Frame; 1], [other]: [Frame; 1]| [one, other];
        let mut pair = Filter {
            band: join(one.band, other.band),
            low: join(one.low, other.low),
            band_gain: join(one.band_gain, other.band_gain),
            low_gain: join(one.low_gain, other.low_gain),
            band_loss: join(one.band_loss, other.band_loss),
            taps: [0, 1, 2].map(|tap| join(one.taps[tap], other.taps[tap])),
            tunings: [None; 2],
        };
        pair.run_both(ones, others);
        [one.band[0], other.band[0]] = pair.band;
        [one.low[0], other.low[0]] = pair.low;
    }
}

impl Filter<2> {
    #[inline(never)]
    fn run_both(&mut self, ones: &mut Chunk, others: &mut Chunk) {
        for (one, other) in ones.iter_mut().zip(others) {
            let mut lanes = [one[0], one[1], other[0], other[1]];
            for (lane, sample) in lanes.iter_mut().enumerate() {
                *sample = self.next(lane, *sample);
            }
            (*one, *other) = ([lanes[0], lanes[1]], [lanes[2], lanes[3]]);
        }
    }
}

impl<const N: usize> Filter<N> {
    #[inline]
    pub fn tune_one(&mut self, index: usize, pass: Pass, cutoff: f32, q: f32) {
        let tuning = Some((pass, cutoff, q));
        if std::mem::replace(&mut self.tunings[index], tuning) == tuning {
            return;
        }
        let turns = cutoff.clamp(1e-5, 0.47) / 2.0;
        let (tangent, damping) = (sine(turns) / sine(turns + 0.25), 1.0 / q);
        let gain = 2.0 / (1.0 + tangent * (tangent + damping)) * tangent;
        self.band_gain[index] = [gain; 2];
        self.low_gain[index] = [gain * tangent; 2];
        self.band_loss[index] = [gain * (tangent + damping); 2];
        let shares = match pass {
            Pass::Low => [0.0, 0.0, 0.5],
            Pass::Band => [0.0, damping / 2.0, 0.0],
            Pass::High => [1.0, -damping / 2.0, -0.5],
        };
        for (tap, share) in self.taps.iter_mut().zip(shares) {
            tap[index] = [share; 2];
        }
    }

    /// For band-passes: replaces `chunk` with a mix of what each lets through.
    #[inline(never)]
    pub fn mix_bands(&mut self, gains: [f32; N], chunk: &mut Chunk) {
        for frame in chunk {
            let mut bands = [*frame; N];
            for (lane, sample) in bands.as_flattened_mut().iter_mut().enumerate() {
                *sample = self.taps[1].as_flattened()[lane] * self.step(lane, *sample)[0];
            }
            *frame = [0.0; 2];
            for ([left, right], gain) in bands.into_iter().zip(gains) {
                *frame = [frame[0] + left * gain, frame[1] + right * gain];
            }
        }
    }

    #[inline(always)]
    fn next(&mut self, lane: usize, input: f32) -> f32 {
        let [band, low] = self.step(lane, input);
        let tap = |index: usize| self.taps[index].as_flattened()[lane];
        tap(0) * input + tap(1) * band + tap(2) * low
    }

    /// Moves one lane on by a frame, and gives twice the mean of its band state and of its low state.
    #[inline(always)]
    fn step(&mut self, lane: usize, input: f32) -> [f32; 2] {
        // Keeps a silent filter out of the denormal numbers, which are very slow.
        const BIAS: f32 = 1e-15;
        let of = |field: &[Frame; N]| field.as_flattened()[lane];
        let (band, low) = (of(&self.band), of(&self.low));
        let (band_gain, low_gain) = (of(&self.band_gain), of(&self.low_gain));
        let drive = input - low;
        let new_band = (band + BIAS - of(&self.band_loss) * band) + band_gain * drive;
        let new_low = (low + band_gain * band) + low_gain * drive;
        self.band.as_flattened_mut()[lane] = new_band;
        self.low.as_flattened_mut()[lane] = new_low;
        [band + new_band, low + new_low]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The gain at `ratio` times the cutoff.
    fn response(pass: Pass, ratio: f32) -> f32 {
        const CUTOFF: f32 = 0.002;
        let mut filter = Filter::flat(pass, CUTOFF);
        let tone = |frame| [sine(frame as f32 * CUTOFF * ratio); 2];
        let mut frames: Vec<Frame> = (0..20_000).map(tone).collect();
        filter.run(&mut frames);
        frames[10_000..]
            .iter()
            .fold(0.0, |peak, frame| frame[1].max(peak))
    }

    #[test]
    fn a_filter_that_falls_silent_stays_out_of_the_denormal_numbers() {
        for cutoff in [0.0005, 0.02, 0.4] {
            let mut filter = Filter::flat(Pass::Low, cutoff);
            filter.run(&mut [[1.0; 2]; 100]);
            filter.run(&mut vec![[0.0; 2]; 100_000]);
            assert!(filter.band[0][0].is_normal() && filter.low[0][0].is_normal());
        }
    }

    #[test]
    fn each_pass_has_the_response_of_two_poles() {
        for (pass, gains) in [
            (Pass::Low, [1.0, FRAC_1_SQRT_2, 0.01]),
            (Pass::Band, [0.141, 1.0, 0.141]),
            (Pass::High, [0.01, FRAC_1_SQRT_2, 1.0]),
        ] {
            for (ratio, gain) in [0.1, 1.0, 10.0].into_iter().zip(gains) {
                assert!(
                    (response(pass, ratio) / gain - 1.0).abs() < 0.02,
                    "{pass:?} at {ratio}"
                );
            }
        }
    }
}
