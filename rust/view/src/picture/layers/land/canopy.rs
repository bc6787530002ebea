//! Where the crowns give way, so that she and the party can be seen.

use coven_core::Seed;
use glam::{Vec2, Vec3};

use crate::picture::camera::Camera;
use crate::picture::config::land::CanopyKnobs;
use crate::picture::curves::smoothstep;
use crate::picture::layers::party::Raves;
use crate::picture::scene::Scene;
use crate::roomy::Roomy;

/// This frame's openings.
#[derive(Default)]
pub struct Canopy(Roomy<Vec<Opening>, 64>);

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
    pub fn open(&mut self, scene: &Scene, raves: &Raves, canopy: &CanopyKnobs) {
        const MIDDLE_OF_A_PARTY: Vec3 = Vec3::new(0.0, 2.0, 0.0);
        let camera = scene.camera;
        self.0.clear();
        self.0.extend(raves.iter().map(|rave| {
            let radius = canopy.over_a_party.max(rave.extent);
            // Beyond the horizon the bend would fold it back into the picture.
            let beyond = (camera.focus.z - rave.place.y - camera.horizon()).max(0.0);
            Opening {
                pixel: camera
                    .on_screen(scene.spot(rave.place + Vec2::Y * beyond) + MIDDLE_OF_A_PARTY),
                radius,
                share: smoothstep(rave.life / canopy.open_by) * smoothstep(1.0 - beyond / radius),
            }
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
