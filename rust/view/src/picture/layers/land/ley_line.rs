//! The ley line, its pulse, and the beam over the coming wave's stone.

use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};

use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::land::{BeaconKnobs, LeyLineKnobs, PulseKnobs};
use crate::picture::curves::{fade_in_last, lives, on_circle, ramp, smoothstep, wave};
use crate::picture::scene::Scene;
use crate::picture::timing::BEATS_PER_BAR;

/// Twists of the braid from one stone to the next.
const PIECES_PER_LEG: usize = 40;

pub fn ley_line(scene: &Scene, brush: &mut Brush, knobs: &LeyLineKnobs) {
    /// A leg curves no further from its middle than this share of the gap between its stones.
    const BULGE: f32 = 0.7;
    let (party, island) = (scene.night.party(), scene.night.island());
    let Some(pulse) = party.pulse_along(scene.time.beat) else {
        return;
    };
    for (leg, [from, to]) in island.areas().array_windows().enumerate() {
        if scene.camera.sees_ground(
            from.stone.midpoint(to.stone),
            from.stone.distance(to.stone) * BULGE,
        ) {
            for piece in 0..PIECES_PER_LEG {
                let along =
                    [piece, piece + 1].map(|end| leg as f32 + end as f32 / PIECES_PER_LEG as f32);
                twist(scene, brush, along, pulse, knobs);
            }
        }
    }
    sparkler(
        scene,
        brush,
        scene.spot(island.pulse_place(pulse)) + Vec3::Y,
        &knobs.pulse,
    );
    if let Some(coming) = scene.night.coming_wave() {
        beacon(
            scene,
            brush,
            scene.spot(island.area(coming.area).stone),
            &knobs.beacon,
        );
    }
}

/// `along` and `pulse` are in stones from home.
fn twist(scene: &Scene, brush: &mut Brush, along: [f32; 2], pulse: f32, ley_line: &LeyLineKnobs) {
    /// The metres that one reaches from its start.
    const LONGEST: f32 = 12.0;
    const LIGHTS_PER_LEG: f32 = 4.0;
    /// It shows through within a quarter of the canopy's opening beyond that opening's edge.
    const CLOSING: f32 = 4.0;
    let (camera, island) = (scene.camera, scene.night.island());
    let Some(start) = scene.spot_in_sight(island.on_ley_line(along[0]), LONGEST) else {
        return;
    };
    // Light runs along the line, the way that the pulse will go.
    let running = wave(along[0] * LIGHTS_PER_LEG - scene.time.beat_phase(BEATS_PER_BAR))
        .max(0.0)
        .powi(4);
    let ahead = along[0] - pulse;
    let remoteness = 1.0.lerp(ley_line.far_ahead, (ahead / ley_line.fades_over).min(1.0));
    let strength = if ahead < 0.0 {
        ley_line.behind.lerp(1.0, camera.risen)
    } else {
        ramp(ley_line.ahead, running) * remoteness
    };
    let braid = Mark::line(
        Shape::Braid,
        [start, scene.spot(island.on_ley_line(along[1]))],
        ley_line.radius,
        ley_line.colour,
    )
    .at(running);
    brush.on_floor(braid.faded(strength * camera.lowness() * (1.0 - scene.fray.quiet(start.xz()))));
    // The way ahead shows through the trees, wherever they close over it.
    let from_her = start.distance(camera.focus) / scene.look.canopy_opening;
    let covered = camera
        .risen
        .max(ley_line.through_trees * smoothstep(CLOSING * (from_her - 1.0)));
    let covered = if ahead > 0.0 {
        covered * (1.0 - scene.fray.heat)
    } else {
        camera.risen
    };
    if covered > 0.0 {
        let radius = ley_line.air_radius[0].lerp(ley_line.air_radius[1], camera.risen);
        brush.in_air(Mark { radius, ..braid }.faded(strength * covered));
    }
}

fn sparkler(scene: &Scene, brush: &mut Brush, spot: Vec3, pulse: &PulseKnobs) {
    /// The metres that its light reaches.
    const REACH: f32 = 20.0;
    /// A spark's upward throw and its fall, in metres over its life.
    const ARC: [f32; 2] = [1.5, -2.0];
    /// The share of its life that its streak spans, and that streak's art pixels to each side.
    const STREAK: f32 = 0.12;
    const WIDTH: f32 = 0.5;
    const HALF: f32 = 2.0;
    if !scene.camera.sees(spot, REACH) {
        return;
    }
    let ley = scene.palette.ley;
    brush.light(pulse.lamp.at(spot, ley));
    brush.halo(pulse.glow, spot, ley, 1.0);
    brush.in_air(Mark::star(spot, pulse.star, ley));
    for (own, age) in lives(pulse.sparks, pulse.per_second, scene.time.now) {
        let throw = on_circle(own.unit()) * pulse.reach;
        let flight = |age: f32| spot + (throw * age + Vec2::Y * ramp(ARC, age) * age).extend(0.0);
        let streak = Mark::line(
            Shape::Solid,
            [flight(age), flight(age + STREAK)],
            WIDTH,
            scene.palette.white.lerp(ley, age),
        );
        brush.in_air(streak.faded(fade_in_last(HALF, age)));
    }
}

fn beacon(scene: &Scene, brush: &mut Brush, stone: Vec3, beacon: &BeaconKnobs) {
    if !scene.camera.sees(stone, beacon.span[1]) {
        return;
    }
    let (ley, strength) = (scene.palette.ley, ramp(beacon.strength, scene.time.thump));
    brush.light(beacon.lamp.at(stone, ley).dimmed(strength));
    let ends = beacon.span.map(|height| stone + Vec3::Y * height);
    let beam = Mark::line(Shape::Ribbon, ends, beacon.width, ley)
        .at(0.0)
        .faded(strength);
    // On the ground it would wash out whatever is behind the stone.
    brush.behind(beam.faded(scene.camera.lowness()));
    brush.in_air(beam.faded(scene.camera.risen));
    let ripple = scene.time.beat_phase(BEATS_PER_BAR);
    brush.on_floor(
        Mark::disc(Shape::Ring, stone, ramp(beacon.ripple, ripple), ley).faded(1.0 - ripple),
    );
}
