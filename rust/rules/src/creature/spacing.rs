//! The push away from neighbours, which keeps a crowd countable.

use glam::Vec2;

use super::grid::{LANES, Window};
use super::turn::Turn;
use super::{Activity, Creature};
use crate::motion::GOLDEN_ANGLE;

impl Turn<'_> {
    pub(super) fn elbow_room(&self, creature: &Creature) -> Vec2 {
        let is_fixed = matches!(
            creature.activity,
            Activity::Sleeping | Activity::Leaping { .. }
        );
        if is_fixed || creature.is_travelling() || !creature.is_standing() {
            return Vec2::ZERO;
        }
        let knobs = &self.config.creatures.spacing;
        let (here, radius) = (creature.body.place, creature.radius(self.config));
        let is_at_ease =
            creature.activity.is_idle() && creature.target.is_none() && !creature.side.is_hostile();
        let factor = if is_at_ease {
            knobs.at_ease
        } else {
            knobs.factor
        };
        let room = |other_radius: f32| factor * (radius + other_radius) + knobs.margin;
        let mut pushes = Pushes::default();
        for window in self.grid.windows(here, room(self.config.largest_radius())) {
            pushes.add(window, here, room);
        }
        let mut push = Vec2::new(sum(pushes.east), sum(pushes.south));
        // Two on one spot give each other no direction, so each takes one of its own.
        if sum(pushes.on_the_spot) > 1.0 {
            push += Vec2::from_angle(creature.id.number() as f32 * GOLDEN_ANGLE);
        }
        push.clamp_length_max(1.0) * knobs.push
    }
}

/// Running totals, one for each lane of a window.
#[derive(Default)]
struct Pushes {
    east: [f32; LANES],
    south: [f32; LANES],
    /// How many stand exactly where it does, itself among them.
    on_the_spot: [f32; LANES],
}

impl Pushes {
    /// Each neighbour pushes with a strength of 2 at no distance, down to 0 at the `room` it needs.
    #[inline(always)]
    fn add(&mut self, window: Window<'_>, here: Vec2, room: impl Fn(f32) -> f32) {
        /// Keeps 0 / 0 out of the sums.
        const TINY: f32 = 1e-9;
        for (lane, &weight) in window.weights().iter().enumerate() {
            let other = window.entry(lane);
            let (away, room) = (here - other.place, room(other.radius));
            // `Vec2::length` goes through `libm`, which the compiler cannot turn into vector code.
            let distance = away.length_squared().sqrt();
            let strength = 2.0 * weight * (room - distance).max(0.0);
            let push = away * (strength / (room * distance + TINY));
            self.east[lane] += push.x;
            self.south[lane] += push.y;
            self.on_the_spot[lane] += if distance == 0.0 { weight } else { 0.0 };
        }
    }
}

/// In pairs, which is quicker than one after another.
fn sum([a, b, c, d, e, f, g, h]: [f32; LANES]) -> f32 {
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
