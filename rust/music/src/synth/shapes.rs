//! Band-limited waves, a chunk at a time.

use super::{CHUNK, RAMP, Samples, each};
use crate::maths::{centred, rounded};

/// Where a wave is in its cycle through one chunk, in turns.
#[derive(Clone, Copy)]
pub(super) struct Phases {
    pub first: f32,
    /// From one frame to the next.
    pub step: f32,
}

impl Phases {
    #[inline(always)]
    pub fn at(self, frame: usize) -> f32 {
        self.first + self.step * RAMP[frame]
    }

    /// Where the next chunk begins.
    #[inline(always)]
    pub fn end(self) -> f32 {
        self.first + self.step * CHUNK as f32
    }

    #[inline(always)]
    pub fn saw(self) -> Samples {
        // At most pitches, most chunks lie between two jumps and are a straight line.
        let cycle = rounded(self.first);
        let straight = 0.5 - 2.0 * self.step;
        if (self.first - cycle > -straight) & (self.end() - cycle < straight) {
            each(|frame| 2.0 * (self.at(frame) - cycle))
        } else {
            each(|frame| saw(self.at(frame), self.step))
        }
    }

    #[inline(always)]
    pub fn square(self) -> Samples {
        each(|frame| square(self.at(frame), self.step))
    }

    /// `duty` is the share of a cycle for which it is high.
    #[inline(always)]
    pub fn pulse(self, duty: f32) -> Samples {
        each(|frame| saw(self.at(frame), self.step) - saw(self.at(frame) + duty, self.step))
    }

    #[inline(always)]
    pub fn triangle(self) -> Samples {
        each(|frame| triangle(self.at(frame), self.step))
    }
}

/// 1 on a jump or a corner, and 0 when the `gap` to it is a frame or more.
#[inline]
fn nearness(gap: f32, step: f32) -> f32 {
    let near = 1.0 - gap * (1.0 / step);
    if near > 0.0 { near } else { 0.0 }
}

/// A saw whose jump is rounded over two frames (PolyBLEP), which removes most aliasing.
#[inline]
fn saw(phase: f32, step: f32) -> f32 {
    let phase = centred(phase);
    let near = nearness(0.5 - phase.abs(), step);
    2.0 * phase - (near * near).copysign(phase)
}

/// A pulse with a duty of a half, for which the two saws' slopes need not be worked out.
#[inline]
fn square(phase: f32, step: f32) -> f32 {
    let phase = centred(phase);
    let (rise, fall) = (
        nearness(phase.abs(), step),
        nearness(0.5 - phase.abs(), step),
    );
    (1.0 - rise * rise - fall * fall).copysign(phase)
}

/// A triangle whose corners are rounded likewise (PolyBLAMP).
#[inline]
fn triangle(phase: f32, step: f32) -> f32 {
    let corner = |phase: f32| {
        let near = nearness(0.5 - phase.abs(), step);
        near * near * near * step * (4.0 / 3.0)
    };
    let from_peak = centred(phase - 0.25);
    1.0 - 4.0 * from_peak.abs() + corner(from_peak) - corner(centred(phase + 0.25))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maths::sine;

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

    /// From far below a note to just under half the sample rate, starting all round the cycle.
    fn all_phases() -> impl Iterator<Item = Phases> {
        let from = |step| {
            (-500..500).map(move |first| Phases {
                first: first as f32 / 1000.0,
                step,
            })
        };
        [0.001, 0.01, 0.028, 0.1, 0.3, 0.49]
            .into_iter()
            .flat_map(from)
    }

    #[test]
    fn a_saw_takes_its_short_cut_only_where_that_changes_nothing() {
        for phases in all_phases() {
            assert_eq!(phases.saw(), each(|at| saw(phases.at(at), phases.step)));
        }
    }

    #[test]
    fn a_square_is_a_pulse_with_a_duty_of_a_half() {
        for phases in all_phases() {
            for (square, pulse) in phases.square().into_iter().zip(phases.pulse(0.5)) {
                assert!((square - pulse).abs() < 2e-4, "{square} {pulse}");
            }
        }
    }

    #[test]
    fn a_high_saw_aliases_forty_decibels_less_than_a_naive_one() {
        let naive = alias(|phase, _| 2.0 * centred(phase));
        assert!(naive > 0.02 && alias(saw) < naive / 100.0);
    }
}
