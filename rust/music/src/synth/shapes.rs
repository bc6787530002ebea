//! Band-limited waves, a chunk at a time. Phases are in turns, and rise by `step` a frame.

use super::{CHUNK, Samples, each};
use crate::maths::{centred, rounded};

#[inline(always)]
pub(super) fn saws(phases: &Samples, step: f32) -> Samples {
    // At most pitches, most chunks lie between two jumps and are a straight line.
    let [first, last] = [phases[0], phases[CHUNK - 1]];
    let cycle = rounded(first);
    if nearness(first - cycle, step) + nearness(last - cycle, step) == 0.0 {
        each(|frame| 2.0 * (phases[frame] - cycle))
    } else {
        each(|frame| saw(phases[frame], step))
    }
}

/// `duty` is the share of a cycle for which it is high.
#[inline(always)]
pub(super) fn pulses(phases: &Samples, step: f32, duty: f32) -> Samples {
    each(|frame| saw(phases[frame], step) - saw(phases[frame] + duty, step))
}

#[inline(always)]
pub(super) fn triangles(phases: &Samples, step: f32) -> Samples {
    each(|frame| triangle(phases[frame], step))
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

    #[test]
    fn a_high_saw_aliases_forty_decibels_less_than_a_naive_one() {
        let naive = alias(|phase, _| 2.0 * centred(phase));
        assert!(naive > 0.02 && alias(saw) < naive / 100.0);
    }
}
