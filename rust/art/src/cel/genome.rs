//! What a pack's paintbox and sheets hold.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::Hsv;
use crate::mark::Shape;
use crate::palette::Shift;

/// What every sheet shares.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Paintbox {
    /// How a colour darkens, a step at a time. The last is the line round a shape.
    pub(super) darker: [Shift; 3],
    /// How a colour lightens, a step at a time.
    pub(super) lighter: [Shift; 2],
    /// The colours that strokes name.
    pub(super) colours: BTreeMap<String, Hsv>,
    /// Loops that layers name: how many pixels right and down they are in each frame.
    pub(super) motions: BTreeMap<String, Vec<Step>>,
}

/// Right and down.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(super) struct Step(#[schemars(inner(range(min = -256, max = 256)))] pub [f64; 2]);

/// One file of drawings. Any sheet may use the parts and sprites of any other.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sheet {
    /// Drawings that are used by name.
    #[serde(default)]
    pub(super) parts: BTreeMap<String, Vec<Layer>>,
    /// The sprites that it bakes, sorted by their format.
    #[serde(default)]
    pub(super) series: BTreeMap<String, Series>,
}

/// Sprites of one format.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Series {
    /// A frame's width and height in pixels. Places are measured from its middle.
    #[schemars(inner(range(min = 4, max = 320)))]
    pub size: [i32; 2],
    /// How many frames each sprite has.
    #[schemars(range(min = 1, max = 16))]
    pub frames: usize,
    /// The colour of the line round each sprite, if it has one.
    pub outline: Option<String>,
    /// The motion of each sprite, if it has one.
    pub moves: Option<String>,
    /// Whether what leaves one edge comes in at the other, so that it tiles.
    #[serde(default)]
    pub wraps: bool,
    /// Each sprite's layers, from back to front.
    pub sprites: BTreeMap<String, Vec<Layer>>,
}

/// One step of a drawing.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum Layer {
    /// The name of a part or a sprite.
    Part(String),
    /// A pen, a colour and a shape to fill; or, with a width, to draw along.
    Stroke(Stroke),
    /// Layers that are placed or coloured together.
    Group(Box<Group>),
}

// Not derived, since an untagged enum would hide what is wrong with a shape.
impl<'de> Deserialize<'de> for Layer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let layer = match Value::deserialize(deserializer)? {
            Value::String(name) => Ok(Self::Part(name)),
            list @ Value::Array(_) => serde_json::from_value(list).map(Self::Stroke),
            other => serde_json::from_value(other).map(Self::Group),
        };
        layer.map_err(D::Error::custom)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("minItems" = 3))]
pub(super) struct Stroke(
    pub Pen,
    pub String,
    pub Shape,
    #[serde(default)]
    #[schemars(range(min = 0, max = 16))]
    pub Option<f64>,
);

/// What a stroke does with its pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Pen {
    /// Rounds them with light and shade, and draws a dark line where they overlap anything.
    Lined,
    /// Rounds them, and shades what they overlap. Enlarged, it draws the line too.
    Solid,
    /// Only rounds them.
    Soft,
    /// Lights their top and left edges, and shades the others.
    Bevel,
    /// Fills them.
    Flat,
    /// Recolours those on the last shape drawn by a pen above `flat`, keeping its shading.
    Paint,
    /// Recolours all that are already drawn, keeping their shading.
    Wash,
    /// Clears them.
    Erase,
}

/// Layers that are placed or coloured together.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Group {
    /// Its layers, from back to front.
    pub draw: Vec<Layer>,
    /// What names of colours and parts stand for inside it. An outer group's choice wins.
    #[serde(default)]
    pub with: BTreeMap<String, String>,
    /// Where its middle goes.
    #[serde(default)]
    pub at: Step,
    /// How much larger it is.
    #[schemars(range(min = 0.1, max = 8))]
    pub scale: Option<f64>,
    /// Multiplies its width and height; below 0 flips it.
    #[schemars(inner(range(min = -8, max = 8)))]
    pub stretch: Option<[f64; 2]>,
    /// Degrees clockwise.
    #[serde(default)]
    #[schemars(range(min = -360, max = 360))]
    pub turn: f64,
    /// Whether each stroke is joined by its reflection in the upright through its own middle.
    #[serde(default)]
    pub mirror: bool,
    /// How it is repeated.
    pub copies: Option<Copies>,
    /// Its motion, in place of the one that it would inherit.
    pub moves: Option<String>,
    /// The only frames that show it, counted from 0.
    pub frames: Option<Vec<usize>>,
    /// Whether it shows only when drawn at twice its size or more, or only when not.
    pub enlarged: Option<bool>,
    /// The colour of a line round the whole of it.
    pub outline: Option<String>,
}

/// How a group is repeated.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Copies {
    /// How many there are.
    #[schemars(range(min = 1, max = 256))]
    pub count: usize,
    /// How far each is from the last.
    #[serde(default)]
    pub step: Step,
    /// How many degrees each is turned from the last.
    #[serde(default)]
    #[schemars(range(min = -360, max = 360))]
    pub turn: f64,
    /// The furthest that each strays at random. Every frame of every sprite has its own draws.
    #[serde(default)]
    pub scatter: Step,
}
