//! Units of sound, and the few curves that the synth needs in its inner loops.

/// Decibels as a factor.
pub(crate) fn gain(decibels: f32) -> f32 {
    libm::exp2f(decibels / 6.020_6)
}

/// Semitones as a ratio of frequencies.
pub(crate) fn ratio(semitones: f32) -> f32 {
    libm::exp2f(semitones / 12.0)
}

/// The frequency of a MIDI note.
pub(crate) fn hertz(note: i32) -> f32 {
    440.0 * ratio((note - 69) as f32)
}

/// What is left after `seconds` of something that falls by 40 dB in `decay`.
pub(crate) fn remaining(seconds: f32, decay: f32) -> f32 {
    const FORTY_DECIBELS: f32 = 4.605;
    let exponent = FORTY_DECIBELS * seconds / decay;
    if exponent > 20.0 {
        0.0
    } else {
        libm::expf(-exponent)
    }
}

#[inline]
pub(crate) fn blend(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Blends two frequencies evenly in pitch.
pub(crate) fn sweep(from: f32, to: f32, share: f32) -> f32 {
    from * libm::powf(to / from, share)
}

/// Moves `value` towards `target` by at most `step`.
pub(crate) fn approach(value: f32, target: f32, step: f32) -> f32 {
    value + (target - value).clamp(-step, step)
}

/// A number from 0 to 1, with anything that is not a number read as 0.
pub(crate) fn share(value: f32) -> f32 {
    if value > 0.0 { value.min(1.0) } else { 0.0 }
}

/// The nearest whole number, for values below 2^22.
#[inline]
pub(crate) fn rounded(value: f32) -> f32 {
    // Adding and removing 1.5 * 2^23 does it without a call.
    const ROUNDER: f32 = 12_582_912.0;
    (value + ROUNDER) - ROUNDER
}

/// An angle in turns, brought to between -0.5 and 0.5.
#[inline]
pub(crate) fn centred(turns: f32) -> f32 {
    turns - rounded(turns)
}

/// The sine of an angle in turns, to within -100 dB.
#[inline]
pub(crate) fn sine(turns: f32) -> f32 {
    let centred = centred(turns);
    let folded = (0.25 - (0.25 - centred.abs()).abs()).copysign(centred);
    let square = folded * folded;
    folded * (6.283_164 + square * (-41.337_13 + square * (81.340_56 - square * 70.991_8)))
}

/// Rounds a signal off towards -1 and 1, as `tanh` does.
#[inline]
pub(crate) fn saturate(sample: f32) -> f32 {
    let held = sample.clamp(-3.0, 3.0);
    held * (27.0 + held * held) / (27.0 + 9.0 * held * held)
}

/// The left and right gains for a position from -1 to 1, at constant power; 1 each at the centre.
pub(crate) fn pan(position: f32) -> [f32; 2] {
    let position = position.clamp(-1.0, 1.0);
    [libm::sqrtf(1.0 - position), libm::sqrtf(1.0 + position)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_sine_is_a_sine() {
        for step in -3000..3000 {
            let turns = step as f32 / 1000.0;
            let exact = libm::sin(f64::from(turns) * std::f64::consts::TAU) as f32;
            assert!((sine(turns) - exact).abs() < 1e-5, "at {turns}");
        }
    }
}
