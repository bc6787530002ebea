//! Painting flat shapes in seasonal colours: what plants and floors are made with.
//!
//! Places are in pixels as seen on the ground, from the pivot, with y up.

mod canvas;
mod dye;
mod shapes;

use glam::{Vec2, Vec3};

pub(crate) use canvas::{Canvas, Dab};
pub(crate) use dye::{Dye, DyeVat, Flush, LIGHTEST, Weathering};

/// Upper left and slightly in front, with y up.
const TOWARD_LIGHT: Vec3 = Vec3::new(-0.45, 0.75, 0.5);

/// From -1 to 1: how squarely `normal` faces the light.
pub(crate) fn sunlight(normal: Vec3) -> f32 {
    normal.dot(TOWARD_LIGHT)
}

/// The normal of a ball of radius 1, at `offset` from its middle.
pub(crate) fn ball_normal(offset: Vec2) -> Vec3 {
    let offset = offset.clamp_length_max(1.0);
    offset.extend((1.0 - offset.length_squared()).max(0.0).sqrt())
}

/// The point `share` of the way along the curve from `start` to `end` that bends toward `pull`.
pub(crate) fn curve(start: Vec2, pull: Vec2, end: Vec2, share: f32) -> Vec2 {
    start.lerp(pull, share).lerp(pull.lerp(end, share), share)
}

/// The direction that is `angle` radians clockwise from straight up.
pub(crate) fn from_upright(angle: f32) -> Vec2 {
    Vec2::from_angle(-angle).rotate(Vec2::Y)
}

/// `count` shares from 0 to 1, each in the middle of its own equal step.
pub(crate) fn shares(count: usize) -> impl DoubleEndedIterator<Item = f32> + Clone {
    (0..count).map(move |index| (index as f32 + 0.5) / count as f32)
}

/// Draws that plants make all the time.
pub(crate) trait Scatter {
    /// A number within `reach` of 0.
    fn about(&mut self, reach: f32) -> f32;
    /// A number within `share` of 1.
    fn vary(&mut self, share: f32) -> f32 {
        1.0 + self.about(share)
    }
    /// The ways that the sides of an uneven polygon face.
    fn facets<const SIDES: usize>(&mut self) -> [Vec2; SIDES] {
        let step = std::f32::consts::TAU / SIDES as f32;
        std::array::from_fn(|side| Vec2::from_angle((side as f32 + self.about(0.4)) * step))
    }
    /// A point within `reach` of 0 each way.
    fn nudge(&mut self, reach: f32) -> Vec2 {
        Vec2::new(self.about(reach), self.about(reach))
    }
}

impl Scatter for coven_core::Stream {
    fn about(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }
}
