//! `coven map`: draws a seed's island, its areas and the ley line.

use std::path::PathBuf;

use coven_art::Hsv;
use coven_core::Seed;
use coven_rules::{Config, Ground, Island, Night};
use glam::{IVec2, UVec2, Vec2};
use serde_json::json;

use crate::content::ConfigOptions;
use crate::png_file;
use crate::report::Report;

const SIDE: u32 = 1024;
const SEA: [u8; 3] = [22, 30, 58];
const SAND: [u8; 3] = [176, 160, 128];
const HOME: [u8; 3] = [255, 64, 200];
const TREE: [u8; 3] = [20, 40, 34];
const LEY_LINE: [u8; 3] = [255, 208, 130];
const STONE: [u8; 3] = [255, 255, 245];

#[derive(clap::Args)]
pub struct Map {
    /// The night's seed: a number, or any text
    #[arg(long, allow_hyphen_values = true)]
    seed: Seed,
    /// The picture to write
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
}

impl Map {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let output = options.outputs().file(&self.out)?;
        let night = Night::new(self.seed, Config::load(&options.overrides()?)?.into());
        let (island, config) = (night.island(), night.config());
        let chart = Chart::of(island, config);
        png_file::write(&output, UVec2::splat(SIDE), chart.pixels.as_flattened())?;

        let kinds: Vec<&str> = config.all_area_kinds().map(|(_, id)| id).collect();
        let route = island.areas().iter().filter_map(|area| {
            Some(json!({ "wave": area.id, "area": kinds[area.kind?.index()], "stone": area.stone }))
        });
        let route: Vec<_> = route.collect();
        let sentence = format!(
            "Drew the {} areas of seed {} in {}.",
            route.len(),
            self.seed,
            self.out.display()
        );
        Report::new(
            sentence,
            json!({ "seed": self.seed, "areas": route.len(), "route": route }),
        )
    }
}

struct Chart {
    metres_per_pixel: f32,
    pixels: Vec<[u8; 4]>,
}

impl Chart {
    fn of(island: &Island, config: &Config) -> Self {
        let corner = Vec2::splat(island.extent());
        let metres_per_pixel = 2.0 * island.extent() / SIDE as f32;
        let places = (0..SIDE * SIDE).map(|index| {
            UVec2::new(index % SIDE, index / SIDE).as_vec2() * metres_per_pixel - corner
        });
        let pixels = places
            .map(|place| opaque(ground_colour(island, place)))
            .collect();
        let mut chart = Self {
            metres_per_pixel,
            pixels,
        };
        for tree in island.trees_in(-corner, corner, config) {
            chart.dot(tree.place, 0, TREE);
        }
        const DOTS_PER_LEG: usize = 120;
        for dot in 0..(island.areas().len() - 1) * DOTS_PER_LEG {
            chart.dot(
                island.on_ley_line(dot as f32 / DOTS_PER_LEG as f32),
                1,
                LEY_LINE,
            );
        }
        for area in island.areas() {
            chart.dot(area.stone, 4, STONE);
        }
        chart
    }

    fn dot(&mut self, place: Vec2, radius: i32, colour: [u8; 3]) {
        let centre = (place / self.metres_per_pixel + SIDE as f32 / 2.0).as_ivec2();
        let square =
            (-radius..=radius).flat_map(|y| (-radius..=radius).map(move |x| IVec2::new(x, y)));
        for offset in square.filter(|offset| offset.length_squared() <= radius * radius) {
            let pixel = (centre + offset).as_uvec2().min(UVec2::splat(SIDE - 1));
            self.pixels[(pixel.y * SIDE + pixel.x) as usize] = opaque(colour);
        }
    }
}

fn ground_colour(island: &Island, place: Vec2) -> [u8; 3] {
    /// Stepping round the hues by the golden ratio keeps any two kinds apart.
    const HUE_STEP: f32 = 0.618;
    match island.ground_at(place) {
        Ground::Sea => SEA,
        Ground::Beach => SAND,
        Ground::Home => HOME,
        Ground::Country(kind) => {
            let value = if island.area_at(place).is_some() {
                0.6
            } else {
                0.3
            };
            Hsv::new((kind.index() as f32 * HUE_STEP).fract(), 0.4, value).rgb()
        }
    }
}

fn opaque([red, green, blue]: [u8; 3]) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}
