//! What the world's shaders are told on each frame.

use coven_rules::Power;
use glam::{Vec2, Vec3Swizzles};
use godot::classes::{ImageTexture, ShaderMaterial};
use godot::prelude::*;

use super::atlas::Subject;
use super::canvas::Light;
use super::lens::smoothstep;
use super::look::Look;
use super::stage::{Stage, daylight, slowness};
use super::terrain::FIRST_AREA_FLOOR;
use crate::convert::{float_image, rgb, vector2, vector3};
use crate::night::Night;

/// As many as `light.gdshaderinc` has room for.
const LIGHTS: usize = 20;
const TILES_PER_FLOOR: usize = 4;

pub struct Uniforms {
    /// Where on the atlas each floor's tiles lie, a floor to a row, with the footpath's last.
    tiles: Vec<[f32; 4]>,
    tile_texture: Gd<ImageTexture>,
}

impl Uniforms {
    pub fn new(night: &Night) -> Self {
        let floors = FIRST_AREA_FLOOR + night.rules().config().all_area_kinds().count() + 1;
        Self {
            tiles: vec![[-1.0; 4]; floors * TILES_PER_FLOOR],
            tile_texture: ImageTexture::new_gd(),
        }
    }

    /// Finds the tiles of the floors in view, which move as sets come and go.
    pub fn find_tiles(&mut self, stage: &mut Stage) {
        let (from, to) = stage.lens.ground_in_view();
        let in_view = stage
            .terrain
            .chunks_in(from, to)
            .flat_map(|chunk| &chunk.floors);
        let floors = in_view.map(|(&floor, &subject)| (floor, subject, "floor"));
        let path = (
            self.tiles.len() / TILES_PER_FLOOR - 1,
            Subject::Named("area-home"),
            "path",
        );
        let mut tiles = vec![[-1.0; 4]; self.tiles.len()];
        for (floor, subject, clip) in floors.chain([path]) {
            let Some(sheet) = stage.atlas.sheet(subject, stage.lens.density(), 0.0) else {
                continue;
            };
            for (tile, &frame) in tiles[floor * TILES_PER_FLOOR..]
                .iter_mut()
                .zip(sheet.clip(clip))
                .take(TILES_PER_FLOOR)
            {
                *tile = [
                    frame.x.into(),
                    frame.y.into(),
                    sheet.layer_of(frame).into(),
                    sheet.opacity(stage.time),
                ];
            }
        }
        if tiles != self.tiles {
            self.tile_texture
                .set_image(&float_image(TILES_PER_FLOOR, &tiles));
            self.tiles = tiles;
        }
    }

    pub fn set(
        &self,
        materials: &Array<Gd<ShaderMaterial>>,
        stage: &mut Stage,
        night: &Night,
        look: &Look,
    ) {
        let mut values = vec![
            ("pages", stage.atlas.pages.to_variant()),
            ("palettes", stage.atlas.palettes.to_variant()),
            ("ground_map", stage.terrain.map.to_variant()),
            ("floor_tiles", self.tile_texture.to_variant()),
            ("night_time", stage.world_time.to_variant()),
            ("beat", stage.beat.to_variant()),
        ];
        values.extend(lens(stage));
        values.extend(light(stage, night, look));
        values.extend(dancefloor(stage, night, look));
        values.extend(far_parties(stage, night));
        for (name, value) in &values {
            let name = StringName::from(*name);
            materials
                .iter_shared()
                .for_each(|mut material| material.set_shader_parameter(&name, value));
        }
    }
}

