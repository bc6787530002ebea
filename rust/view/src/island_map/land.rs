//! The land by daylight: each area's floor, the footpaths, and what grows there.

use coven_art::{ArtConfig, Hsv, Tone};
use coven_core::{Seed, noise};
use coven_rules::{AreaId, Night};
use glam::{IVec2, Vec2, Vec3};

use super::knobs::{LandKnobs, Plant};
use super::sheet::{Sheet, pixels_in, rgb, trace};
use super::{MapKnobs, Projection, sea};

const TONES: [Tone; 4] = [Tone::Outline, Tone::Shadow, Tone::Base, Tone::Light];
/// Finding a place's area is most of the work, so it is done at the corners of blocks of this side,
/// and for each pixel only where those differ.
const BLOCK: i32 = 4;

/// What is drawn at a pixel.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Plot {
    /// The sea or the beach.
    #[default]
    Shore,
    DeepForest,
    Of(AreaId),
}

/// For the lights.
pub(super) struct Land {
    pub plots: Sheet<Plot>,
    /// Whether a plant hides the ground.
    pub is_covered: Sheet<bool>,
}

/// How one area is painted.
struct Country<'a> {
    floor: Vec3,
    /// Each with its tones.
    plants: Vec<(&'a Plant, [Vec3; 4])>,
    /// The share of its ground on which something grows.
    density: f32,
}

impl<'a> Country<'a> {
    fn new(id: &str, art: &ArtConfig, knobs: &'a LandKnobs) -> Self {
        let colours = art.area_colours(id);
        let green = colours.map_or(knobs.deep_green, |it| it.green);
        let is_native = |plant: &&Plant| plant.areas.iter().any(|area| area == id);
        let mut plants: Vec<_> = knobs.plants.iter().filter(is_native).collect();
        if plants.is_empty() {
            plants.push(&knobs.plants[0]);
        }
        let tones = |colour: Hsv| TONES.map(|tone| rgb(art.palette.tone(colour, tone)));
        let density = plants.iter().map(|it| it.density).sum::<f32>() / plants.len() as f32;
        Self {
            floor: rgb(colours.map_or(green.scaled(1.0, 0.55), |it| it.floor.scaled(1.25, 1.1))),
            plants: plants
                .into_iter()
                .map(|plant| {
                    (
                        plant,
                        tones(plant.colour.unwrap_or(green.scaled(1.1, 1.15))),
                    )
                })
                .collect(),
            density,
        }
    }
}

/// Those of the areas in order, and then the deep forest.
struct Countries<'a>(Vec<Country<'a>>);

impl<'a> Countries<'a> {
    fn new(night: &Night, art: &ArtConfig, knobs: &'a LandKnobs) -> Self {
        let areas = night.island().areas().iter();
        let areas =
            areas.map(|area| Country::new(super::kind_id(area, night.config()), art, knobs));
        Self(
            areas
                .chain([Country::new("deep_forest", art, knobs)])
                .collect(),
        )
    }

    fn at(&self, plot: Plot) -> Option<&Country<'a>> {
        match plot {
            Plot::Shore => None,
            Plot::DeepForest => self.0.last(),
            Plot::Of(area) => self.0.get(area.index()),
        }
    }
}

pub(super) fn paint(
    sheet: &mut Sheet,
    night: &Night,
    art: &ArtConfig,
    knobs: &MapKnobs,
    projection: &Projection,
) -> Land {
    let seed = night.island().seed().named("map");
    let ashore = sea::paint(sheet, seed, &knobs.sea, projection);
    let countries = Countries::new(night, art, &knobs.land);
    let mut land = Land {
        plots: survey(&ashore, night, &knobs.land, projection),
        is_covered: Sheet::new(sheet.size()),
    };
    paint_floors(sheet, &land.plots, &countries, seed);
    let is_path = paint_paths(sheet, &land.plots, night, &knobs.land, projection);
    let is_clear = |foot: IVec2, plot: Plot| {
        let stone = match plot {
            Plot::Of(area) => projection.point_of(night.island().area(area).stone),
            _ => Vec2::MAX,
        };
        let is_by_a_path = (0..4).any(|up| is_path.get(foot - IVec2::Y * up));
        is_by_a_path || stone.distance(foot.as_vec2() - Vec2::Y * 3.0) < knobs.land.clearing
    };
    let plots = land.plots.clone();
    for (foot, luck) in sites(sheet.size(), knobs.land.spacing.into(), seed) {
        let plot = plots.get(foot);
        let grove = noise::smooth(seed, foot.x as f32 / 15.0, foot.y as f32 / 11.0);
        if let Some(country) = countries.at(plot)
            && luck.unit() < country.density + grove * 0.45
            && !is_clear(foot, plot)
        {
            let choice = luck.numbered(2).unit() * country.plants.len() as f32;
            let (plant, tones) = country.plants[choice as usize % country.plants.len()];
            // Groves stand on hills, which catch the light.
            let shade = 0.9 + 0.2 * luck.numbered(3).unit() + 0.25 * grove;
            land.grow(sheet, plant, tones.map(|tone| tone * shade), foot, plot);
        }
    }
    land
}

