//! A two-pole state-variable filter, which stays stable however fast it is retuned.

use std::f32::consts::FRAC_1_SQRT_2;

use schemars::JsonSchema;
use serde::Deserialize;

use super::Frame;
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

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Filter {
    coefficients: [f32; 3],
    /// How much of the input, the band and the low output make up the result.
    taps: [f32; 3],
    band: Frame,
    low: Frame,
}

impl Filter {
    /// A filter with no resonance. `cutoff` is a share of the sample rate.
    pub fn flat(pass: Pass, cutoff: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(pass, cutoff, FRAC_1_SQRT_2);
        filter
    }

    pub fn tune(&mut self, pass: Pass, cutoff: f32, q: f32) {
        let turns = cutoff.clamp(1e-5, 0.47) / 2.0;
        let (tangent, damping) = (sine(turns) / sine(turns + 0.25), 1.0 / q);
        let first = 1.0 / (1.0 + tangent * (tangent + damping));
        self.coefficients = [first, first * tangent, first * tangent * tangent];
        self.taps = match pass {
            Pass::Low => [0.0, 0.0, 1.0],
            Pass::Band => [0.0, damping, 0.0],
            Pass::High => [1.0, -damping, -1.0],
        };
    }

    #[inline(always)]
    pub fn next(&mut self, input: Frame) -> Frame {
        // Keeps a silent filter out of the denormal numbers, which are very slow.
        const BIAS: f32 = 1e-15;
        let [first, second, third] = self.coefficients;
        let mut output = [0.0; 2];
        for side in 0..2 {
            let difference = input[side] + BIAS - self.low[side];
            let band = first * self.band[side] + second * difference;
            let low = self.low[side] + second * self.band[side] + third * difference;
            self.band[side] = 2.0 * band - self.band[side] + BIAS;
            self.low[side] = 2.0 * low - self.low[side];
            output[side] = self.taps[0] * input[side] + self.taps[1] * band + self.taps[2] * low;
        }
        output
    }

    pub fn run(&mut self, frames: &mut [Frame]) {
        let mut filter = *self;
        for frame in frames {
            *frame = filter.next(*frame);
        }
        *self = filter;
    }
}
