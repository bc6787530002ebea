//! Time and movement on the flat plane of the rules: metres, with x east and y south.

use std::hint::select_unpredictable;

use coven_core::Stream;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Steps in a second of game time.
pub const STEPS_PER_SECOND: u32 = 60;

/// The seconds in one step.
pub const STEP: f32 = 1.0 / STEPS_PER_SECOND as f32;

/// In radians. Its multiples spread round a circle as evenly as any can.
pub(crate) const GOLDEN_ANGLE: f32 = 2.399_963;

/// Where something is, and where it was a step ago.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// Where it is.
    pub place: Vec2,
    /// Metres a second.
    pub velocity: Vec2,
    pub(crate) was: Vec2,
}

impl Body {
    pub(crate) fn new(place: Vec2, velocity: Vec2) -> Self {
        Self {
            place,
            velocity,
            was: place,
        }
    }

    pub(crate) fn at(place: Vec2) -> Self {
        Self::new(place, Vec2::ZERO)
    }

    /// Where to draw it, `blend` of the way through the last step. A teleport is not smeared.
    pub fn between_steps(&self, blend: f32) -> Vec2 {
        self.was.lerp(self.place, blend)
    }

    /// Moves for `step` seconds at its velocity, plus `drift` from outside forces.
    pub(crate) fn advance(&mut self, drift: Vec2, step: f32) {
        self.was = self.place;
        self.place += (self.velocity + drift) * step;
    }

    /// The ground that it covered in the last step.
    pub(crate) fn last_step(&self) -> (Vec2, Vec2) {
        (self.was, self.place)
    }

    pub(crate) fn teleport(&mut self, place: Vec2) {
        *self = Self::new(place, self.velocity);
    }

    /// How near it came to `point` during the last step, so that nothing fast can tunnel.
    pub(crate) fn passed_within(&self, point: Vec2) -> f32 {
        distance_to_segment(point, self.was, self.place)
    }
}

/// A round patch of ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Circle {
    /// Its middle.
    pub centre: Vec2,
    /// Its size.
    pub radius: f32,
}

impl Circle {
    pub(crate) fn new(centre: Vec2, radius: f32) -> Self {
        Self { centre, radius }
    }

    /// Whether `place` is inside it.
    pub fn holds(&self, place: Vec2) -> bool {
        self.centre.distance_squared(place) < self.radius * self.radius
    }
}

/// A countdown in seconds, which rests at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timer(f32);

impl Timer {
    pub(crate) fn new(seconds: f32) -> Self {
        Self(seconds)
    }

    /// The seconds left.
    pub fn left(self) -> f32 {
        self.0
    }

    /// Whether any time is left.
    pub fn is_running(self) -> bool {
        self.0 > 0.0
    }

    /// How far it has got, from 0 to 1, if it was set for `seconds`.
    pub(crate) fn progress(self, seconds: f32) -> f32 {
        1.0 - self.0 / seconds
    }

    /// Counts off one step of her clock. True on the step that it runs out, and on every one after.
    pub(crate) fn tick(&mut self) -> bool {
        self.run(STEP)
    }

    /// The same for the world's clock, whose `step` shrinks while she stands in a calm circle.
    pub(crate) fn run(&mut self, step: f32) -> bool {
        self.0 = (self.0 - step).max(0.0);
        !self.is_running()
    }
}

/// A shove that dies away, having covered the distance that it was given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Knockback {
    pub to_go: Vec2,
}

impl Knockback {
    pub fn new(distance: Vec2) -> Self {
        Self { to_go: distance }
    }

    /// The velocity for this step.
    pub fn spend(&mut self, decay: f32, step: f32) -> Vec2 {
        const NEGLIGIBLE: f32 = 1e-3;
        let velocity = self.to_go * decay;
        self.to_go -= velocity * step;
        if self.to_go.length_squared() < NEGLIGIBLE {
            self.to_go = Vec2::ZERO;
        }
        velocity
    }
}

/// The share of a gap that closes in one step, at `rate` per second.
pub(crate) fn easing(rate: f32) -> f32 {
    1.0 - libm::expf(-rate * STEP)
}

