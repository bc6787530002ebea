//! Fireflies, rain, snow, mist and falling leaves.

use coven_rules::Season;
use glam::{Vec3, Vec3Swizzles};

use super::Speck;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::sky::{FireflyKnobs, LeafKnobs, MistKnobs, RainKnobs, SnowKnobs};
use crate::picture::curves::{arch, level, on_circle, ramp, wave};
use crate::picture::scene::Scene;

pub(super) fn firefly(
    scene: &Scene,
    brush: &mut Brush,
    Speck { ground, seed }: Speck,
    firefly: &FireflyKnobs,
) {
    /// Rates against its lap that seldom fall in step, so that no path seems to repeat.
    const DARTING: f32 = 2.3;
    const DIPPING: f32 = 1.7;
    const WINKING: f32 = 1.9;
    /// The laps after which they all do.
    const CYCLE: f32 = 10.0;
    let laps = scene.time.world * firefly.pace + seed.unit() * CYCLE;
    let brightness = wave(laps * WINKING) * scene.camera.lowness();
    if brightness > 0.0 && scene.night.island().inland(ground.xz()) > firefly.inland {
        let roaming = on_circle(laps) * firefly.roam + on_circle(laps * DARTING);
        let spot = ground + (level(roaming) + Vec3::Y * (firefly.height + wave(laps * DIPPING)));
        brush.in_air(
            Mark::disc(Shape::Solid, spot, firefly.radius, firefly.colour).faded(brightness),
        );
        brush.halo(firefly.glow, spot, firefly.colour, brightness);
    }
}

pub(super) fn raindrop(
    scene: &Scene,
    brush: &mut Brush,
    speck: Speck,
    clouds: f32,
    rain: &RainKnobs,
) {
    let (through, slant) = (
        speck.phase(scene, rain.per_second),
        Vec3::new(rain.slant, 1.0, 0.0),
    );
    if through < rain.falling {
        let tip = speck.ground + slant * clouds * (1.0 - through / rain.falling);
        brush.in_air(
            rain.drop
                .mark(Shape::Solid, [tip + slant * rain.length, tip], rain.colour),
        );
    } else {
        let spread = (through - rain.falling) / (1.0 - rain.falling);
        let splash = Mark::disc(
            Shape::Ring,
            speck.ground,
            ramp(rain.splash, spread),
            rain.colour,
        );
        brush.on_floor(splash.faded(rain.splash_opacity * (1.0 - spread)));
    }
}

pub(super) fn snowflake(scene: &Scene, speck: Speck, clouds: f32, snow: &SnowKnobs) -> Mark {
    const SWAYS: f32 = 3.0;
    /// How sharply it fades in at the top, and out at the bottom.
    const FADING: f32 = 5.0;
    let (through, seed) = (speck.phase(scene, snow.per_second), speck.seed);
    let spot = speck.ground
        + Vec3::new(
            wave(through * SWAYS + seed.unit()),
            clouds * (1.0 - through),
            0.0,
        );
    let flake = Mark::disc(
        Shape::Solid,
        spot,
        ramp(snow.radius, seed.numbered(2).unit()),
        scene.palette.white,
    );
    flake.faded(snow.opacity * (on_circle(through / 2.0).y * FADING).min(1.0))
}

pub(super) fn mist(scene: &Scene, speck: Speck, mist: &MistKnobs) -> Mark {
    let drift = mist.drift * wave(scene.time.world / mist.drift_seconds + speck.seed.unit());
    let middle = speck.ground + Vec3::new(drift, mist.height, 0.0);
    let ends = [-mist.length, mist.length].map(|reach| middle + Vec3::X * reach);
    Mark::line(
        Shape::Glow,
        ends,
        mist.bank.radius * scene.camera.scale,
        mist.colour,
    )
    .faded(mist.bank.opacity)
}

pub(super) fn leaf_colour(season: Season, leaves: &LeafKnobs) -> Option<Vec3> {
    match season {
        Season::Spring => Some(leaves.spring),
        Season::Autumn => Some(leaves.autumn),
        Season::Summer | Season::Winter => None,
    }
}

pub(super) fn leaf(scene: &Scene, speck: Speck, colour: Vec3, leaves: &LeafKnobs) -> Mark {
    /// How sharply it fades in at the top, and out at the bottom.
    const FADING: f32 = 3.0;
    let through = speck.phase(scene, leaves.per_second);
    let flutter = on_circle(through * leaves.flutters + speck.seed.unit());
    let spot = speck.ground
        + Vec3::new(
            through * leaves.drift + flutter.x,
            leaves.height * (1.0 - through),
            0.0,
        );
    let ends = [spot, spot + scene.camera.upright(flutter * leaves.length)];
    let opacity = (arch(through) * FADING).min(leaves.line.opacity) * scene.camera.lowness();
    Mark::line(Shape::Solid, ends, leaves.line.width, colour).faded(opacity)
}
