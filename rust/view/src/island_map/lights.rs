//! The night over the land, each party's glow, and the ley line that joins them.

use std::f32::consts::TAU;

use coven_art::ArtConfig;
use coven_core::Seed;
use coven_rules::{Area, AreaId, Night};
use glam::{IVec2, Vec2, Vec3};

use super::knobs::LightKnobs;
use super::land::{Land, Plot};
use super::sheet::{NEIGHBOURS, Sheet, dithered, pixels_in, rgb, trace};
use super::{MapKnobs, Projection};
use crate::hud::ley_line;

/// What each of red, green and blue adds to how bright a colour looks.
const BRIGHTNESS: Vec3 = Vec3::new(0.3, 0.59, 0.11);

/// An area where music plays.
struct Party {
    stone: Vec2,
    neon: Vec3,
    /// From 0 as it starts, to 1 once it has played for a whole night.
    age: f32,
    seed: Seed,
}

impl Party {
    fn of(
        area: &Area,
        night: &Night,
        art: &ArtConfig,
        knobs: &LightKnobs,
        projection: &Projection,
    ) -> Option<Self> {
        if !night.party().is_playing(area.id) {
            return None;
        }
        let colours = art.area_colours(super::kind_id(area, night.config()));
        let is_besieged = night.sieges().any(|siege| siege.area == area.id);
        let neon = colours.map_or(knobs.ley, |it| it.neon);
        let waves = night.party().wave().saturating_sub(area.id.index() as u32);
        Some(Self {
            stone: projection.point_of(area.stone).floor(),
            neon: rgb(if is_besieged { knobs.siege } else { neon }),
            age: (waves as f32 / night.config().party.waves.dawn as f32).min(1.0),
            seed: night.island().seed().numbered(area.id.index() as u64),
        })
    }
}

pub(super) fn paint(
    sheet: &mut Sheet,
    land: &Land,
    night: &Night,
    art: &ArtConfig,
    knobs: &MapKnobs,
    projection: &Projection,
) {
    let (knobs, areas) = (&knobs.lights, night.island().areas().iter());
    let parties: Vec<_> = areas
        .map(|area| Party::of(area, night, art, knobs, projection))
        .collect();
    light_the_land(sheet, land, night, &parties, knobs, projection.scale());
    for party in parties.iter().flatten() {
        paint_dancers(sheet, party, knobs);
        paint_lasers(sheet, party, knobs.lasers * projection.scale());
    }
    if !night.party().is_over() {
        paint_ley_line(sheet, night, knobs, projection);
    }
}

fn light_the_land(
    sheet: &mut Sheet,
    land: &Land,
    night: &Night,
    parties: &[Option<Party>],
    knobs: &LightKnobs,
    scale: f32,
) {
    let reach = knobs.reach * scale;
    let spill = spill(sheet.size(), parties, reach * 1.4, knobs.steps);
    let (moonlight, ashes) = (rgb(knobs.moonlight), rgb(knobs.ashes));
    for pixel in sheet.pixels() {
        let (day, plot) = (sheet.get(pixel), land.plots.get(pixel));
        let grey = day.dot(BRIGHTNESS);
        let moonlit = || day * moonlight + spill.get(pixel) * (grey + 0.1);
        let colour = match plot {
            Plot::Shore => continue,
            Plot::DeepForest => moonlit(),
            Plot::Of(area) => match &parties[area.index()] {
                Some(party) if is_on_the_border(land, pixel, area) => party.neon,
                Some(party) => {
                    let nearness = 1.0 - party.stone.distance(pixel.as_vec2()) / reach;
                    let glow = dithered(nearness.max(0.0) * knobs.steps, pixel) / knobs.steps;
                    let neon = party.neon * (grey * 1.7 + glow * 0.25) + glow * glow * grey * 0.6;
                    day.lerp(neon, knobs.tint * (0.4 + 0.6 * glow)) * (0.8 + 0.55 * glow)
                }
                None if night.party().is_wild(area) => moonlit(),
                None => ashes * grey,
            },
        };
        sheet.set(pixel, colour);
    }
}

