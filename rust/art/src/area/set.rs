//! Draws `area-<id>`.

use coven_core::Seed;
use serde::Serialize;

use super::Area;
use crate::brush::{DyeVat, Weathering};
use crate::plant::{Herb, Plot, Tree};
use crate::{ArtConfig, Clips, Density, Palette, Recipe};

/// The sizes of an area's trees: five mature, two saplings, two tall and a giant.
const TREE_SIZES: [f32; 10] = [1.0, 0.92, 1.1, 0.85, 1.04, 0.5, 0.68, 1.3, 1.45, 1.9];

/// Each herb is drawn once at each of these sizes.
const HERB_SIZES: [f32; 3] = [1.0, 0.8, 1.2];

/// An area with its plants looked up: all that its set depends on.
#[derive(Clone, Serialize)]
struct Planting<'a> {
    seed: Seed,
    area: &'a Area,
    weathering: &'a Weathering,
    trees: Vec<&'a Tree>,
    undergrowth: Vec<&'a Herb>,
    tufts: Vec<&'a Herb>,
    berry_bush: &'a Herb,
}

pub(crate) fn recipes(config: &ArtConfig) -> Vec<Recipe<'_>> {
    let plants = &config.plants;
    let herbs = |names: &[String]| names.iter().map(|name| &plants.herbs[name]).collect();
    let mut recipes = Vec::new();
    for (id, area) in &config.areas.areas {
        let planting = Planting {
            seed: Seed::from_text(id),
            area,
            weathering: &plants.seasons,
            trees: area.trees.iter().map(|name| &plants.trees[name]).collect(),
            undergrowth: herbs(&area.undergrowth),
            tufts: herbs(&area.tufts),
            berry_bush: &plants.herbs[&config.areas.berry_bush],
        };
        let genome = planting.clone();
        let draw = move |density| planting.draw(&config.palette, density);
        recipes.push(Recipe::new(format!("area-{id}"), &genome, draw).with_far());
    }
    recipes
}

impl Planting<'_> {
    fn draw(&self, palette: &Palette, density: Density) -> Clips {
        let mut vat = DyeVat {
            palette,
            weathering: self.weathering,
            clips: Clips::default(),
        };
        let plot = &mut Plot {
            shadow: self.area.floor.shadow(&mut vat),
            vat: &mut vat,
            density,
            seed: self.seed,
            green: self.area.green,
            turf: self.area.turf(),
            size: 1.0,
        };
        self.add_trees(plot);
        self.add_herbs(plot, "undergrowth", &self.undergrowth);
        self.add_berry_bush(plot);
        if density == Density::Near {
            // Tufts take after the floor, so that they texture it without cluttering it.
            plot.green = plot.turf;
            self.add_herbs(plot, "tuft", &self.tufts);
        }
        for (clip, floor) in [
            ("floor", Some(&self.area.floor)),
            ("path", self.area.path.as_ref()),
        ] {
            if let Some(floor) = floor {
                let tiles = floor.tiles(&mut vat, density, self.seed.named(clip));
                vat.clips.add(clip, tiles);
            }
        }
        vat.clips
    }

    fn add_trees(&self, plot: &mut Plot) {
        for (index, (tree, size)) in (0..).zip(self.trees.iter().cycle().zip(TREE_SIZES)) {
            (plot.seed, plot.size) = (self.seed.named("tree").numbered(index), size);
            let (trunk, crown) = tree.draw(plot);
            plot.vat.clips.add("trunk", [trunk]);
            plot.vat.clips.add("crown", [crown]);
        }
    }

    fn add_herbs(&self, plot: &mut Plot, clip: &str, herbs: &[&Herb]) {
        let variants = herbs
            .iter()
            .flat_map(|herb| HERB_SIZES.map(|size| (herb, size)));
        for (index, (herb, size)) in (0..).zip(variants) {
            (plot.seed, plot.size) = (self.seed.named(clip).numbered(index), size);
            let sprite = herb.draw(plot);
            plot.vat.clips.add(clip, [sprite]);
        }
    }

    fn add_berry_bush(&self, plot: &mut Plot) {
        (plot.seed, plot.size) = (self.seed.named("berry_bush"), 1.0);
        let frames = self.berry_bush.draw_bare_and_laden(plot);
        plot.vat.clips.add("berry_bush", frames);
    }
}
