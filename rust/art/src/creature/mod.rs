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
pub use stance::{Action, Face, Level, Stance};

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
    }
    recipes
}

/// Each species' id, and its picture at `level`.
pub(crate) fn portraits(config: &ArtConfig, level: Level) -> impl Iterator<Item = (&str, Sprite)> {
    let portrait = move |genome| Studio::new(config, genome, level, Density::Near).portrait();
    config
        .species()
        .zip(config.creatures.species.values().map(portrait))
}

impl ArtConfig {
    /// The id of every species that has a genome.
    pub fn species(&self) -> impl Iterator<Item = &str> {
        self.creatures.species.keys().map(String::as_str)
    }
}
