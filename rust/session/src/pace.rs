//! Turns frames of any length into fixed steps.

use coven_rules::STEPS_PER_SECOND;

/// A longer frame loses the excess, so that a stall is not followed by a lurch.
const LONGEST_FRAME: f64 = 0.1;

#[derive(Clone, Debug, Default)]
pub(crate) struct Pace {
    /// The part of a step that frames have covered but that is not yet played.
    owed: f64,
}

impl Pace {
    pub fn steps_due(&mut self, seconds: f64, speed: f64) -> u32 {
        /// Frames that add up to a step must give that step, however their sum rounds.
        const ROUNDING: f64 = 1e-6;
        if seconds > 0.0 {
            self.owed += seconds.min(LONGEST_FRAME) * speed * f64::from(STEPS_PER_SECOND);
        }
        let due = (self.owed + ROUNDING).floor();
        self.owed -= due;
        due as u32
    }

    pub fn blend(&self) -> f32 {
        self.owed.max(0.0) as f32
    }
}
