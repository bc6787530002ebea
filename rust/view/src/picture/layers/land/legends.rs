//! Legends' circles and dreams, and the relics that win them. The legends themselves are animals.

use std::f32::consts::TAU;

use coven_core::Seed;
use coven_rules::{Legend, LegendState, Relic, RelicPlace};
use glam::{Vec2, Vec3};

use crate::picture::atlas::Subject;
use crate::picture::brush::Brush;
use crate::picture::canvas::{Mark, Shape};
use crate::picture::config::Lamp;
use crate::picture::config::land::{CircleKnobs, LandKnobs, RelicKnobs};
use crate::picture::curves::{arch, level, on_circle, wave};
use crate::picture::pose::Placement;
use crate::picture::scene::Scene;
use crate::picture::timing::BEATS_PER_BAR;

pub fn legends(scene: &Scene, brush: &mut Brush, land: &LandKnobs) {
    /// Metres beyond a circle that its light and its shaft reach.
    const REACH: f32 = 30.0;
    for legend in scene.night.legends() {
        if scene
            .camera
            .sees_ground(legend.circle.centre, legend.circle.radius + REACH)
        {
            let circle = Circle::of(scene, legend);
            circle.glow(scene, brush, &land.circle);
            circle.motes(scene, brush, &land.circle);
            circle.stones(scene, brush, &land.circle);
            dream(scene, brush, legend, &land.circle);
        }
    }
    for each in scene.night.relics() {
        relic(scene, brush, each, &land.relic);
    }
}

struct Circle {
    centre: Vec2,
    ground: Vec3,
    radius: f32,
    /// That of its legend's mood.
    colour: Vec3,
    seed: Seed,
}

impl Circle {
    fn of(scene: &Scene, legend: &Legend) -> Self {
        let (palette, centre) = (scene.palette, legend.circle.centre);
        Self {
            centre,
            ground: scene.spot(centre),
            radius: legend.circle.radius,
            colour: match legend.state {
                LegendState::Asleep => palette.magic,
                LegendState::Restless(_) => palette
                    .magic
                    .lerp(palette.threat, 0.5 + 0.5 * wave(scene.time.now)),
                LegendState::Angry | LegendState::Headlining => palette.threat,
                LegendState::Happy | LegendState::Won => palette.friend,
            },
            seed: Seed(legend.area.index() as u64),
        }
    }

    fn glow(&self, scene: &Scene, brush: &mut Brush, circle: &CircleKnobs) {
        /// The shaft's width at its top, as a share of the circle's.
        const TAPER: f32 = 0.5;
        let &Self {
            ground,
            radius,
            colour,
            ..
        } = self;
        let runes = Mark::disc(Shape::Dotted, ground, radius - circle.rune_inset, colour);
        brush.on_floor(
            runes
                .at(scene.time.sweep(4.0 * BEATS_PER_BAR))
                .faded(circle.rune_opacity),
        );
        brush.on_floor(Mark::disc(Shape::Ring, ground, radius, colour).faded(circle.ring_opacity));
        let sized = |lamp: Lamp, by: Vec3| Lamp {
            offset: lamp.offset * by,
            reach: radius * lamp.reach,
            ..lamp
        };
        let paler = colour.lerp(Vec3::ONE, circle.whiteness);
        brush.light(sized(circle.lamp, Vec3::ONE.with_z(radius)).at(ground, paler));
        brush.light(sized(circle.face_lamp, Vec3::splat(radius)).at(ground, scene.palette.ley));
        let shaft = Mark::line(
            Shape::Shaft,
            [ground + circle.shaft_top, ground],
            radius * scene.camera.scale,
            colour,
        );
        brush.behind(shaft.at(TAPER).faded(circle.shaft_opacity));
    }

