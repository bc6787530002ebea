//! The proportions that body plans build from.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{Point, Radii, one};
use super::{Dye, Mark};
use crate::Hsv;

/// How a body is laid out and moves.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Plan {
    /// Chest, waist and rump on four legs.
    Quadruped {
        /// How it walks.
        gait: Gait,
        /// The waist's thickness beside the chest's.
        #[schemars(range(min = 0.3, max = 2))]
        waist: f32,
        /// The rump's thickness beside the chest's.
        #[schemars(range(min = 0.3, max = 2))]
        rump: f32,
        /// How far the back arches, in girths.
        #[serde(default)]
        #[schemars(range(min = -1, max = 2))]
        arch: f32,
    },
    /// A dome, on four short legs or none.
    Squat {
        /// How it walks.
        gait: Gait,
    },
    /// A dome slung between jointed legs.
    ManyLegged {
        /// Pairs of legs.
        #[schemars(range(min = 2, max = 8))]
        pairs: u8,
        /// How far the knees rise above the hips, in girths.
        #[schemars(range(min = 0, max = 4))]
        knees: f32,
    },
    /// Wings, a tail and hanging talons.
    Bird {
        /// How they beat.
        wings: Wings,
    },
    /// Wings on a body that bobs with each beat.
    Flyer {
        /// How they beat.
        wings: Wings,
    },
    /// A long body that follows its head.
    Serpent {
        /// Turns of the coil that it rests in; with none it lies straight and lifts its tail.
        #[schemars(range(min = 0, max = 3))]
        coils: f32,
        /// How deeply it is pinched into segments.
        #[schemars(range(min = 0, max = 0.6))]
        pinch: f32,
    },
}

/// How four legs take their turns.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    /// In diagonal pairs, on the rig once it is adult.
    Stride,
    /// In diagonal pairs, too short to need the rig.
    Scurry,
    /// Front pair, then back pair.
    Hop,
}

/// How wings are held and beat, in degrees.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Wings {
    /// Their rise over the back, at mid beat.
    #[schemars(range(min = -45, max = 80))]
    pub raise: f32,
    /// How far each beat swings them to the back and belly.
    #[schemars(range(min = 0, max = 80))]
    pub beat: f32,
    /// How far each beat swings them to the head and tail.
    #[schemars(range(min = 0, max = 80))]
    pub sweep: f32,
}

/// A torso.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Body {
    /// Half its length.
    #[schemars(range(min = 0.1, max = 3))]
    pub length: f32,
    /// Half its depth, at the chest.
    #[schemars(range(min = 0.05, max = 1))]
    pub girth: f32,
    /// A dome's width beside its depth.
    #[serde(default = "one")]
    #[schemars(range(min = 0.3, max = 3))]
    pub width: f32,
    /// The height of its underside.
    #[schemars(range(min = 0, max = 2))]
    pub clearance: f32,
    /// Degrees that it sits up when still.
    #[serde(default)]
    #[schemars(range(min = -30, max = 90))]
    pub tilt: f32,
    /// Markings, where x, y and z run from -1 to 1 across the torso.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub marks: Vec<Mark>,
}

/// A neck.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Neck {
    /// The gap that it makes between chest and head; less than 0 sinks the head in.
    #[schemars(range(min = -0.5, max = 2))]
    pub length: f32,
    /// Degrees above level.
    #[schemars(range(min = -60, max = 100))]
    pub angle: f32,
    /// Its radius.
    #[schemars(range(min = 0.02, max = 1))]
    pub girth: f32,
}

/// A head. All but its size is measured in its own radius.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Head {
    /// Its radius.
    #[schemars(range(min = 0.05, max = 1))]
    pub size: f32,
    /// The skull.
    pub skull: Radii,
    /// The length of the snout or beak; with none there is no jaw either.
    #[schemars(range(min = 0, max = 4))]
    pub snout: f32,
    /// The snout's radius at its root and at its tip.
    #[schemars(inner(range(min = 0, max = 1.5)))]
    pub taper: [f32; 2],
    /// How far the snout falls for each unit of its length.
    #[serde(default)]
    #[schemars(range(min = -1, max = 2))]
    pub droop: f32,
    /// The dye of the snout, then of the jaw, then of the nose.
    pub dyes: [Dye; 3],
    /// The nose's radius.
    #[schemars(range(min = 0, max = 1))]
    pub nose: f32,
    /// Whether its open mouth shows fangs.
    #[serde(default)]
    pub fangs: bool,
    /// Markings.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub marks: Vec<Mark>,
}

/// A pair of eyes, measured in the head's radius.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Eyes {
    /// Where the nearer one is.
    pub at: Point,
    /// The radius of each.
    #[schemars(range(min = 0.05, max = 0.8))]
    pub size: f32,
    /// The colour round the pupil; without one the eye is a dark bead.
    #[serde(default)]
    pub iris: Option<Hsv>,
}

/// A set of legs.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Legs {
    /// The radius of a shin.
    #[schemars(range(min = 0.01, max = 0.4))]
    pub girth: f32,
    /// How far the feet stand out from the hips, in girths of the torso.
    #[serde(default)]
    #[schemars(range(min = 0, max = 5))]
    pub splay: f32,
    /// The size of the hind thighs and feet.
    #[serde(default = "one")]
    #[schemars(range(min = 0.5, max = 3))]
    pub haunch: f32,
    /// The dye of the shins, then of the feet.
    pub dyes: [Dye; 2],
}
