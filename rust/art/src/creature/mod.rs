//! The animals: genomes, body plans, the sets that they are baked into, and the puppet that the
//! game draws them with.

mod figure;
mod genome;
mod names;
mod pose;
mod puppet;
mod stance;
mod studio;

pub(crate) use genome::{Anatomy, Bestiary};
pub use puppet::{Puppet, PuppetError, PuppetPart};
pub use stance::{Action, Face, Gear, Level, Stance};

use coven_core::config::{Overrides, Problem, Problems};

use crate::budget::Budget;
use crate::{ArtConfig, Clips, Density, Recipe, Sprite};
use studio::Studio;

/// The two sets of a species: what their names start with, and the levels that they hold.
const SETS: [(&str, &[Level]); 2] = [
    ("creature", &[Level::Baby, Level::Young, Level::Adult]),
    ("legend", &[Level::Legend]),
];

pub(crate) fn recipes(config: &ArtConfig) -> Vec<Recipe<'_>> {
    let mut recipes = Vec::new();
    for (id, genome) in &config.creatures.species {
        for (kind, levels) in SETS {
            let draw = move |density| {
                let mut clips = Clips::default();
                for &level in levels {
                    Studio::new(config, genome, level, density).draw(&mut clips);
                }
                clips
            };
            recipes.push(
                Recipe::new(format!("{kind}-{id}"), &(genome, &config.anatomy), draw).with_far(),
            );
        }
        let draw = move |density| Studio::new(config, genome, Level::Legend, density).likeness();
        let genomes = &(genome, &config.anatomy);
        recipes.push(Recipe::new(format!("likeness-{id}"), genomes, draw).only_far());
    }
    recipes
}

/// Adds a problem for each species that `changes` have made too large to draw.
pub(crate) fn check_sizes(config: &ArtConfig, changes: &Overrides, problems: &mut Problems) {
    const FILE: &str = "art/creatures";
    for (id, genome) in &config.creatures.species {
        let key = format!("species.{id}");
        if !changes.touches(FILE, &key) && !changes.touches("art/anatomy", "") {
            continue;
        }
        let admitted = SETS.iter().try_for_each(|(_, levels)| {
            let mut budget = Budget::new();
            let admit = |&level| Studio::admit(config, genome, level, &mut budget);
            levels.iter().try_for_each(admit)
        });
        problems.gather(admitted.map_err(|excess| Problem::new(FILE, &key, excess.to_string())));
    }
}

/// Each species' id, and its picture at `level`.
pub(crate) fn portraits(config: &ArtConfig, level: Level) -> impl Iterator<Item = (&str, Sprite)> {
    let portrait = move |genome| Studio::new(config, genome, level, Density::Near).portrait();
    config
        .species()
        .zip(config.creatures.species.values().map(portrait))
}

/// Each species' id, and its legend asleep.
pub(crate) fn sleepers(config: &ArtConfig) -> impl Iterator<Item = (&str, Sprite)> {
    let sleeper = |genome| Studio::new(config, genome, Level::Legend, Density::Near).sleeper();
    config
        .species()
        .zip(config.creatures.species.values().map(sleeper))
}

impl ArtConfig {
    /// The id of every species that has a genome.
    pub fn species(&self) -> impl Iterator<Item = &str> {
        self.creatures.species.keys().map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each species' height in pixels at `level`, without the sprite's clear border.
    fn heights(config: &ArtConfig, level: Level) -> Vec<f32> {
        portraits(config, level)
            .map(|(_, sprite)| (sprite.size().y - 2) as f32)
            .collect()
    }

    #[test]
    fn every_species_grows_by_the_size_steps() {
        const STEPS: [f32; 3] = [1.3, 1.5, 2.1];
        const WOLF: [f32; 4] = [19.0, 31.0, 50.0, 180.0];
        let config = ArtConfig::load(&Default::default()).unwrap();
        let heights = Level::ALL.map(|level| heights(&config, level));
        let mut faults = Vec::new();
        for (index, id) in config.species().enumerate() {
            let own = heights.each_ref().map(|level| level[index]);
            let grows = (0..3).all(|level| own[level + 1] >= own[level] * STEPS[level]);
            let on_scale = (0..4).all(|level| (own[level] / WOLF[level] - 1.0).abs() < 0.1);
            if !grows || (id == "wolf" && !on_scale) {
                faults.push(format!("{id}: {own:?}"));
            }
        }
        assert_eq!(heights[0].len(), 30);
        assert!(faults.is_empty(), "{faults:#?}");
    }
}
