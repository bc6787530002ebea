//! The short lists of numbers that genomes are written in, each with its range.

use glam::{Quat, Vec2, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Forward, up and outward.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Point(#[schemars(inner(range(min = -12, max = 12)))] [f32; 3]);

/// Half of a length, a height and a width.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Radii(#[schemars(inner(range(min = 0.01, max = 12)))] [f32; 3]);

/// A point and the radius there.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Joint(#[schemars(inner(range(min = -12, max = 12)))] [f32; 4]);

/// A corner of a flat outline.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Corner(#[schemars(inner(range(min = -12, max = 12)))] [f32; 2]);

/// Degrees about x (leaning out), y (twisting) and z (leaning back); y is applied first, x last.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Angles(#[schemars(inner(range(min = -360, max = 360)))] [f32; 3]);

impl Point {
    pub fn get(self) -> Vec3 {
        self.0.into()
    }
}

impl Radii {
    pub fn get(self) -> Vec3 {
        self.0.into()
    }
}

impl Joint {
    pub fn get(self) -> (Vec3, f32) {
        (Vec3::from_slice(&self.0), self.0[3])
    }
}

impl Corner {
    pub fn get(self) -> Vec2 {
        self.0.into()
    }
}

impl Angles {
    pub fn get(self) -> Quat {
        let [x, y, z] = self.0.map(f32::to_radians);
        Quat::from_rotation_x(x) * Quat::from_rotation_z(z) * Quat::from_rotation_y(y)
    }

    /// The angles `share` of the way to `end`, each by itself, so that a fan may pass half a turn.
    pub fn toward(self, end: Self, share: f32) -> Self {
        Self(Vec3::from(self.0).lerp(end.0.into(), share).into())
    }
}

/// The default of a multiplier.
pub fn one() -> f32 {
    1.0
}