fn lens(stage: &Stage) -> [(&'static str, Variant); 10] {
    let lens = &stage.lens;
    let (from, to) = lens.ground_in_view();
    let tile_scale = lens.density().pixels_per_metre();
    [
        ("lens_size", vector2(lens.size).to_variant()),
        ("lens_origin", vector2(lens.origin).to_variant()),
        ("lens_focus", vector3(lens.focus).to_variant()),
        ("lens_scale", lens.scale.to_variant()),
        ("lens_bend", lens.bend.to_variant()),
        ("lens_risen", lens.risen.to_variant()),
        ("lens_openness", lens.openness().to_variant()),
        ("tile_scale", tile_scale.to_variant()),
        ("ground_from", vector2(from).to_variant()),
        ("ground_to", vector2(to).to_variant()),
    ]
}

fn light(stage: &mut Stage, night: &Night, look: &Look) -> [(&'static str, Variant); 10] {
    const FURTHEST_HORIZON: f32 = 100.0;
    let focus = stage.lens.focus.xz();
    let remoteness = |light: &Light| light.spot.xz().distance(focus) - light.reach;
    let lights = &mut stage.canvas.lights;
    lights.sort_by(|one, other| remoteness(one).total_cmp(&remoteness(other)));
    lights.truncate(LIGHTS);
    let spots = lights
        .iter()
        .map(|light| Vector4::new(light.spot.x, light.spot.y, light.spot.z, light.reach));
    let colours = lights.iter().map(|light| vector3(light.colour));
    let sky = night.rules().sky();
    let dawn = daylight(night.rules());
    // In a legend's circle the rest of the forest dims.
    let dimmed = 1.0 - 0.6 * slowness(night.rules());
    let horizon = focus - Vec2::Y * stage.lens.horizon().min(FURTHEST_HORIZON);
    let sea_ahead = smoothstep(0.5 - night.rules().island().inland(horizon) / 40.0);
    [
        ("moon_phase", (1.0 - 2.0 * sky.moon_phase).to_variant()),
        ("moon_along", sky.moon_along.to_variant()),
        ("light_count", (lights.len() as u32).to_variant()),
        (
            "light_spots",
            spots.collect::<PackedVector4Array>().to_variant(),
        ),
        (
            "light_colours",
            colours.collect::<PackedVector3Array>().to_variant(),
        ),
        (
            "ambient",
            vector3(rgb(look.ambient).lerp(rgb(look.dawn_ambient), dawn)).to_variant(),
        ),
        (
            "moon",
            vector3(rgb(look.moon).lerp(rgb(look.sun), dawn) * dimmed).to_variant(),
        ),
        ("fog_colour", vector3(stage.fog).to_variant()),
        ("sea_ahead", sea_ahead.to_variant()),
        ("dawn", dawn.to_variant()),
    ]
}

/// The soundsystems that play beyond the horizon, whose searchlights show over it.
fn far_parties(stage: &Stage, night: &Night) -> [(&'static str, Variant); 1] {
    /// As many as `sky.gdshader` has room for.
    const ROOM: usize = 8;
    const SEEN_WITHIN: f32 = 520.0;
    let (rules, lens) = (night.rules(), &stage.lens);
    let partying = rules
        .island()
        .areas()
        .iter()
        .filter(|area| rules.party().soundsystem_of(area.id).is_playing());
    let seen = partying.filter_map(|area| {
        let away = area.stone - lens.focus.xz();
        let beyond = -away.y - lens.horizon();
        let strength =
            smoothstep(beyond / 40.0) * smoothstep(2.0 - 2.0 * away.length() / SEEN_WITHIN);
        // What is further off slides by more slowly.
        let across = away.x * lens.scale * lens.horizon() / -away.y;
        let glow = stage.colours.neon(area.kind) * strength;
        (strength > 0.0 && across.abs() < lens.size.x)
            .then(|| Vector4::new(glow.x, glow.y, glow.z, across))
    });
    let padded = seen.chain(std::iter::repeat(Vector4::ZERO)).take(ROOM);
    [(
        "far_parties",
        padded.collect::<PackedVector4Array>().to_variant(),
    )]
}

fn dancefloor(stage: &Stage, night: &Night, look: &Look) -> [(&'static str, Variant); 5] {
    /// The floor gets livelier at each of these numbers of partying areas.
    const LIVELIER_AT: [usize; 3] = [3, 8, 15];
    let party = night.rules().party();
    let speakers = party.speakers();
    let booted = speakers
        .iter()
        .filter(|speaker| speaker.power != Power::Dormant)
        .count();
    let partying = party
        .playing()
        .filter(|soundsystem| soundsystem.id.index() >= speakers.len())
        .count();
    let intensity = LIVELIER_AT
        .iter()
        .filter(|&&areas| partying >= areas)
        .count() as u32
        + u32::from(party.wave() > 0);
    let lights_on = party.over_at().map_or(1.0, |since| {
        1.0 - smoothstep((stage.time - since as f32) / 3.0)
    });
    let steps = if night.witch().flight.risen() > 0.0 {
        Vec2::splat(f32::MAX.sqrt())
    } else {
        night.witch().body.place
    };
    [
        (
            "dancefloor_radius",
            night
                .rules()
                .config()
                .island
                .home
                .dancefloor_radius
                .to_variant(),
        ),
        (
            "dancefloor_power",
            (booted as f32 / speakers.len() as f32 * lights_on).to_variant(),
        ),
        ("dancefloor_intensity", intensity.to_variant()),
        ("dancefloor_flash", look.flash_wanted.to_variant()),
        ("dancefloor_steps", vector2(steps).to_variant()),
    ]
}
