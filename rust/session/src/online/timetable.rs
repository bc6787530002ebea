//! Which step a room plays at which moment.

use std::time::Duration;

use coven_rules::STEPS_PER_SECOND;
use serde::{Deserialize, Serialize};

/// The room stands at `step` until `from`, by the relay's clock, and then plays on at `speed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Timetable {
    pub step: u64,
    pub from: Duration,
    /// In hundredths of the usual speed. At 0 the room stands still.
    pub speed: u8,
}

impl Timetable {
    pub fn standing_at(step: u64) -> Self {
        let (from, speed) = (Duration::ZERO, 0);
        Self { step, from, speed }
    }

    /// With the share of the next step that has passed.
    pub fn position_at(self, time: Duration) -> f64 {
        self.step as f64 + time.saturating_sub(self.from).as_secs_f64() * self.rate_at(time)
    }

    pub fn step_at(self, time: Duration) -> u64 {
        self.position_at(time) as u64
    }

    /// In steps a second.
    pub fn rate_at(self, time: Duration) -> f64 {
        let speed = if time < self.from { 0 } else { self.speed };
        f64::from(STEPS_PER_SECOND) * f64::from(speed) / 100.0
    }
}
