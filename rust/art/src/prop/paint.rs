//! Patterns that lay one material over another.

use std::f32::consts::TAU;

use coven_core::{Seed, noise};
use glam::{Vec2, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::piece::{Amount, numbers};

/// A material, and where it goes in the frame of the painted piece. Every rule given must hold.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(super) struct Paint {
    /// What is laid on.
    #[serde(rename = "in")]
    pub material: String,
    #[serde(flatten)]
    pub pattern: Pattern,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub(super) struct Pattern {
    /// The least and greatest x.
    x: Option<[Amount; 2]>,
    /// The least and greatest y.
    y: Option<[Amount; 2]>,
    /// The least and greatest z.
    z: Option<[Amount; 2]>,
    /// How far every edge of the pattern wanders.
    #[schemars(range(min = 0.01, max = 20))]
    fray: Option<f32>,
    /// Blotches: their size, and about the share that they cover.
    #[schemars(inner(range(min = 0.01, max = 100)))]
    patches: Option<[f32; 2]>,
    /// Dots: the distance between them, and their radius.
    #[schemars(inner(range(min = 0.01, max = 100)))]
    spots: Option<[f32; 2]>,
    /// Bands: the step from one to the next in x, y and z, and the share of it that is covered.
    stripes: Option<[Amount; 4]>,
    /// Wedges about the y axis: how many, and the share that they cover.
    #[schemars(inner(range(min = 0.01, max = 100)))]
    rays: Option<[f32; 2]>,
    /// The joints of upright brickwork: a brick's width and height, and a joint's width.
    #[schemars(inner(range(min = 0.01, max = 100)))]
    bricks: Option<[f32; 3]>,
}

impl Pattern {
    pub(super) fn covers(&self, point: Vec3, seed: Seed) -> bool {
        let wander = |reach: f32| reach * blotches(point / (reach * 1.5), seed);
        let point = point + self.fray.map_or(0.0, wander);
        let within = |(range, along): (Option<[Amount; 2]>, f32)| {
            range.is_none_or(|[low, high]| (low.0..=high.0).contains(&along))
        };
        let in_patch = |[size, share]: [f32; 2]| blotches(point / size, seed) < share - 0.5;
        let on_ray = |[count, share]: [f32; 2]| {
            (Vec2::new(point.x, point.z).to_angle() / TAU * count).rem_euclid(1.0) < share
        };
        let ranges = [(self.x, point.x), (self.y, point.y), (self.z, point.z)];
        ranges.into_iter().all(within)
            && self.patches.is_none_or(in_patch)
            && self.rays.is_none_or(on_ray)
            && self.spots.is_none_or(|spots| on_spot(point, spots, seed))
            && self.stripes.is_none_or(|bands| on_stripe(point, bands))
            && self.bricks.is_none_or(|bricks| on_joint(point, bricks))
    }
}

fn blotches(point: Vec3, seed: Seed) -> f32 {
    noise::smooth(seed, point.x + 0.6 * point.z, point.y - 0.7 * point.z)
}

fn on_stripe(point: Vec3, stripes: [Amount; 4]) -> bool {
    let [x, y, z, share] = numbers(stripes);
    let step = Vec3::new(x, y, z);
    (point.dot(step) / step.length_squared()).rem_euclid(1.0) < share
}

fn on_spot(point: Vec3, [spacing, radius]: [f32; 2], seed: Seed) -> bool {
    const STRAY: f32 = 0.4;
    let cell = (point / spacing).round();
    let seed = seed.at(cell.x as i32, cell.y as i32).at(cell.z as i32, 0);
    let stray = Vec3::from([0, 1, 2].map(|axis| seed.numbered(axis).unit() - 0.5));
    point.distance((cell + stray * STRAY) * spacing) < radius
}

fn on_joint(point: Vec3, [width, height, joint]: [f32; 3]) -> bool {
    let stagger = (point.y / height).floor() * width / 2.0;
    point.y.rem_euclid(height) < joint || (point.x + point.z + stagger).rem_euclid(width) < joint
}
