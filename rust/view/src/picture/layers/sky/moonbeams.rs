//! Shafts of moonlight, or of the rising sun, that slant down between the trees of wild country.

use coven_rules::Ground;
use glam::{Vec3, Vec3Swizzles};

use super::Speck;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::sky::MoonbeamKnobs;
use crate::picture::curves::{ramp, wave};
use crate::picture::scene::Scene;

pub(super) fn paint(
    scene: &Scene,
    brush: &mut Brush,
    Speck { ground, seed }: Speck,
    moonbeams: &MoonbeamKnobs,
) {
    /// Each comes with a thinner one: how many widths aside they land, and their shares of the width.
    const PAIR: [(f32, f32); 2] = [(0.0, 1.0), (1.7, 0.4)];
    /// A shaft's width at its top, as a share of that on the ground.
    const TAPER: f32 = 0.6;
    let (island, look, place) = (scene.night.island(), scene.look, ground.xz());
    let is_wild = island
        .area_at(place)
        .is_some_and(|area| scene.night.party().is_wild(area));
    if !is_wild || !matches!(island.ground_at(place), Ground::Country(_)) {
        return;
    }
    let colour = look.moon.lerp(look.sun, scene.daylight) + moonbeams.whiteness;
    let clouds = ramp(
        moonbeams.clouds,
        wave(scene.time.world / moonbeams.cloud_seconds + seed.unit()),
    );
    let strength = look.moonbeams * clouds * scene.camera.lowness() * (1.0 - scene.fray.heat);
    let width = ramp(moonbeams.width, seed.numbered(2).unit());
    for (aside, share) in PAIR {
        let foot = ground + Vec3::X * width * aside;
        let shaft = Mark::line(
            Shape::Shaft,
            [foot + moonbeams.top, foot],
            width * share * scene.camera.scale,
            colour,
        );
        brush.behind(shaft.at(TAPER).faded(strength));
    }
    let pool = Mark::disc(Shape::Glow, ground, width * moonbeams.pool, colour);
    brush.on_floor(pool.faded(strength * moonbeams.pool_strength));
}
