//! Moonbeams and weather. Each speck is a pure function of its square of ground and the time.

mod moonbeams;
mod weather;

use coven_core::Seed;
use coven_rules::Weather;
use glam::{IVec2, Vec2, Vec3};

use crate::picture::brush::Brush;
use crate::picture::config::sky::SkyKnobs;
use crate::picture::scene::Scene;

pub fn paint(scene: &Scene, brush: &mut Brush, sky: &SkyKnobs) {
    let (weather, scatter) = (scene.night.sky().weather, |apart| {
        scatter(scene, apart, sky.clouds)
    });
    let has_frills = !scene.preferences.is_plain && scene.camera.risen < 1.0;
    if has_frills && weather != Weather::Rain {
        scatter(sky.moonbeams.apart)
            .for_each(|it| moonbeams::paint(scene, brush, it, &sky.moonbeams));
    }
    // Further off, each drop stands for more ground.
    let spread = if scene.camera.is_aloft() { 2.0 } else { 1.0 };
    match weather {
        Weather::Clear => scatter(sky.fireflies.apart)
            .for_each(|it| weather::firefly(scene, brush, it, &sky.fireflies)),
        Weather::Rain => scatter(sky.rain.apart * spread)
            .for_each(|it| weather::raindrop(scene, brush, it, sky.clouds, &sky.rain)),
        Weather::Snow => scatter(sky.snow.apart * spread)
            .for_each(|it| brush.in_air(weather::snowflake(scene, it, sky.clouds, &sky.snow))),
        Weather::Mist => {
            scatter(sky.mist.apart).for_each(|it| brush.behind(weather::mist(scene, it, &sky.mist)))
        }
    }
    if let Some(colour) =
        weather::leaf_colour(scene.night.sky().season, &sky.leaves).filter(|_| has_frills)
    {
        scatter(sky.leaves.apart)
            .for_each(|it| brush.in_air(weather::leaf(scene, it, colour, &sky.leaves)));
    }
}

/// Somewhere in one square of ground.
#[derive(Clone, Copy)]
struct Speck {
    ground: Vec3,
    seed: Seed,
}

impl Speck {
    /// How far it is through a loop that comes `per_second`, out of step with its neighbours.
    fn phase(self, scene: &Scene, per_second: f32) -> f32 {
        (scene.time.world * per_second + self.seed.unit()).fract()
    }
}

/// One for each square of `apart` metres that is in view, or under what may be, up to `height`.
fn scatter(scene: &Scene, apart: f32, height: f32) -> impl Iterator<Item = Speck> {
    let (from, to) = scene.camera.ground_in_view();
    let [first, last] =
        [from, to + Vec2::Y * height].map(|corner| (corner / apart).floor().as_ivec2());
    let squares =
        (first.x..=last.x).flat_map(move |x| (first.y..=last.y).map(move |y| IVec2::new(x, y)));
    // The weather parts over a fight.
    let squares = squares.filter(move |square| {
        let lot = Seed(0).at(square.x, square.y).unit();
        lot >= scene.fray.quiet(square.as_vec2() * apart)
    });
    squares.map(move |square| {
        let seed = scene.night.island().seed().at(square.x, square.y);
        let within = Vec2::new(seed.numbered(0).unit(), seed.numbered(1).unit());
        Speck {
            ground: scene.spot((square.as_vec2() + within) * apart),
            seed,
        }
    })
}
