//! The look of each kind of area, and the set that holds its trees, undergrowth and floor.

mod set;

use std::collections::BTreeMap;

use coven_core::config::{Problem, Problems};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use set::{check_sizes, recipes};

use crate::floor::Floor;
use crate::{ArtConfig, Hsv};

const FILE: &str = "art/areas";

/// The look of every kind of area.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Areas {
    /// The colours of fog, by name.
    fogs: BTreeMap<String, Hsv>,
    /// The herb that bears the berries which animals eat.
    berry_bush: String,
    /// The areas, by id.
    areas: BTreeMap<String, Area>,
}

/// The look of one kind of area.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Area {
    /// The name of its neon, from the palette.
    neon: String,
    /// The name of its fog.
    fog: String,
    /// The green of its leaves.
    green: Hsv,
    /// Its trees, dealt in turn to ten sizes; name one twice for more of it.
    #[schemars(length(max = 10))]
    trees: Vec<String>,
    /// Its larger herbs.
    #[schemars(length(min = 1, max = 8))]
    undergrowth: Vec<String>,
    /// Its ankle-high herbs.
    #[schemars(length(min = 1, max = 8))]
    tufts: Vec<String>,
    /// Its ground.
    floor: Floor,
    /// The ground of its footpaths.
    path: Option<Floor>,
}

impl Area {
    fn turf(&self) -> Hsv {
        let value = (self.floor.colour.value * 1.3 + self.green.value) / 2.0;
        Hsv::new(self.green.hue, self.green.saturation, value)
    }
}

/// The colours that the game lights an area with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AreaColours {
    /// The colour of its party, and of its species' sigil.
    pub neon: Hsv,
    /// The colour of its fog.
    pub fog: Hsv,
    /// The main colour of its floor, in summer.
    pub floor: Hsv,
    /// The green of its leaves, in summer.
    pub green: Hsv,
}

impl ArtConfig {
    /// The colours of the area called `id`; `home` and `beach` have them too.
    pub fn area_colours(&self, id: &str) -> Option<AreaColours> {
        let area = self.areas.areas.get(id)?;
        Some(AreaColours {
            neon: self.palette.neon(&area.neon)?,
            fog: *self.areas.fogs.get(&area.fog)?,
            floor: area.floor.colour,
            green: area.green,
        })
    }
}

impl Areas {
    pub(crate) fn has(&self, id: &str) -> bool {
        self.areas.contains_key(id)
    }

    /// Adds a problem for each name that `config` lacks.
    pub(crate) fn check(&self, config: &ArtConfig, problems: &mut Problems) {
        let neons: Vec<_> = config.palette.neons.iter().map(|neon| &neon.name).collect();
        let fogs: Vec<_> = self.fogs.keys().collect();
        let trees: Vec<_> = config.plants.trees.keys().collect();
        let herbs: Vec<_> = config.plants.herbs.keys().collect();
        let mut expect = |key: &str, what: &str, names: &[String], known: &[&String]| {
            for name in names.iter().filter(|name| !known.contains(name)) {
                problems.push(Problem::unknown(FILE, key, what, name, known));
            }
        };
        expect(
            "berry_bush",
            "herb",
            std::slice::from_ref(&self.berry_bush),
            &herbs,
        );
        for (id, area) in &self.areas {
            let key = |part: &str| format!("areas.{id}.{part}");
            expect(
                &key("neon"),
                "neon",
                std::slice::from_ref(&area.neon),
                &neons,
            );
            expect(&key("fog"), "fog", std::slice::from_ref(&area.fog), &fogs);
            expect(&key("trees"), "tree", &area.trees, &trees);
            expect(&key("undergrowth"), "herb", &area.undergrowth, &herbs);
            expect(&key("tufts"), "herb", &area.tufts, &herbs);
        }
    }
}
