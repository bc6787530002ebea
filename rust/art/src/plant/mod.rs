//! Trees, and everything that grows under them.

mod foliage;
mod head;
mod herb;
mod stalks;
mod stones;
mod tree;

use std::collections::BTreeMap;

use coven_core::Seed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use herb::Herb;
pub(crate) use tree::Tree;

use crate::brush::{Dye, DyeVat, Weathering};
use crate::{Density, Hsv};

/// Every kind of plant.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Plants {
    /// How the seasons change them.
    pub seasons: Weathering,
    /// Trees, by name.
    pub trees: BTreeMap<String, Tree>,
    /// Bushes, ferns, flowers, fungi and stones, by name.
    pub herbs: BTreeMap<String, Herb>,
}

/// Where one plant grows.
pub(crate) struct Plot<'a, 'vat> {
    pub vat: &'a mut DyeVat<'vat>,
    pub density: Density,
    pub seed: Seed,
    /// The area's green.
    pub green: Hsv,
    /// The green of its grass.
    pub turf: Hsv,
    /// Its floor, in shade.
    pub shadow: Dye,
    /// How much bigger than its genome it is.
    pub size: f32,
}

/// How a plant's leaves differ from its area's green.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
struct Tint {
    /// Added to the hue.
    #[schemars(range(min = -0.5, max = 0.5))]
    hue: f32,
    /// Added to the saturation.
    #[schemars(range(min = -1, max = 1))]
    saturation: f32,
    /// Added to the value.
    #[schemars(range(min = -1, max = 1))]
    value: f32,
}

impl Tint {
    fn of(self, green: Hsv) -> Hsv {
        Hsv::new(
            green.hue + self.hue,
            green.saturation + self.saturation,
            green.value + self.value,
        )
    }
}
