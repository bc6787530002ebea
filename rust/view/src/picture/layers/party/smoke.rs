//! The smoke that drifts over a party, in its colour.

use glam::Vec3;

use super::rave::Rave;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::rave::RaveKnobs;
use crate::picture::curves::{arch, level, on_circle};
use crate::picture::scene::Scene;

pub fn paint(scene: &Scene, brush: &mut Brush, rave: &Rave, knobs: &RaveKnobs) {
    /// A puff's size as it appears, as a share of its last.
    const AT_FIRST: f32 = 0.55;
    let smoke = &knobs.smoke;
    if !scene.camera.sees_ground(rave.place, rave.extent) {
        return;
    }
    let puffs = scene.hour.blend(&knobs.stages, |it| it.smoke) * rave.life;
    let colour = rave.neon.lerp(scene.palette.white, smoke.whiteness);
    for puff in 0..puffs.ceil() as u32 {
        let own = rave.seed.named("smoke").numbered(puff.into());
        let lives = scene.time.world * smoke.per_second + own.unit();
        let (own, age) = (own.numbered(lives as u64), lives.fract());
        let from = on_circle(own.unit()) * rave.extent * own.numbered(0).unit().sqrt();
        let drift = Vec3::new(smoke.drift[0] * (age - 0.5), smoke.drift[1] * age, 0.0);
        let spot = scene.spot(rave.place) + level(from) + drift;
        let pixels = smoke.puff.radius * scene.camera.scale * (AT_FIRST + (1.0 - AT_FIRST) * age);
        let opacity = smoke.puff.opacity * arch(age) * (puffs - puff as f32).min(1.0);
        let cloud = Mark::disc(Shape::Smoke, spot, pixels, colour).at(own.numbered(1).unit() + age);
        // In a fight it sinks behind the fighters.
        let quiet = scene.fray.quiet(rave.place + from);
        brush.in_air(cloud.faded(opacity * (1.0 - quiet)));
        brush.behind(cloud.faded(opacity * quiet / 2.0));
    }
}