    fn motes(&self, scene: &Scene, brush: &mut Brush, circle: &CircleKnobs) {
        /// Turns about the middle, on the way up.
        const SWIRL: f32 = 0.1;
        let (seed, colour) = (
            self.seed.named("mote"),
            self.colour.lerp(scene.palette.white, circle.mote_whiteness),
        );
        for own in (0..circle.motes).map(|mote| seed.numbered(mote.into())) {
            let rise = (scene.time.now * circle.motes_per_second + own.unit()).fract();
            let offset = on_circle(own.numbered(0).unit() + rise * SWIRL)
                * self.radius
                * own.numbered(1).unit().sqrt();
            let spot = self.ground + level(offset) + Vec3::Y * rise * circle.mote_height;
            brush.in_air(
                Mark::disc(Shape::Solid, spot, circle.mote_radius, colour).faded(arch(rise)),
            );
        }
    }

    fn stones(&self, scene: &Scene, brush: &mut Brush, circle: &CircleKnobs) {
        let Some(sheet) = brush.sheet(Subject::Party, self.centre) else {
            return;
        };
        let stones = (self.radius * TAU / circle.stones_apart) as u64;
        for stone in 0..stones {
            if let Some(frame) = sheet.variant("circle_stone", self.seed.numbered(stone)) {
                let place = self.centre + on_circle(stone as f32 / stones as f32) * self.radius;
                brush
                    .stand(&sheet, frame, scene.spot(place))
                    .neon(self.colour);
            }
        }
    }
}

/// Only a witch who has come near sees it.
fn dream(scene: &Scene, brush: &mut Brush, legend: &Legend, circle: &CircleKnobs) {
    let (centre, now) = (legend.circle.centre, scene.time.now);
    let is_seen =
        centre.distance(scene.witch.body.place) <= scene.night.config().legends.dream_seen_within;
    if let Some(species) = legend
        .dream
        .filter(|&it| is_seen && legend.is_dreaming_of(it))
    {
        let spot = scene.spot(centre) + circle.dream.lift(now, 0.0).with_x(circle.dream_aside);
        let emblem = scene.emblems.of(species);
        brush.badge("emote/dream", now, spot);
        if let Some(sigil) = brush.badge(&emblem.small_sigil, 0.0, spot) {
            sigil.neon(emblem.neon);
        }
    }
}

fn relic(scene: &Scene, brush: &mut Brush, relic: &Relic, knobs: &RelicKnobs) {
    /// Bottles are baked in this many kinds, and carried relics circle her in as many places.
    const KINDS: f32 = 6.0;
    /// The metres that a bottle's light, and a relic, reach from their places.
    const BOTTLE: f32 = 25.0;
    const RELIC: f32 = 3.0;
    let (camera, ley, now, number) = (
        scene.camera,
        scene.palette.ley,
        scene.time.now,
        relic.id.index() as f32,
    );
    let bottle = scene.spot(relic.bottle);
    if camera.sees(bottle, BOTTLE)
        && let Some(sheet) = brush.sheet(Subject::Party, relic.bottle)
        && let Some(frame) = sheet.at_phase("relic", (number + 0.5) / KINDS)
    {
        brush.stamp(&sheet, frame, bottle).neon(ley);
        brush.light(knobs.bottle_lamp.at(bottle, ley));
    }
    let float = knobs.float.lift(now, 0.0);
    let spot = match relic.place {
        RelicPlace::Lying(place) | RelicPlace::Given(place) => {
            brush.on_floor(Mark::disc(Shape::Ring, scene.spot(place), knobs.ring, ley));
            scene.spot(place) + float
        }
        RelicPlace::Carried(id) => {
            let her = Placement::of(
                scene.night.witch(id),
                scene.night.config(),
                scene.blend,
                scene.hills,
            );
            let orbit =
                on_circle(now / knobs.orbit_seconds + number / KINDS) * Vec2::from(knobs.orbit);
            her.spot + float + camera.upright(orbit)
        }
    };
    if camera.sees(spot, RELIC) {
        // In a fight it would blur her rim, and the HUD shows that she has it.
        let opacity =
            1.0 - scene.fray.heat * f32::from(matches!(relic.place, RelicPlace::Carried(_)));
        brush.halo(knobs.glow, spot, ley, opacity);
        if let Some(badge) = brush.badge("icon/relic", 0.0, spot) {
            badge.fade(opacity);
        }
    }
}
