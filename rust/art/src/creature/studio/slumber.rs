//! Creatures asleep, and the moss that grows over a sleeping legend.

use coven_core::{Seed, noise};
use glam::IVec2;

use super::{Cel, Studio};
use crate::creature::Level;
use crate::creature::figure::{Animal, Figure};
use crate::creature::genome::Dye;
use crate::creature::names::Overlay;
use crate::creature::pose::Pose;
use crate::model::{Material, View};
use crate::{Finish, Pixel, Sprite};

impl Studio<'_> {
    pub(super) fn asleep(&self, pose: Pose, view: View) -> Cel {
        if self.level == Level::Legend {
            return Cel {
                body: self.overgrown(pose, view),
                overlays: Vec::new(),
            };
        }
        let figure = self.animal.figure(pose);
        let relief = figure.model.cast(view);
        let worn = |overlay| (overlay, self.gear(overlay, &figure, &relief, view));
        Cel {
            body: self.eyes(&figure, &relief, view).shut(&self.shade(&relief)),
            overlays: [Overlay::Collar, Overlay::Hat].map(worn).into(),
        }
    }

    pub(super) fn overgrown_figure(&self, pose: Pose) -> Figure {
        let mut genome = self.animal.genome.clone();
        genome
            .growths
            .extend_from_slice(&self.config.anatomy.overgrowth);
        Animal {
            genome,
            ..self.animal
        }
        .figure(pose)
    }

    fn overgrown(&self, pose: Pose, view: View) -> Sprite {
        const PATCH_PIXELS: f32 = 16.0;
        let figure = self.overgrown_figure(pose);
        let face = view.project(figure.head.translation.into()).truncate();
        let face_radius = self.animal.genome.head.size * view.density * 1.1;
        let [moss, toadstool] = [Dye::Moss, Dye::Berry].map(|dye| self.animal.dyes.of(dye));
        let mut relief = figure.model.cast(view);
        relief.retouch(|pixel, material, normal| {
            let patch = pixel.as_vec2() / (PATCH_PIXELS * self.density.scale());
            let lushness = -normal.y + 0.9 * noise::fractal(Seed::default(), patch.x, patch.y, 3);
            // The face stays clear, or the legend would read as a rock.
            let mossy = lushness > 0.38 && pixel.as_vec2().distance(face) > face_radius;
            if mossy && material.finish == Finish::Lit && *material != toadstool {
                *material = moss;
            }
        });
        with_neon_rim(self.eyes(&figure, &relief, view).shut(&self.shade(&relief)))
    }
}

/// `sprite` with its upper edge glowing dimly.
fn with_neon_rim(sprite: Sprite) -> Sprite {
    let ink = Material::neon().colour.scaled(1.0, 0.6).ink(Finish::Neon);
    let mut rimmed = sprite.clone();
    for place in sprite.places() {
        let open = |step: IVec2| sprite.get(place + step).is_none();
        if let Some(pixel) = sprite
            .get(place)
            .filter(|_| open(IVec2::NEG_Y) && !open(IVec2::Y * 3))
        {
            rimmed.set(place, Some(Pixel { ink, ..pixel }));
        }
    }
    rimmed
}
