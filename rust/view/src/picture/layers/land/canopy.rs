//! Where the crowns give way, so that she and the party can be seen.

use coven_core::Seed;
use coven_rules::{AreaId, Power};
use glam::{Vec2, Vec3};

use crate::picture::camera::Camera;
use crate::picture::config::land::CanopyKnobs;
use crate::picture::curves::smoothstep;
use crate::picture::scene::Scene;

/// This frame's openings.
#[derive(Default)]
pub struct Canopy(Vec<Opening>);

struct Opening {
    /// Its middle, in pixels from the picture's.
    pixel: Vec2,
    /// In metres, when it is wide open.
    radius: f32,
    /// How far it has opened, from 0 to 1.
    share: f32,
}

impl Canopy {
    /// One over each party in view, and one in the middle while the camera is on the ground.
    pub fn open(&mut self, scene: &Scene, canopy: &CanopyKnobs) {
        /// Metres outside the picture within which a party's opening may reach it.
        const REACH: f32 = 60.0;
        const MIDDLE_OF_A_PARTY: Vec3 = Vec3::new(0.0, 2.0, 0.0);
        let camera = scene.camera;
        let opened = |since| smoothstep(scene.time.since(since) / canopy.seconds_to_open);
        let soundsystems = scene.night.party().soundsystems().iter();
        let in_view = soundsystems
            .filter(|one| one.area != AreaId::HOME && camera.sees_ground(one.place, REACH));
        self.0.clear();
        self.0.extend(in_view.map(|one| Opening {
            pixel: camera.on_screen(scene.spot(one.place) + MIDDLE_OF_A_PARTY),
            radius: canopy.over_a_party,
            share: match one.power {
                Power::Dormant => 0.0,
                Power::Playing(since) => opened(since),
                Power::Fallen(since) => 1.0 - opened(since),
            },
        }));
        self.0.push(Opening {
            pixel: Vec2::ZERO,
            radius: scene.look.canopy_opening,
            share: camera.lowness(),
        });
    }

    /// How solid a crown at `pixel` is. Each has its own radius, so an opening is ragged.
    pub fn over(&self, pixel: Vec2, tree: Seed, camera: &Camera, canopy: &CanopyKnobs) -> f32 {
        let own = 1.0 + canopy.raggedness * tree.numbered(0).unit();
        let solidity = |opening: &Opening| {
            let from_middle =
                ((pixel - opening.pixel) * Vec2::new(1.0, canopy.squash) / camera.scale).length();
            let radius = (opening.radius * own + canopy.edge) * opening.share - canopy.edge;
            smoothstep((from_middle - radius) / canopy.edge)
        };
        self.0.iter().map(solidity).fold(1.0, f32::min)
    }
}
