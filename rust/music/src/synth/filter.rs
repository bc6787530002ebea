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

/// The band state's left and right, then the low state's: one vector register.
type Lanes = [f32; 4];

/// Written as one update of all four states, which halves the wait between frames.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Filter {
    state: Lanes,
    /// How much each state changes with the input, with itself, and with the other of its side.
    from_input: Lanes,
    from_itself: Lanes,
    from_other: Lanes,
    /// How much of the input, and of each state, makes up the output.
    direct: f32,
    taps: Lanes,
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
        let first = 2.0 / (1.0 + tangent * (tangent + damping));
        let (second, third) = (first * tangent, first * tangent * tangent);
        let lanes = |band: f32, low: f32| [band, band, low, low];
        self.from_input = lanes(second, third);
        self.from_itself = lanes(-second * (tangent + damping), -third);
        self.from_other = lanes(-second, second);
        (self.direct, self.taps) = match pass {
            Pass::Low => (0.0, lanes(0.0, 0.5)),
            Pass::Band => (0.0, lanes(damping / 2.0, 0.0)),
            Pass::High => (1.0, lanes(-damping / 2.0, -0.5)),
        };
    }

    #[inline(always)]
    pub fn next(&mut self, [left, right]: Frame) -> Frame {
        // Keeps a silent filter out of the denormal numbers, which are very slow.
        const BIAS: f32 = 1e-15;
        let was = self.state;
        let (input, other) = ([left, right, left, right], [was[2], was[3], was[0], was[1]]);
        let mut tapped = [0.0; 4];
        for lane in 0..4 {
            let driven = was[lane] + self.from_input[lane] * (input[lane] + BIAS);
            let fed_back = self.from_itself[lane] * was[lane] + self.from_other[lane] * other[lane];
            self.state[lane] = driven + fed_back;
            tapped[lane] = self.taps[lane] * (was[lane] + self.state[lane]);
        }
        [
            self.direct * left + tapped[0] + tapped[2],
            self.direct * right + tapped[1] + tapped[3],
        ]
    }

    pub fn run(&mut self, frames: &mut [Frame]) {
        let mut filter = *self;
        for frame in frames {
            *frame = filter.next(*frame);
        }
        *self = filter;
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
