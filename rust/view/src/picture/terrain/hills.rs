//! The hills, which are only drawn: the rules' plane is flat.

use coven_core::{Seed, noise};
use coven_rules::Island;
use glam::{Vec2, Vec3};

use crate::picture::config::land::GroundKnobs;
use crate::picture::curves::smoothstep;

#[derive(Clone, Copy, PartialEq)]
pub struct Hills {
    seed: Seed,
    height: f32,
    width: f32,
    /// Metres from home between which they rise.
    inner: f32,
    outer: f32,
}

impl Hills {
    pub fn new(island: &Island, height: f32, ground: &GroundKnobs) -> Self {
        /// No bay comes nearer to home than this share of the furthest headland.
        const NEAREST_BAY: f32 = 0.8;
        Self {
            seed: island.seed().named("hills"),
            height,
            width: ground.hill_width,
            inner: ground.level_at_home,
            outer: island.extent() * NEAREST_BAY,
        }
    }

    /// The ground at `place`: east, up and south. It is level at home and by the sea.
    pub fn spot(self, place: Vec2) -> Vec3 {
        let from_home = place.length();
        let relief = smoothstep((from_home - self.inner) / self.width)
            * smoothstep((self.outer - from_home) / self.width);
        let height = noise::smooth(self.seed, place.x / self.width, place.y / self.width);
        Vec3::new(place.x, height * self.height * relief, place.y)
    }
}
