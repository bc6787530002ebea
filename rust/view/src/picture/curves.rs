//! The shapes that motion and fades are made of.

use coven_core::Seed;
use glam::{Vec2, Vec3};

/// A move over the ground, in three dimensions.
pub fn level(offset: Vec2) -> Vec3 {
    Vec3::new(offset.x, 0.0, offset.y)
}

/// Eases a share in and out, having brought it within 0 and 1.
pub fn smoothstep(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Rises from 0 to 1 and falls again, as `share` runs from 0 to 1.
pub fn arch(share: f32) -> f32 {
    4.0 * share * (1.0 - share)
}

/// The point of the unit circle that is `turns` of the way round.
pub fn on_circle(turns: f32) -> Vec2 {
    Vec2::from_angle(turns * std::f32::consts::TAU)
}

/// Swings between 1 and -1, once a turn.
pub fn wave(turns: f32) -> f32 {
    on_circle(turns).x
}

/// Reads a knob that is a base and a gain.
pub fn ramp([base, gain]: [f32; 2], share: f32) -> f32 {
    base + gain * share
}

/// An opacity that is 1 or more until the last of so many `parts` of a life, and then falls to 0.
pub fn fade_in_last(parts: f32, through: f32) -> f32 {
    parts - parts * through
}

/// `count` particles that each begin again `per_second`, evenly staggered: the seed of each one's
/// present life, and how far through that it is.
pub fn lives(count: u32, per_second: f32, time: f32) -> impl Iterator<Item = (Seed, f32)> {
    (0..count).map(move |particle| {
        let lives = time * per_second + particle as f32 / count as f32;
        (Seed(particle.into()).numbered(lives as u64), lives.fract())
    })
}
