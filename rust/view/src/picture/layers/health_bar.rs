//! The bar over whatever has just been hit.

use glam::{Vec2, Vec3};

use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::fight::BarKnobs;
use crate::picture::scene::Scene;

pub struct HealthBar {
    pub spot: Vec3,
    /// In art pixels.
    pub width: f32,
    /// From 0 to 1.
    pub share: f32,
    pub colour: Vec3,
}

impl HealthBar {
    pub fn paint(self, scene: &Scene, brush: &mut Brush, bars: &BarKnobs) {
        if scene.preferences.is_a_photo {
            return;
        }
        let along =
            |share: f32| self.spot + scene.camera.upright(Vec2::X * self.width * (share - 0.5));
        brush.in_air(
            bars.back
                .mark(Shape::Solid, [along(0.0), along(1.0)], scene.palette.ink),
        );
        brush.in_air(Mark::line(
            Shape::Solid,
            [along(0.0), along(self.share)],
            bars.fill,
            self.colour,
        ));
    }
}
