//! The `marks` set: sigils, and the emblems of the game and its HUD. Each is pivoted at its middle.

mod emblem;
mod page;
mod shape;
mod sigil;

pub(crate) use emblem::Emblems;
pub(crate) use shape::{Mask, Placing, Shape};
pub(crate) use sigil::Sigils;

use crate::{ArtConfig, Clips, Recipe};

pub(crate) fn recipes(config: &ArtConfig) -> Vec<Recipe<'_>> {
    let genome = (&config.sigils, &config.emblems);
    vec![Recipe::new("marks", &genome, |_| draw(config))]
}

fn draw(config: &ArtConfig) -> Clips {
    let mut clips = Clips::default();
    for (species, sigil) in &config.sigils.species {
        clips.add(format!("sigil/{species}"), sigil.ranks(&config.palette));
        clips.add(
            format!("sigil_small/{species}"),
            [sigil.small(&config.palette)],
        );
    }
    for (name, emblem) in &config.emblems.clips {
        clips.add(name, config.emblems.frames(emblem, &config.palette));
    }
    clips
}