/// The light that falls from the parties on the wild land round them.
fn spill(size: IVec2, parties: &[Option<Party>], reach: f32, steps: f32) -> Sheet {
    let mut spill = Sheet::new(size);
    for party in parties.iter().flatten() {
        let (stone, radius) = (party.stone.as_ivec2(), reach as i32);
        for pixel in pixels_in(stone - radius, stone + radius + 1) {
            let nearness = (1.0 - party.stone.distance(pixel.as_vec2()) / reach).max(0.0);
            let glow = party.neon * dithered(nearness * steps * 2.0, pixel) / steps;
            spill.set(pixel, glow.max(spill.get(pixel)));
        }
    }
    spill
}

/// A party's edge is strung with bulbs, which trees may hide.
fn is_on_the_border(land: &Land, pixel: IVec2, area: AreaId) -> bool {
    let is_beyond = |step: &IVec2| land.plots.get(pixel + step) != Plot::Of(area);
    (pixel.x + pixel.y) % 2 == 0 && !land.is_covered.get(pixel) && NEIGHBOURS.iter().any(is_beyond)
}

fn paint_dancers(sheet: &mut Sheet, party: &Party, knobs: &LightKnobs) {
    let [fewest, most] = knobs.dancers.map(|count| count as f32);
    for dancer in 0..(fewest + (most - fewest) * party.age) as i32 {
        let luck = |draw| party.seed.at(dancer, draw).unit();
        let away = 7.0 + luck(0) * (4.0 + 6.0 * party.age);
        let offset = Vec2::from_angle(luck(1) * TAU) * Vec2::new(1.0, 0.8) * away;
        let foot = (party.stone + offset).as_ivec2();
        sheet.blend(foot + IVec2::Y, Vec3::ZERO, 0.5);
        sheet.set(foot, party.neon.lerp(Vec3::ONE, 0.5 + 0.5 * luck(2)));
    }
}

fn paint_lasers(sheet: &mut Sheet, party: &Party, length: f32) {
    let (lean, colour) = (party.seed.unit() - 0.5, party.neon.lerp(Vec3::ONE, 0.35));
    for turn in [-0.45, 0.0, 0.45] {
        let way = Vec2::from_angle(turn + lean * 0.6).rotate(Vec2::NEG_Y);
        let beam = trace([party.stone, party.stone + way * length]);
        for (step, &pixel) in beam.iter().enumerate() {
            sheet.blend(pixel, colour, 1.0 - step as f32 / beam.len() as f32);
        }
    }
}

/// It burns as far as the pulse has come, and is dotted beyond.
fn paint_ley_line(sheet: &mut Sheet, night: &Night, knobs: &LightKnobs, projection: &Projection) {
    let (island, gold) = (night.island(), rgb(knobs.ley));
    let pulse = night.party().pulse_along(night.clock().beat());
    let pulse = pulse.unwrap_or(0.0).clamp(0.0, island.areas().len() as f32);
    let line = |start, legs| trace(ley_line(island, start, legs).map(|it| projection.point_of(it)));
    let ahead = line(pulse, knobs.waves_ahead);
    for dash in ahead.chunks(4) {
        for &pixel in dash.iter().take(2) {
            sheet.blend(pixel + IVec2::Y, Vec3::ZERO, 0.5);
            sheet.set(pixel, gold);
        }
    }
    // Counted back from the pulse, since the line stays at home for all that is before its start.
    let behind = line(pulse - pulse.ceil(), pulse.ceil() as usize);
    for &pixel in &behind {
        sheet.blend(pixel + IVec2::Y * 2, Vec3::ZERO, 0.45);
    }
    for &pixel in &behind {
        for step in NEIGHBOURS {
            sheet.blend(pixel + step, gold, 0.6);
        }
    }
    for &pixel in &behind {
        sheet.set(pixel, gold.lerp(Vec3::ONE, 0.7));
    }
}
