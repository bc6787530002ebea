//! What config says about creatures: the ages, the parts kit and each species' genome.

mod age;
mod body;
mod growth;
mod units;

use std::collections::BTreeMap;

use coven_core::config::{Problem, Problems};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(super) use age::{Age, Ages};
pub(super) use body::{Body, Eyes, Gait, Head, Legs, Neck, Plan, Wings};
pub(super) use growth::{Form, Growth, Mark, Pattern, Row, Scatter, Socket, Spiral};

use crate::Hsv;
use crate::model::{Style, Surface};

/// The most solids that one list of growths may come to, which bounds the time to draw it.
const MOST_SOLIDS: usize = 1500;

/// What all creatures share.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Anatomy {
    /// Degrees that creatures are seen from above; less than the camera's, to show their faces.
    #[schemars(range(min = 0, max = 45))]
    pub(super) pitch: f32,
    /// How they are lit: more from the front than props are, since they face away from the light.
    pub(super) style: Style,
    /// How each level differs from the genome.
    pub(super) ages: Ages,
    /// The dyes that are the same for every species.
    pub(crate) dyes: SharedDyes,
    /// Parts that any growth may name. They may not name each other.
    pub(super) kit: BTreeMap<String, Vec<Growth>>,
    /// What grows on a legend while it sleeps.
    pub(super) overgrowth: Vec<Growth>,
}

/// Colours that the palette has no ramp for.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct SharedDyes {
    /// Noses, inner ears and bare paws.
    pub flesh: Hsv,
    /// Claws, hooves and wet noses.
    pub jet: Hsv,
    /// What covers a sleeping legend.
    pub moss: Hsv,
    /// Berries, toadstools and open mouths.
    pub berry: Hsv,
    /// Crowns and talons.
    pub gold: Hsv,
    /// Angry eyes.
    pub rage: Hsv,
}

/// Every creature.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Bestiary {
    /// A genome for each species id.
    pub(super) species: BTreeMap<String, Genome>,
}

/// One species, as a young animal. Lengths are in any unit, since it is scaled to fit its size.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(super) struct Genome {
    /// Its size beside a wolf.
    #[schemars(range(min = 0.6, max = 1.3))]
    pub size: f32,
    /// Degrees that it is turned toward or away from the viewer.
    #[schemars(range(min = 0, max = 80))]
    pub turn: f32,
    /// The texture of its coat, pale and dark dyes.
    #[serde(default)]
    pub surface: Surface,
    /// Its own colours.
    pub dyes: OwnDyes,
    /// How its limbs are arranged and move.
    pub plan: Plan,
    /// Its torso.
    pub body: Body,
    /// What joins head to torso.
    pub neck: Neck,
    /// Its skull and snout.
    pub head: Head,
    /// Its eyes.
    pub eyes: Eyes,
    /// Its legs, if it has any.
    #[serde(default)]
    pub legs: Option<Legs>,
    /// Ears, tail, horns, wings and the like.
    pub growths: Vec<Growth>,
    /// The great feature that only its legend grows.
    #[schemars(length(min = 1))]
    pub legend: Vec<Growth>,
}

/// The colours of one species.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(super) struct OwnDyes {
    /// Most of it.
    pub coat: Hsv,
    /// Its light markings.
    pub pale: Hsv,
    /// Its dark markings.
    pub dark: Hsv,
    /// Horn, beak or shell; smooth.
    pub accent: Hsv,
    /// The glow of its motes and of its legend.
    pub magic: Hsv,
}

/// The name of a material: one of the species' own, a shared dye or a ramp of the palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Dye {
    #[default]
    Coat,
    Pale,
    Dark,
    Accent,
    Magic,
    Spark,
    Ember,
    Flesh,
    Jet,
    Moss,
    Berry,
    Gold,
    Bone,
    Leaf,
    Bark,
    Stone,
}

impl Anatomy {
    /// Every growth that names a missing part, and every list of them too large to draw.
    pub(crate) fn check(&self, bestiary: &Bestiary) -> Problems {
        let mut problems = Problems::default();
        let mut check = |file, key: String, growths: &[Growth], kit| {
            problems.extend(check_growths(file, &key, growths, kit));
        };
        for (name, part) in &self.kit {
            check("art/anatomy", format!("kit.{name}"), part, None);
        }
        let kit = Some(&self.kit);
        check("art/anatomy", "overgrowth".into(), &self.overgrowth, kit);
        for (id, genome) in &bestiary.species {
            check(
                "art/creatures",
                format!("species.{id}.growths"),
                &genome.growths,
                kit,
            );
            check(
                "art/creatures",
                format!("species.{id}.legend"),
                &genome.legend,
                kit,
            );
        }
        problems
    }
}

fn check_growths(
    file: &str,
    key: &str,
    growths: &[Growth],
    kit: Option<&BTreeMap<String, Vec<Growth>>>,
) -> Problems {
    let mut problems = Problems::default();
    let mut solids = 0;
    for (index, growth) in growths.iter().enumerate() {
        let Form::Part(name) = &growth.form else {
            solids += growth.copies();
            continue;
        };
        let key = format!("{key}.{index}.part");
        match kit.map(|kit| kit.get(name).ok_or(kit.keys())) {
            Some(Ok(part)) => {
                solids += growth.copies() * part.iter().map(Growth::copies).sum::<usize>()
            }
            Some(Err(known)) => problems.push(Problem::unknown(file, &key, "part", name, known)),
            None => problems.push(Problem::new(file, &key, "a part may not name another part")),
        }
    }
    if solids > MOST_SOLIDS {
        let complaint = format!("expected at most {MOST_SOLIDS} solids, found {solids}");
        problems.push(Problem::new(file, key, complaint));
    }
    problems
}
