//! What is added to a bare body: growths, which are solids on sockets, and marks, which are paint.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Dye;
use super::age::Levels;
use super::units::{Angles, Corner, Joint, Point, Radii, one};

/// A place on the body, which moves with it and has its own unit of length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Socket {
    /// The middle of the torso, in girths; but places along x run from -1 to 1 over its length.
    #[default]
    Body,
    /// As the body, but only while it sits up, for something held in the paws.
    Lap,
    /// The middle of the neck, in girths.
    Neck,
    /// The middle of the skull, in its radius.
    Head,
    /// The tip of the snout, in the skull's radius.
    Snout,
    /// The rump, in girths. It wags.
    Tail,
    /// Each shoulder, in girths, with x outward and y toward the head. It beats.
    Wing,
    /// Each forefoot, in the radius of a shin.
    Paw,
}

/// The solid that a growth is.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    /// An ellipsoid.
    Ball(Radii),
    /// A rough-hewn block.
    Block(Radii),
    /// A smooth curve through joints.
    Horn(#[schemars(length(min = 2, max = 12))] Vec<Joint>),
    /// A flat-ended cone between two joints.
    Drum([Joint; 2]),
    /// A hoop of radius 1 round the y axis, whose tube has this radius.
    Hoop(#[schemars(range(min = 0, max = 1))] f32),
    /// A thin plate in x and y.
    Fin(#[schemars(length(min = 3, max = 32))] Vec<Corner>),
    /// A coil in x and y.
    Spiral(Spiral),
    /// A part of the kit, by name.
    Part(String),
}

/// A coil that starts 1 in front of its middle and winds up, back and inward.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Spiral {
    /// Times round.
    #[schemars(range(min = 0.2, max = 6))]
    pub turns: f32,
    /// Its distance from the middle at the end.
    #[schemars(range(min = 0, max = 1))]
    pub core: f32,
    /// The radius of its tube at the start and at the end.
    #[schemars(inner(range(min = 0, max = 1)))]
    pub taper: [f32; 2],
    /// How far it moves out along z, quickly at first, as over a dome.
    #[schemars(range(min = -6, max = 6))]
    pub drift: f32,
}

/// Copies in a line or a fan.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Row {
    /// How many.
    #[schemars(range(min = 2, max = 32))]
    pub count: u8,
    /// Where the last is, if not with the first.
    pub to: Option<Point>,
    /// How the last is turned, if not as the first.
    pub turn: Option<Angles>,
    /// How much larger the middle one is than the ends.
    #[serde(default = "one")]
    #[schemars(range(min = 0.2, max = 4))]
    pub swell: f32,
    /// How far the middle one is lifted.
    #[serde(default)]
    #[schemars(range(min = -4, max = 4))]
    pub arch: f32,
}

/// Copies spread evenly over an ellipsoid, each with its y axis pointing out.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Scatter {
    /// How many.
    #[schemars(range(min = 1, max = 200))]
    pub count: u8,
    /// The ellipsoid.
    pub over: Radii,
    /// The lowest that they grow: -1 is its bottom and 1 its top.
    #[schemars(range(min = -1, max = 1))]
    pub above: f32,
    /// The way that they are all swept.
    #[serde(default)]
    pub sweep: Point,
}

/// A solid on a socket.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Growth {
    /// Its socket; ignored within the kit.
    #[serde(default)]
    pub on: Socket,
    /// What it is.
    #[serde(flatten)]
    pub form: Form,
    /// Its place. With z above 0 it is one of a mirrored pair.
    #[serde(default)]
    pub at: Point,
    /// How it is turned.
    #[serde(default)]
    pub turn: Angles,
    /// Multiplies its form.
    #[serde(default = "one")]
    #[schemars(range(min = 0.02, max = 8))]
    pub size: f32,
    /// Its dye: by default the coat, or within the kit the dye of the growth that names the part.
    pub dye: Option<Dye>,
    /// Markings, in the units of its form.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub marks: Vec<Mark>,
    /// Whether it melts into the body rather than creasing against it.
    #[serde(default)]
    pub melts: bool,
    /// Whether it has no outline, as suits whiskers and threads.
    #[serde(default)]
    pub unlined: bool,
    /// Whether it is small on a baby and large on an adult, as horns are.
    #[serde(default)]
    pub matures: bool,
    /// The height of its lumps.
    #[serde(default)]
    #[schemars(range(min = 0, max = 0.5))]
    pub rough: f32,
    /// The levels that have it.
    #[serde(default)]
    pub levels: Levels,
    /// Repeats it in a line or a fan.
    pub row: Option<Row>,
    /// Repeats it over an ellipsoid, unless it is in a row.
    pub scatter: Option<Scatter>,
}

impl Growth {
    pub fn is_paired(&self) -> bool {
        self.at.get().z > 0.0
    }

    /// How many times its form is drawn.
    pub fn copies(&self) -> usize {
        let count = self
            .row
            .map(|row| row.count)
            .or(self.scatter.map(|scatter| scatter.count));
        usize::from(count.unwrap_or(1)) * (1 + usize::from(self.is_paired()))
    }
}

/// Paint within an ellipsoid, the same on both flanks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Mark {
    /// Its dye.
    pub dye: Dye,
    /// The middle of the ellipsoid.
    #[serde(default)]
    pub at: Point,
    /// The ellipsoid.
    pub within: Radii,
    /// How the ellipsoid and its pattern are turned.
    #[serde(default)]
    pub turn: Angles,
    /// What is painted inside it; all of it, by default.
    pub pattern: Option<Pattern>,
    /// The levels that have it.
    #[serde(default)]
    pub levels: Levels,
}

/// A repeating pattern: how far apart its repeats are, and the share of that which is painted.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    /// Round blots.
    Spots(#[schemars(inner(range(min = 0.02, max = 4)))] [f32; 2]),
    /// A spiral round the z axis.
    Whorl(#[schemars(inner(range(min = 0.02, max = 4)))] [f32; 2]),
    /// Straight bands across x.
    Bands(#[schemars(inner(range(min = 0.02, max = 4)))] [f32; 2]),
    /// Bands across x, bent into arrowheads.
    Chevrons(#[schemars(inner(range(min = 0.02, max = 4)))] [f32; 2]),
}
