//! Shuffled, numbered sheets, to learn whether someone with only the list of names can match them.

use coven_core::{Seed, Stream};

use super::sheet::{Exhibit, lay_out};
use super::{Lighting, Picture};
use crate::{ArtConfig, Level, Livery, Sprite, creature};

const MARGIN: i32 = 7;

/// One picture of every species, with numbers for captions.
pub struct NamingCheck {
    /// What is shown, and in which light.
    pub name: String,
    /// The pictures.
    pub sheets: Vec<Picture>,
    /// The species of picture 1, picture 2 and so on.
    pub answers: Vec<String>,
}

/// Adults and legends in both lights, adults in each side's colours, then sigils, each in its own order.
pub fn naming_checks(config: &ArtConfig, seed: Seed) -> Vec<NamingCheck> {
    let mut checks = Vec::new();
    for (subject, level) in [("adults", Level::Adult), ("legends", Level::Legend)] {
        let portraits: Vec<_> = creature::portraits(config, level).collect();
        checks.extend(
            Lighting::ALL.map(|lighting| shuffled(subject, portraits.clone(), lighting, seed)),
        );
    }
    let adults: Vec<_> = creature::portraits(config, Level::Adult).collect();
    for livery in Livery::ALL {
        let dress = |(id, sprite): &(_, Sprite)| (*id, config.dress(sprite.clone(), livery));
        checks.push(shuffled(
            livery.name(),
            adults.iter().map(dress).collect(),
            Lighting::Fight,
            seed,
        ));
    }
    let sigils = config.sigils.species.iter().map(|(id, sigil)| {
        let [_, young, ..] = sigil.ranks(&config.palette);
        (id.as_str(), young)
    });
    checks.push(shuffled("sigils", sigils.collect(), Lighting::Night, seed));
    checks
}

fn shuffled(
    subject: &str,
    mut pictures: Vec<(&str, Sprite)>,
    lighting: Lighting,
    seed: Seed,
) -> NamingCheck {
    let name = format!("{subject}-{}", lighting.name());
    Stream::new(seed, &name).shuffle(&mut pictures);
    let answers = pictures.iter().map(|(id, _)| (*id).to_owned()).collect();
    let numbered = |((_, sprite), number): (_, u32)| Exhibit {
        sprite,
        caption: number.to_string(),
    };
    let exhibits: Vec<_> = pictures.into_iter().zip(1..).map(numbered).collect();
    let sheets = lay_out(&exhibits, MARGIN, lighting);
    NamingCheck {
        name,
        sheets,
        answers,
    }
}
