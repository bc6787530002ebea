//! What the world's shaders are told on each frame, besides their textures.

use coven_rules::{AreaId, Power};
use glam::{Vec2, Vec3, Vec3Swizzles, Vec4};

use super::canvas::{Light, MOST_LIGHTS};
use super::config::LookConfig;
use super::config::party::PartyKnobs;
use super::config::sky::{SearchlightKnobs, Sky};
use super::curves::smoothstep;
use super::scene::Scene;
use crate::roomy::Roomy;

/// As many as `sky.gdshader` has room for.
const FAR_PARTIES: usize = 8;

/// The value of one uniform.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "they are the shaders' types")]
pub enum Uniform<'a> {
    Int(u32),
    Float(f32),
    Vec2(Vec2),
    Vec3(Vec3),
    Vec3s(&'a [Vec3]),
    Vec4s(&'a [Vec4]),
}

type Named<'a> = (&'static str, Uniform<'a>);

/// Every value, by the name that the shaders know it by.
#[derive(Default)]
pub struct Uniforms {
    singles: Vec<Named<'static>>,
    light_spots: Roomy<Vec<Vec4>, MOST_LIGHTS>,
    light_colours: Roomy<Vec<Vec3>, MOST_LIGHTS>,
    far_parties: [Vec4; FAR_PARTIES],
}

impl Uniforms {
    /// The same names on every frame, in the same order.
    pub fn iter(&self) -> impl Iterator<Item = Named<'_>> {
        self.singles.iter().copied().chain([
            ("light_count", Uniform::Int(self.light_spots.len() as u32)),
            ("light_spots", Uniform::Vec4s(&self.light_spots)),
            ("light_colours", Uniform::Vec3s(&self.light_colours)),
            ("far_parties", Uniform::Vec4s(&self.far_parties)),
        ])
    }

    /// Takes the values of `other`, in the room that it has.
    pub fn copy_from(&mut self, other: &Self) {
        self.singles.clone_from(&other.singles);
        self.light_spots.clone_from(&other.light_spots);
        self.light_colours.clone_from(&other.light_colours);
        self.far_parties = other.far_parties;
    }

    /// `slowness` is how far a legend's circle has slowed the world for this seat.
    pub(super) fn fill(
        &mut self,
        scene: &Scene,
        lights: &[Light],
        fog: Vec3,
        slowness: f32,
        config: &LookConfig,
    ) {
        self.singles.clear();
        self.singles.extend(camera(scene));
        self.singles.extend(sky(
            scene,
            fog,
            1.0 - config.sky.circle_dimming * slowness,
            &config.sky.skies,
        ));
        self.singles.extend(fray(scene));
        self.singles.extend(dancefloor(scene, &config.party));
        self.light_spots.clear();
        self.light_spots
            .extend(lights.iter().map(|light| light.spot.extend(light.reach)));
        self.light_colours.clear();
        self.light_colours
            .extend(lights.iter().map(|light| light.colour));
        let mut seen = far_parties(scene, &config.sky.searchlights);
        self.far_parties
            .fill_with(|| seen.next().unwrap_or_default());
    }
}

fn camera(scene: &Scene) -> [Named<'static>; 12] {
    let camera = scene.camera;
    let (from, to) = camera.ground_in_view();
    [
        ("night_time", Uniform::Float(scene.time.world)),
        ("beat", Uniform::Float(scene.time.beat as f32)),
        ("camera_size", Uniform::Vec2(camera.size)),
        ("camera_origin", Uniform::Vec2(camera.origin)),
        ("camera_focus", Uniform::Vec3(camera.focus)),
        ("camera_scale", Uniform::Float(camera.scale)),
        ("camera_bend", Uniform::Float(camera.bend)),
        ("camera_risen", Uniform::Float(camera.risen)),
        ("camera_openness", Uniform::Float(camera.openness())),
        (
            "tile_scale",
            Uniform::Float(camera.density().pixels_per_metre()),
        ),
        ("ground_from", Uniform::Vec2(from)),
        ("ground_to", Uniform::Vec2(to)),
    ]
}

fn fray(scene: &Scene) -> [Named<'static>; 4] {
    let fray = scene.fray;
    [
        ("fray_centre", Uniform::Vec2(fray.centre)),
        ("fray_reach", Uniform::Vec2(fray.reach)),
        ("fray_edge", Uniform::Float(fray.edge)),
        ("fray_heat", Uniform::Float(smoothstep(fray.heat))),
    ]
}

