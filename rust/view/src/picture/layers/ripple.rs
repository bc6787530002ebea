//! Rings that spread from a place to which a witch calls her friends.

use glam::Vec3;

use crate::coven::Ripple;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::curves::fade_in_last;
use crate::picture::scene::Scene;

/// With reduced motion they stand still.
pub fn rings(scene: &Scene, ground: Vec3, colour: Vec3, ripple: Ripple) -> [Mark; 2] {
    const HALF: f32 = 2.0;
    let is_moving = !scene.preferences.reduces_motion;
    let spread = scene.time.now * ripple.per_second * f32::from(is_moving);
    [0.25, 0.75].map(|lead: f32| {
        let through = (spread + lead).fract();
        Mark::disc(Shape::Gauge, ground, ripple.radius * through, colour)
            .faded(fade_in_last(HALF, through))
    })
}
