//! Draws `area-<id>`.

use std::collections::BTreeMap;

use coven_core::Seed;
use coven_core::config::{Overrides, Problem, Problems};
use serde::Serialize;

use super::{Area, FILE};
use crate::brush::{DyeVat, Weathering};
use crate::budget::Excess;
use crate::plant::{Herb, Plot, Tree};
use crate::{ArtConfig, Clips, Density, PAGE_SIZE, Palette, Recipe, Sprite};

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
    let mut recipes = Vec::new();
    for (id, area) in &config.areas.areas {
        let planting = Planting::of(config, id, area);
        let genome = planting.clone();
        let draw = move |density| planting.draw(&config.palette, density);
        recipes.push(Recipe::new(format!("area-{id}"), &genome, draw).with_far());
    }
    recipes
}

/// Adds a problem for each tree that `changes` have made too large for a page.
pub(crate) fn check_sizes(config: &ArtConfig, changes: &Overrides, problems: &mut Problems) {
    const PLANTS: &str = "art/plants";
    let mut refused = BTreeMap::new();
    for (id, area) in &config.areas.areas {
        let is_replanted = changes.touches(FILE, &format!("areas.{id}.trees"));
        let planting = Planting::of(config, id, area);
        for (index, name) in area.trees.iter().cycle().take(TREE_SIZES.len()).enumerate() {
            let key = format!("trees.{name}");
            if (is_replanted || changes.touches(PLANTS, &key))
                && !refused.contains_key(&key)
                && let Err(excess) = planting.admit_tree(&config.palette, index)
            {
                refused.insert(key, format!("in {id} {excess}"));
            }
        }
    }
    for (key, complaint) in refused {
        problems.push(Problem::new(PLANTS, &key, complaint));
    }
}

impl<'a> Planting<'a> {
    fn of(config: &'a ArtConfig, id: &str, area: &'a Area) -> Self {
        let plants = &config.plants;
        let herbs = |names: &[String]| names.iter().map(|name| &plants.herbs[name]).collect();
        Self {
            seed: Seed::from_text(id),
            area,
            weathering: &plants.seasons,
            trees: area.trees.iter().map(|name| &plants.trees[name]).collect(),
            undergrowth: herbs(&area.undergrowth),
            tufts: herbs(&area.tufts),
            berry_bush: &plants.herbs[&config.areas.berry_bush],
        }
    }

    fn vat(&self, palette: &'a Palette) -> DyeVat<'a> {
        DyeVat {
            palette,
            weathering: self.weathering,
            clips: Clips::default(),
        }
    }

    fn plot<'b>(&self, vat: &'b mut DyeVat<'a>, density: Density) -> Plot<'b, 'a> {
        Plot {
            shadow: self.area.floor.shadow(vat),
            vat,
            density,
            seed: self.seed,
            green: self.area.green,
            turf: self.area.turf(),
            size: 1.0,
        }
    }

    /// A tree's ranges keep it quick to draw, so one that might not fit is drawn to see.
    fn admit_tree(&self, palette: &'a Palette, index: usize) -> Result<(), Excess> {
        let (tree, size) = (self.trees[index % self.trees.len()], TREE_SIZES[index]);
        if tree.span() * size < PAGE_SIZE as f32 {
            return Ok(());
        }
        let mut vat = self.vat(palette);
        let (trunk, crown) = self.draw_tree(&mut self.plot(&mut vat, Density::Near), index);
        let boxes = [trunk, crown].into_iter().filter_map(|it| it.solid_box());
        match boxes.map(|(_, size)| size.max_element()).max() {
            Some(across) if across > PAGE_SIZE as i32 => {
                Err(Excess::Size(across, PAGE_SIZE as i32))
            }
            _ => Ok(()),
        }
    }

    fn draw_tree(&self, plot: &mut Plot, index: usize) -> (Sprite, Sprite) {
        plot.seed = self.seed.named("tree").numbered(index as u64);
        plot.size = TREE_SIZES[index];
        self.trees[index % self.trees.len()].draw(plot)
    }

    fn draw(&self, palette: &'a Palette, density: Density) -> Clips {
        let mut vat = self.vat(palette);
        let plot = &mut self.plot(&mut vat, density);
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
        for index in (0..TREE_SIZES.len()).filter(|_| !self.trees.is_empty()) {
            let (trunk, crown) = self.draw_tree(plot, index);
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
