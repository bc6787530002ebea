//! What a creature is doing.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{BushId, Timer};

/// What a creature is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    /// Standing about, or dancing, until the timer ends.
    Pausing(Timer),
    /// Walking to a place.
    Strolling(Vec2),
    /// Closing on its target.
    Fighting,
    /// About to attack.
    WindingUp {
        /// The time to release.
        left: Timer,
        /// The whole wind-up, in seconds.
        seconds: f32,
        /// The place that it is aiming at.
        aim: Vec2,
    },
    /// Lunging, beaming or following through, the way that it faces.
    Striking {
        /// The time to the end.
        left: Timer,
        /// The whole strike, in seconds.
        seconds: f32,
    },
    /// Beaten while wild: it lies, still winnable, until the timer ends.
    Dazed(Timer),
    /// Running off crying; gone when the timer ends.
    Fleeing(Timer),
    /// Beaten as a follower or a resident: it keeps its place, out of the fight, until the timer ends.
    Resting(Timer),
    /// Hostile, but unable to keep still for a drop, until the timer ends.
    Dancing(Timer),
    /// Won while enraged, and dancing away; gone when the timer ends.
    DancingOff(Timer),
    /// Asleep: a legend in its circle, or anyone once the party is over.
    Sleeping,
    /// Dozing until the timer ends, or something disturbs it.
    Napping(Timer),
    /// Getting up from a nap.
    Waking(Timer),
    /// Running home from a chase that went too far; for a legend, walking back to its circle.
    Retreating,
    /// Going to a berry.
    Foraging(BushId),
    /// Eating it.
    Eating(Timer),
    /// Reeling from a knockback.
    Stunned(Timer),
    /// Helpless after a charge that hit nothing.
    Winded(Timer),
    /// Charging or rolling, at most until the timer ends.
    Charging(Timer),
    /// Skidding to a stop after that.
    Braking,
    /// In the air, in a leap, a pounce or a swoop's dive.
    Leaping {
        /// The time to landing.
        left: Timer,
        /// The whole flight, in seconds.
        seconds: f32,
        /// Where it will land.
        to: Vec2,
    },
    /// Lying in ambush, at most until the timer ends.
    Lurking(Timer),
    /// Underground, at most until the timer ends.
    Burrowing(Timer),
    /// With its guard up.
    Blocking(Timer),
}

impl Activity {
    /// Whether it has nothing in hand.
    pub(crate) fn is_idle(self) -> bool {
        matches!(
            self,
            Self::Pausing(_) | Self::Strolling(_) | Self::Napping(_) | Self::Sleeping
        )
    }

    /// Whether the move sets its velocity outright, whatever its acceleration and any slow.
    pub(crate) fn is_headlong(self) -> bool {
        matches!(
            self,
            Self::Striking { .. } | Self::Charging(_) | Self::Braking | Self::Leaping { .. }
        )
    }
}
