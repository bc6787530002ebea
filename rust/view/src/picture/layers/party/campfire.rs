//! A fire, its light and its embers.

use glam::{Vec2, Vec3};

use crate::picture::atlas::Sheet;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::party::CampfireKnobs;
use crate::picture::curves::{fade_in_last, lives, on_circle, ramp, wave};
use crate::picture::scene::Scene;

/// `burning` is from 0 to 1, and `sheet` is the party's.
pub fn paint(
    scene: &Scene,
    brush: &mut Brush,
    place: Vec2,
    burning: f32,
    sheet: &Sheet,
    campfire: &CampfireKnobs,
) {
    /// Two rates, per second, that seldom fall in step.
    const FLICKERS: [f32; 2] = [3.1, 1.3];
    let (spot, now, fire) = (scene.spot(place), scene.time.now, scene.palette.fire);
    if let Some(frame) = sheet.at_phase("campfire", now * campfire.flames) {
        brush.stamp(sheet, frame, spot).fade(burning);
    }
    let [steady, wavering] = campfire.flicker;
    let flicker = steady + wavering * wave(now * FLICKERS[0]) * on_circle(now * FLICKERS[1]).y;
    brush.light(campfire.lamp.at(spot, fire).dimmed(burning).dimmed(flicker));
    embers(scene, brush, spot, burning, campfire);
    let glow = fire * campfire.glow.strength * burning * flicker;
    brush.glow(
        spot + Vec3::Y * campfire.glow_height,
        campfire.glow.radius,
        glow,
    );
}

fn embers(scene: &Scene, brush: &mut Brush, fire: Vec3, burning: f32, campfire: &CampfireKnobs) {
    /// In art pixels.
    const RADIUS: f32 = 0.6;
    const HALF: f32 = 2.0;
    for (own, age) in lives(campfire.embers, campfire.embers_per_second, scene.time.now) {
        let aside = wave(own.unit() + age) * age * campfire.ember_wander;
        let spot = fire + Vec3::new(aside, ramp(campfire.ember_rise, age), 0.0);
        // It starts halfway to white, and cools.
        let colour = scene
            .palette
            .fire
            .lerp(scene.palette.white, 0.5 - 0.5 * age);
        brush.in_air(
            Mark::disc(Shape::Solid, spot, RADIUS, colour).faded(burning * fade_in_last(HALF, age)),
        );
    }
}