impl Land {
    /// A plant is lit with the ground that it stands on, whatever it leans over.
    fn grow(&mut self, sheet: &mut Sheet, plant: &Plant, tones: [Vec3; 4], foot: IVec2, on: Plot) {
        for (row, up) in plant.rows.iter().rev().zip(0..) {
            for (&tone, across) in row.0.iter().zip(-(row.0.len() as i32) / 2..) {
                if let Some(tone) = tone {
                    let pixel = foot + IVec2::new(across, -up);
                    sheet.set(pixel, tones[tone]);
                    self.is_covered.set(pixel, true);
                    if self.plots.get(pixel) == Plot::Shore {
                        self.plots.set(pixel, on);
                    }
                }
            }
        }
    }
}

fn survey(
    ashore: &Sheet<f32>,
    night: &Night,
    knobs: &LandKnobs,
    projection: &Projection,
) -> Sheet<Plot> {
    let (island, edge) = (night.island(), projection.heart() + knobs.deep_forest);
    let plot_at = |pixel: IVec2| {
        let place = projection.place_at(pixel.as_vec2());
        let area = island.area_at(place);
        area.filter(|&area| island.area(area).stone.length() <= edge)
            .map_or(Plot::DeepForest, Plot::Of)
    };
    let mut corners = Sheet::new(ashore.size() / BLOCK + 2);
    for corner in corners.pixels() {
        corners.set(corner, plot_at(corner * BLOCK));
    }
    let mut plots = Sheet::new(ashore.size());
    for block in corners.pixels() {
        let first = corners.get(block);
        let is_alike = pixels_in(block, block + 2).all(|corner| corners.get(corner) == first);
        for pixel in pixels_in(block * BLOCK, (block + 1) * BLOCK) {
            if ashore.get(pixel) > 0.0 {
                plots.set(pixel, if is_alike { first } else { plot_at(pixel) });
            }
        }
    }
    plots
}

/// Each is speckled, and has a dark edge to its south and east.
fn paint_floors(sheet: &mut Sheet, plots: &Sheet<Plot>, countries: &Countries, seed: Seed) {
    for pixel in plots.pixels() {
        let plot = plots.get(pixel);
        if let Some(country) = countries.at(plot) {
            let is_edge =
                plots.get(pixel + IVec2::X) != plot || plots.get(pixel + IVec2::Y) != plot;
            let shade = match seed.at(pixel.x / 2, pixel.y).unit() {
                _ if is_edge => 0.6,
                ..0.1 => 0.87,
                0.94.. => 1.15,
                _ => 1.0,
            };
            sheet.set(pixel, country.floor * shade);
        }
    }
}

fn paint_paths(
    sheet: &mut Sheet,
    plots: &Sheet<Plot>,
    night: &Night,
    knobs: &LandKnobs,
    projection: &Projection,
) -> Sheet<bool> {
    let (mut is_path, colour) = (Sheet::new(sheet.size()), rgb(knobs.path));
    for path in night.island().paths() {
        for pixel in trace(path.points.map(|place| projection.point_of(place))) {
            if matches!(plots.get(pixel), Plot::Of(_)) {
                sheet.blend(pixel, colour, 0.6);
                is_path.set(pixel, true);
            }
        }
    }
    is_path
}

/// Where a plant may stand, from back to front, each with a seed of its own.
fn sites(size: IVec2, spacing: IVec2, seed: Seed) -> impl Iterator<Item = (IVec2, Seed)> {
    pixels_in(IVec2::ZERO, size / spacing + 1).map(move |site| {
        let luck = seed.named("plants").at(site.x, site.y);
        let stray = Vec2::new(luck.numbered(0).unit(), luck.numbered(1).unit()) * 0.6;
        let stagger = Vec2::X * 0.5 * (site.y % 2) as f32;
        let foot = (site.as_vec2() + stagger + stray) * spacing.as_vec2();
        (foot.as_ivec2(), luck)
    })
}