fn sky(scene: &Scene, fog: Vec3, moonlight: f32, skies: &[Sky]) -> [Named<'static>; 15] {
    /// The sea is looked for at most this many metres ahead, and comes into sight over this many.
    const FURTHEST_HORIZON: f32 = 100.0;
    const COAST: f32 = 40.0;
    let (sky, look, dawn) = (scene.night.sky(), scene.look, scene.daylight);
    let horizon = scene.camera.focus.xz() - Vec2::Y * scene.camera.horizon().min(FURTHEST_HORIZON);
    let sea_ahead = smoothstep(0.5 - scene.night.island().inland(horizon) / COAST);
    let colour = |of: fn(&Sky) -> Vec3| scene.hour.blend(skies, of);
    let share = |of: fn(&Sky) -> f32| Uniform::Float(scene.hour.blend(skies, of));
    let (ambient, moon) = (
        look.ambient * colour(|it| it.ambient),
        look.moon * colour(|it| it.moon),
    );
    [
        ("zenith", Uniform::Vec3(colour(|it| it.zenith))),
        ("horizon_glow", Uniform::Vec3(colour(|it| it.horizon))),
        ("night_haze", Uniform::Vec3(colour(|it| it.haze))),
        ("fight_floor", Uniform::Vec3(colour(|it| it.floor))),
        ("paleness", share(|it| it.mist)),
        ("starlight", share(|it| it.stars)),
        ("moon_row", share(|it| it.moon_row)),
        ("aurora", share(|it| it.aurora)),
        ("moon_phase", Uniform::Float(1.0 - 2.0 * sky.moon_phase)),
        ("moon_along", Uniform::Float(sky.moon_along)),
        (
            "ambient",
            Uniform::Vec3(ambient.lerp(look.dawn_ambient, dawn)),
        ),
        ("moon", Uniform::Vec3(moon.lerp(look.sun, dawn) * moonlight)),
        ("fog_colour", Uniform::Vec3(fog)),
        ("sea_ahead", Uniform::Float(sea_ahead)),
        ("dawn", Uniform::Float(dawn)),
    ]
}

/// The glow of each party beyond the horizon, and the pixels across at which its searchlights stand.
fn far_parties(scene: &Scene, searchlights: &SearchlightKnobs) -> impl Iterator<Item = Vec4> {
    let (night, camera) = (scene.night, scene.camera);
    let areas = night.island().areas().iter();
    let partying = areas.filter(move |area| night.party().soundsystem_of(area.id).is_playing());
    partying.filter_map(move |area| {
        let away = area.stone - camera.focus.xz();
        let beyond = -away.y - camera.horizon();
        let strength = smoothstep(beyond / searchlights.fade_in)
            * smoothstep(2.0 - 2.0 * away.length() / searchlights.seen_within);
        // What is further off slides by more slowly.
        let across = away.x * camera.scale * camera.horizon() / -away.y;
        let glow = scene.emblems.neon(area.kind) * strength;
        (strength > 0.0 && across.abs() < camera.size.x).then(|| glow.extend(across))
    })
}

fn dancefloor(scene: &Scene, knobs: &PartyKnobs) -> [Named<'static>; 5] {
    let (party, witch) = (scene.night.party(), scene.witch);
    let speakers = party.speakers();
    let booted = speakers
        .iter()
        .filter(|it| it.power != Power::Dormant)
        .count();
    let partying = party.playing().filter(|it| it.area != AreaId::HOME).count() as u32;
    let livelier = knobs.livelier_at.iter().filter(|&&areas| partying >= areas);
    let intensity = livelier.count() as u32 + u32::from(party.wave() > 0);
    let lights_on = party.over_at().map_or(1.0, |end| {
        1.0 - smoothstep(scene.time.since(end) / knobs.lights_out)
    });
    let nowhere = Vec2::splat(f32::MAX.sqrt());
    let steps = if witch.flight.risen() > 0.0 {
        nowhere
    } else {
        witch.body.place
    };
    let radius = scene.night.config().island.home.dancefloor_radius;
    [
        ("dancefloor_radius", Uniform::Float(radius)),
        (
            "dancefloor_power",
            Uniform::Float(booted as f32 / speakers.len() as f32 * lights_on),
        ),
        ("dancefloor_intensity", Uniform::Int(intensity)),
        ("dancefloor_flash", Uniform::Float(scene.preferences.flash)),
        ("dancefloor_steps", Uniform::Vec2(steps)),
    ]
}
