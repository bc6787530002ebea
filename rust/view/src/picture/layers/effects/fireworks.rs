//! A show of rockets.

use glam::Vec3;

use super::Effect;
use super::parts::Shower;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::Fireworks;
use crate::picture::config::effects::SparkKnobs;
use crate::picture::curves::{arch, level, on_circle, ramp};
use crate::picture::scene::Scene;

pub(super) fn paint(
    scene: &Scene,
    brush: &mut Brush,
    effect: Effect,
    fireworks: &Fireworks,
    sparks: &SparkKnobs,
) {
    /// A rocket's trail starts this share of the way through its climb so far.
    const TAIL: f32 = 0.8;
    for rocket in 0..fireworks.rockets {
        let seed = effect.seed.numbered(rocket.into());
        let top = effect.ground
            + level(on_circle(seed.unit()) * fireworks.spread)
            + Vec3::Y * ramp(fireworks.height, seed.numbered(0).unit());
        let launch = Effect {
            age: effect.age - fireworks.gap * f32::from(rocket),
            ..effect
        };
        if let Some(through) = launch.through(fireworks.climb) {
            let ends =
                [through * TAIL, through].map(|share| effect.ground.lerp(top, arch(share / 2.0)));
            brush.in_air(Mark::line(
                Shape::Solid,
                ends,
                fireworks.trail_width,
                scene.palette.ley,
            ));
        }
        let burst = Effect {
            ground: top,
            age: launch.age - fireworks.climb,
            seed,
        };
        let colour = scene.emblems.any_neon(seed.0);
        Shower {
            count: fireworks.sparks as u8,
            reach: fireworks.reach,
            colour,
        }
        .paint(scene, brush, burst, sparks);
        if let Some(through) = burst.through(fireworks.glare_seconds) {
            brush.halo(fireworks.glow, top, colour, 1.0 - through);
            brush.light(
                fireworks
                    .lamp
                    .at(top, colour)
                    .dimmed(1.0 - through)
                    .dimmed(scene.preferences.flash),
            );
        }
    }
}
