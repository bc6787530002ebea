//! Her drop: the ring that closes on the beat, and the lasers after it.

use coven_rules::{BassDrop, Witch};
use glam::Vec3;

use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::drop::DropKnobs;
use crate::picture::curves::{fade_in_last, level, on_circle, wave};
use crate::picture::scene::Scene;
use crate::picture::timing::BEATS_PER_BAR;

pub fn paint(scene: &Scene, brush: &mut Brush, knobs: &DropKnobs) {
    let config = scene.night.config();
    if scene.witch.hype.is_ready(config) && scene.witch.can_act() {
        let ground = scene.spot(scene.witch.body.between_steps(scene.blend));
        brush.on_floor(
            knobs
                .ready
                .mark(Shape::Dotted, ground, scene.palette.magic)
                .at(scene.time.now),
        );
    }
    for witch in scene.night.witches() {
        let (radius, drop) = (witch.drop_radius(config), witch.hype.drop);
        match drop.filter(|drop| scene.camera.sees_ground(drop.place, radius)) {
            // By the beat that she hears, which may trail the rules'.
            Some(drop) if scene.time.beat < drop.lands => rising(scene, brush, witch, drop, knobs),
            Some(drop) => lasers(scene, brush, drop, radius, knobs),
            None => {}
        }
    }
}

fn rising(scene: &Scene, brush: &mut Brush, witch: &Witch, drop: BassDrop, knobs: &DropKnobs) {
    // It follows her, so it moves between steps as she does.
    let lag = witch.body.between_steps(scene.blend) - witch.body.place;
    let (ground, radius) = (
        scene.spot(drop.place + lag),
        witch.drop_radius(scene.night.config()),
    );
    let through = ((scene.time.beat - drop.called) / (drop.lands - drop.called)).max(0.0) as f32;
    brush.on_floor(
        Mark::disc(Shape::Gauge, ground, radius, scene.palette.magic).faded(knobs.ground_opacity),
    );
    brush.on_floor(
        Mark::disc(
            Shape::Gauge,
            ground,
            radius * (1.0 - through),
            scene.palette.sky,
        )
        .faded(knobs.closing_opacity),
    );
}

/// They swell in and fade out, since a sudden burst would be a flash.
fn lasers(scene: &Scene, brush: &mut Brush, drop: BassDrop, radius: f32, knobs: &DropKnobs) {
    const SWELLING: f32 = 12.0;
    const HALF: f32 = 2.0;
    let through = ((scene.time.beat - drop.lands) / BEATS_PER_BAR) as f32;
    let strength = (through * SWELLING).min(1.0) * fade_in_last(HALF, through.min(1.0));
    let (ground, sweep) = (scene.spot(drop.place), scene.time.sweep(BEATS_PER_BAR));
    floor(
        scene,
        brush,
        Mark::disc(Shape::Gauge, ground, radius, scene.palette.magic).faded(strength),
        through,
        knobs,
    );
    for (beam, tint) in (0..knobs.lasers).zip(knobs.colours.iter().cycle()) {
        let turns = beam as f32 / knobs.lasers as f32;
        let foot = ground + level(on_circle(turns) * radius);
        let lean = on_circle(turns).x * knobs.laser_sway * (1.0 + wave(sweep) / 2.0);
        let tip = foot + Vec3::new(lean, knobs.laser_length, 0.0);
        let colour = tint.colour(scene.palette, scene.palette.white);
        brush.behind(
            knobs
                .laser
                .mark(Shape::Ribbon, [foot, tip], colour)
                .at(0.0)
                .faded(strength),
        );
    }
    let lamp = knobs
        .lamp
        .at(ground, scene.palette.magic)
        .reaching(radius * knobs.lamp.reach);
    brush.light(lamp.dimmed(strength * scene.preferences.flash));
}

/// The ground within `rim` turns into a dancefloor, over which rings of colour roll outward.
fn floor(scene: &Scene, brush: &mut Brush, rim: Mark, through: f32, knobs: &DropKnobs) {
    let shape = Shape::Solid;
    brush.on_floor(
        Mark {
            shape,
            shines: true,
            ..rim
        }
        .faded(knobs.floor_opacity),
    );
    brush.on_floor(rim);
    for (ripple, tint) in (0..knobs.ripples).zip(knobs.colours.iter().cycle()) {
        let share = (through + ripple as f32 / knobs.ripples as f32).fract();
        let (radius, colour) = (
            rim.radius * share,
            tint.colour(scene.palette, scene.palette.white),
        );
        brush.on_floor(
            Mark {
                radius,
                colour,
                ..rim
            }
            .faded(share * knobs.ground_opacity),
        );
    }
}
