//! Party gear: a collar, a cone hat and shoes.

use glam::{Quat, Vec3};

use super::Studio;
use crate::Sprite;
use crate::creature::figure::Figure;
use crate::creature::names::Overlay;
use crate::model::{Material, Model, Relief, View};

impl Studio<'_> {
    /// What shows of one piece of gear on `figure`, whose relief is `body`.
    pub(super) fn gear(
        &self,
        overlay: Overlay,
        figure: &Figure,
        body: &Relief,
        view: View,
    ) -> Sprite {
        let head = self.animal.genome.head.size;
        let mut model = Model::new();
        // Gear is pulled toward the viewer, so that fur does not bury it.
        let pull =
            Quat::from_rotation_y(view.turn) * Quat::from_rotation_x(-view.pitch) * Vec3::Z * head;
        let slack = if overlay == Overlay::Collar { 0.3 } else { 0.2 };
        model.at(pull * slack, Quat::IDENTITY, |model| match overlay {
            Overlay::Collar => model.within(figure.collar, |model| self.collar(model)),
            Overlay::Hat => model.within(figure.head, |model| self.hat(model)),
            _ => figure
                .legs
                .iter()
                .for_each(|leg| self.shoe(model, leg.foot)),
        });
        self.shade(&model.cast(view).in_front_of(body))
    }

    fn collar(&self, model: &mut Model) {
        let pixel = 1.0 / (self.animal.genome.head.size * self.view.density);
        model.ring(Vec3::ZERO, 1.0, (pixel * 1.1).max(0.13), Material::neon());
    }

    fn hat(&self, model: &mut Model) {
        const HEIGHT: f32 = 2.2;
        let palette = &self.config.palette;
        let paper = Material::lit(palette.glint);
        let crown = Vec3::Y * self.animal.genome.head.skull.get().y * 0.85;
        let stripe =
            |point: Vec3| ((point.y + point.x * 0.4) / HEIGHT * 2.5).rem_euclid(1.0) < 0.55;
        model.at(crown, Quat::from_rotation_z(0.15), |model| {
            model
                .drum((Vec3::ZERO, 0.72), (Vec3::Y * HEIGHT, 0.0), paper)
                .painted(move |point| stripe(point).then_some(Material::neon().flat()));
            model.ball(Vec3::Y * HEIGHT, 0.26, Material::glow(palette.glint));
        });
    }

    pub(super) fn shoe(&self, model: &mut Model, foot: Vec3) {
        let Some(legs) = &self.animal.genome.legs else {
            return;
        };
        let unit = legs.girth.max(1.3 / self.view.density);
        let sole = Material::lit(self.config.palette.glint);
        let soled = move |point: Vec3| (point.y < foot.y + unit * 0.45).then_some(sole);
        let half = Vec3::new(1.7, 0.95, 1.25) * unit;
        model
            .block(
                foot + Vec3::new(unit * 0.5, half.y * 0.85, 0.0),
                half,
                unit * 0.8,
                Material::neon().flat(),
            )
            .painted(soled);
    }
}
