//! What config says about a kind of tree. Lengths are in pixels, for a mature one.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Hsv;
use crate::brush::Flush;
use crate::plant::Tint;
use crate::plant::foliage::Spray;

/// A kind of tree.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tree {
    /// From its foot to its top, in pixels.
    #[schemars(range(min = 30, max = 240))]
    pub(super) height: f32,
    /// Its stems.
    pub(super) trunk: Trunk,
    /// Their surface.
    pub(super) bark: Bark,
    /// The room that its boughs fill.
    pub(super) crown: Crown,
    /// What hangs on them; a dead tree has none.
    pub(super) leaves: Option<Leaves>,
}

/// The stems of a tree.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Trunk {
    /// Of one stem, above the roots, in pixels.
    #[schemars(range(min = 2, max = 40))]
    pub width: f32,
    /// The share of that width which is lost by the crown.
    #[schemars(range(min = 0, max = 0.8))]
    pub taper: f32,
    /// How far it wanders from side to side, in pixels.
    #[schemars(range(min = 0, max = 20))]
    pub bend: f32,
    /// How far right its top is, as a share of its height.
    #[serde(default)]
    #[schemars(range(min = -0.5, max = 0.5))]
    pub lean: f32,
    /// How many rise from one foot.
    #[schemars(range(min = 1, max = 8))]
    pub stems: u8,
    /// How far the roots spread, in widths.
    #[schemars(range(min = 0, max = 3))]
    pub roots: f32,
}

/// The surface of a tree's wood.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Bark {
    /// Its colour.
    pub colour: Hsv,
    /// Its markings.
    pub grain: Grain,
    /// How much of it moss covers.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1))]
    pub moss: f32,
    /// The share of trees that ivy climbs.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1))]
    pub ivy: f32,
    /// The share of trees with a hollow.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1))]
    pub hollow: f32,
    /// The share of trees with bracket fungi.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1))]
    pub fungi: f32,
}

/// The markings of bark.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Grain {
    /// Faintly mottled.
    Smooth,
    /// Deep upright cracks.
    Furrowed,
    /// Ropes that twist round the stem.
    Twisted,
    /// Flaking scales.
    Plated,
    /// Dark dashes across it.
    Papery,
}

/// The room that a tree's boughs fill.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Crown {
    /// Its outline.
    pub form: Form,
    /// In pixels.
    #[schemars(range(min = 16, max = 170))]
    pub width: f32,
    /// Where it starts, as a share of the tree's height.
    #[schemars(range(min = 0.05, max = 0.85))]
    pub base: f32,
    /// How many boughs, each with a blob of leaves; for a tiered crown, how many tiers.
    #[schemars(range(min = 1, max = 40))]
    pub boughs: u8,
    /// From -1, for boughs that arch over, to 1, for boughs that turn up at the end.
    #[schemars(range(min = -1, max = 1))]
    pub upturn: f32,
}

/// The outline of a crown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Form {
    /// Widest low down.
    Dome,
    /// Widest in the middle.
    Oval,
    /// Widest near the top.
    Vase,
    /// Narrowing to a point.
    Cone,
    /// Whorls of drooping, needled boughs.
    Tiers,
}

impl Form {
    /// The share of the crown's width that it has, `rise` of the way up.
    pub(super) fn breadth(self, rise: f32) -> f32 {
        let bulge = |widest: f32| {
            let from_widest = if rise < widest {
                0.8 * (widest - rise) / widest
            } else {
                (rise - widest) / (1.0 - widest)
            };
            (1.0 - from_widest * from_widest).max(0.0).sqrt()
        };
        match self {
            Self::Dome => bulge(0.15),
            Self::Oval => bulge(0.42),
            Self::Vase => bulge(0.7) * (0.6 + 0.5 * rise),
            Self::Cone | Self::Tiers => 1.0 - 0.94 * rise,
        }
    }
}

/// The leaves of a tree.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Leaves {
    /// The shape of one spray.
    pub spray: Spray,
    /// Half the width and half the height of one blob, in pixels.
    #[schemars(inner(range(min = 3, max = 36)))]
    pub blob: [f32; 2],
    /// How they differ from the area's green.
    #[serde(default)]
    pub tint: Tint,
    /// The colour of blossom that hides them in spring.
    pub spring: Option<Hsv>,
    /// The colour that they turn; an evergreen has none.
    pub autumn: Option<Hsv>,
    /// The length of hanging strands, in pixels.
    #[serde(default)]
    #[schemars(range(min = 0, max = 80))]
    pub strands: f32,
    /// Blossom and fruit.
    pub flush: Option<Flush>,
}
