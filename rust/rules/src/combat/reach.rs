//! The ground that an attack covers, and the warning that a player is shown of it.

use glam::Vec2;

use super::{Blow, Hit, Sighting};
use crate::Circle;
use crate::motion::{direction, distance_to_segment};

/// The ground that an attack is about to cover: all within `radius` of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Telegraph {
    /// The start of the line.
    pub from: Vec2,
    /// Its end, which for a circle is its start.
    pub to: Vec2,
    /// How far to either side.
    pub radius: f32,
    /// How near the attack is to landing, from 0 to 1.
    pub readiness: f32,
}

impl Telegraph {
    /// How far outside it `place` is; negative inside.
    pub fn clearance(&self, place: Vec2) -> f32 {
        distance_to_segment(place, self.from, self.to) - self.radius
    }
}

/// All within `radius` of a line.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
}

impl Reach {
    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self {
            from: centre,
            to: centre,
            radius,
        }
    }

    /// The smallest circle that holds it.
    pub(super) fn bounds(self) -> Circle {
        Circle {
            centre: self.from.midpoint(self.to),
            radius: self.from.distance(self.to) / 2.0 + self.radius,
        }
    }

    pub(super) fn touches(self, foe: &Sighting) -> bool {
        let distance = distance_to_segment(foe.place, self.from, self.to);
        foe.is_touchable && distance <= self.radius + foe.radius
    }

    pub(super) fn hit(self, foe: &Sighting, blow: &Blow) -> Hit {
        Hit {
            target: foe.target,
            blow: *blow,
            from: self.from,
            heading: direction(self.from, foe.place),
        }
    }

    pub fn telegraph(self, readiness: f32) -> Telegraph {
        Telegraph {
            from: self.from,
            to: self.to,
            radius: self.radius,
            readiness,
        }
    }
}

/// Whether a beam that has lasted `elapsed` seconds hits in this step. It does so every `tick`.
pub(crate) fn is_beam_tick(elapsed: f32, step: f32, tick: f32) -> bool {
    /// Keeps rounding from adding a tick at the very end.
    const LATE: f32 = 0.01;
    let ticks_by = |seconds: f32| ((seconds - LATE) / tick + 1.0) as u32;
    ticks_by(elapsed + step) > ticks_by(elapsed)
}
