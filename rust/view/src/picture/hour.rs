//! How late it is, which sets the sky and the size of the rave.

use std::ops::{Add, Mul};

use coven_rules::{Night, SETS};

/// One for each set, and the finale.
pub const STAGES: usize = SETS + 1;

/// From 0 in the first set to the last stage in the finale. It eases from each to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hour(f32);

impl Hour {
    pub fn of(night: &Night) -> Self {
        let is_finale = night.party().gig().is_some_and(|gig| gig.is_finale);
        Self(night.set().filter(|_| !is_finale).unwrap_or(SETS) as f32)
    }

    /// Moves on toward the night's own by up to `stages`.
    pub fn follow(&mut self, night: &Night, stages: f32) {
        self.0 += (Self::of(night).0 - self.0).clamp(-stages, stages);
    }

    /// The value now, from those of the stages on either side. The last that is listed lasts.
    pub fn blend<Stage, Value>(self, stages: &[Stage], value: impl Fn(&Stage) -> Value) -> Value
    where
        Value: Mul<f32, Output = Value> + Add<Output = Value>,
    {
        let at = |stage: usize| value(&stages[stage.min(stages.len() - 1)]);
        let (stage, share) = (self.0 as usize, self.0.fract());
        at(stage) * (1.0 - share) + at(stage + 1) * share
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_blended_between_stages_and_the_last_one_lasts() {
        let at = |hour| Hour(hour).blend(&[10.0, 20.0, 50.0], |&it: &f32| it);
        assert_eq!(
            [0.0, 0.5, 1.0, 2.0, 4.5].map(at),
            [10.0, 15.0, 20.0, 50.0, 50.0]
        );
    }
}