/// The unit vector `heading`, turned toward `wanted` by at most `degrees`.
pub(crate) fn turn_toward(heading: Vec2, wanted: Vec2, degrees: f32) -> Vec2 {
    let most = degrees.to_radians();
    let angle = libm::atan2f(heading.perp_dot(wanted), heading.dot(wanted));
    Vec2::from_angle(angle.clamp(-most, most))
        .rotate(heading)
        .normalize()
}

/// The unit vector from `from` to `to`; south if they are the same.
#[inline]
pub(crate) fn direction(from: Vec2, to: Vec2) -> Vec2 {
    (to - from).normalize_or(Vec2::Y)
}

/// `heading`, turned a quarter of the way round to whichever side `lean` is on.
#[inline]
pub(crate) fn across(heading: Vec2, lean: Vec2) -> Vec2 {
    heading.perp() * heading.perp().dot(lean).signum()
}

/// Whether two unit vectors are less than `degrees` apart.
pub(crate) fn within_angle(one: Vec2, other: Vec2, degrees: f32) -> bool {
    one.dot(other) > libm::cosf(degrees.to_radians())
}

pub(crate) fn distance_to_segment(point: Vec2, start: Vec2, end: Vec2) -> f32 {
    let along = end - start;
    let share = (point - start).dot(along) / along.length_squared().max(f32::MIN_POSITIVE);
    point.distance(start + along * share.clamp(0.0, 1.0))
}

/// Swings between -1 and 1, and back, once for each unit of `phase`.
pub(crate) fn swing(phase: f32) -> f32 {
    let within = phase - (phase as i32) as f32;
    (within.abs() - 0.5).abs() * 4.0 - 1.0
}

/// `value`, moved toward `goal` by at most `most`.
pub(crate) fn toward(value: f32, goal: f32, most: f32) -> f32 {
    value + (goal - value).clamp(-most, most)
}

/// `Vec2::move_towards`, bit for bit, with no branch. In a fight the branch is a toss-up, and the
/// processor would learn that it had guessed wrong only at the end of a long chain of arithmetic.
#[inline(always)]
pub(crate) fn moved_toward(value: Vec2, goal: Vec2, most: f32) -> Vec2 {
    let gap = goal - value;
    let length = gap.length();
    select_unpredictable(length <= most.max(1e-4), goal, value + gap / length * most)
}

/// `Vec2::clamp_length_max`, likewise.
#[inline(always)]
pub(crate) fn no_longer_than(vector: Vec2, most: f32) -> Vec2 {
    let is_longer = vector.length_squared() > most * most;
    select_unpredictable(is_longer, most * (vector / vector.length()), vector)
}

/// `factor` if it applies, and otherwise 1.
#[inline]
pub(crate) fn factor_if(applies: bool, factor: f32) -> f32 {
    if applies { factor } else { 1.0 }
}

/// An offset in any direction, between two lengths.
#[track_caller]
pub(crate) fn scatter(random: &mut Stream, [nearest, furthest]: [f32; 2]) -> Vec2 {
    Vec2::from_angle(random.unit() * std::f32::consts::TAU) * random.between(nearest, furthest)
}

/// The item with the least distance; the first of them, in a tie.
pub(crate) fn nearest<T>(items: impl IntoIterator<Item = (T, f32)>) -> Option<T> {
    let nearer = |best: (T, f32), next: (T, f32)| if next.1 < best.1 { next } else { best };
    let closest = items.into_iter().reduce(nearer);
    closest.map(|(item, _)| item)
}

/// The same, of those whose distance is at most `reach`.
pub(crate) fn nearest_within<T>(reach: f32, items: impl Iterator<Item = (T, f32)>) -> Option<T> {
    nearest(items.filter(|&(_, distance)| distance <= reach))
}

#[cfg(test)]
mod tests {
    use coven_core::Seed;

    use super::*;

    #[test]
    fn the_branchless_moves_agree_with_glam() {
        let mut random = Stream::new(Seed(1), "moves");
        for furthest in [0.0, 2e-4, 2.0] {
            for most in (0..200).map(|step| step as f32 / 100.0) {
                let [from, to] = [(); 2].map(|()| scatter(&mut random, [0.0, furthest]));
                assert_eq!(moved_toward(from, to, most), from.move_towards(to, most));
                assert_eq!(no_longer_than(to, most), to.clamp_length_max(most));
            }
        }
    }
}
