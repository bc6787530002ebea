//! The language that props and the witch are written in: a tree of pieces.

use std::collections::BTreeMap;

use glam::{Affine3A, EulerRot, Quat, Vec3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::paint::Paint;

/// A length, an angle or a share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Amount(#[schemars(range(min = -1000, max = 1000))] pub f32);

/// One number for all three axes, or one each for x (right), y (up) and z (toward the viewer).
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum Triple {
    Even(Amount),
    Each([Amount; 3]),
}

impl Default for Triple {
    fn default() -> Self {
        Self::Even(Amount(0.0))
    }
}

impl Triple {
    pub(super) fn vector(self) -> Vec3 {
        match self {
            Self::Even(all) => Vec3::splat(all.0),
            Self::Each(each) => Vec3::from(numbers(each)),
        }
    }
}

pub(super) fn numbers<const N: usize>(amounts: [Amount; N]) -> [f32; N] {
    amounts.map(|amount| amount.0)
}

/// What a piece is.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Form {
    /// An ellipsoid of these radii, centred on its place.
    Ball(Triple),
    /// A box of this width, height and depth, standing on its place.
    Box(Triple),
    /// A flat-ended cone standing on its place: bottom radius, top radius, height.
    Drum([Amount; 3]),
    /// A level hoop: its radius, and the radius of its tube.
    Ring([Amount; 2]),
    /// Straight tubes through joints, each x, y, z and radius.
    Rod(#[schemars(length(min = 2, max = 32))] Vec<[Amount; 4]>),
    /// A tube that bends smoothly through joints, each x, y, z and radius.
    Limb(#[schemars(length(min = 2, max = 32))] Vec<[Amount; 4]>),
    /// A polygon of corners x, y, made as deep as `thick`.
    Plate(#[schemars(length(min = 3, max = 64))] Vec<[Amount; 2]>),
    /// Rows of pixels laid on the surface here, near sets only: `#` for the piece's material,
    /// `.` for none, and any other character for the material of that name.
    Stamp(#[schemars(length(min = 1, max = 64))] Vec<String>),
    /// The same, for far sets only.
    FarStamp(#[schemars(length(min = 1, max = 64))] Vec<String>),
    /// Draws nothing, but tells the game where this place is in each frame.
    Point(String),
    /// The named piece, from this file or the shared kit.
    Use(String),
    /// Whatever the witch wears in the named slot.
    Slot(String),
    /// All of these pieces.
    Parts(Vec<Piece>),
    /// One of these pieces, picked by the seed.
    OneOf(#[schemars(length(min = 1))] Vec<Piece>),
}

/// How far something moves, turns and grows.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct Change {
    /// Added to its place.
    pub at: Triple,
    /// Added to its turn.
    pub turn: Triple,
    /// The share by which it grows.
    pub scale: Amount,
    /// The share by which it lengthens along each axis.
    pub stretch: Triple,
}

/// A material's name, or a list from which the seed picks.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum Choice {
    One(String),
    Any(#[schemars(length(min = 1))] Vec<String>),
}

impl Choice {
    pub(super) fn names(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Any(names) => names,
        }
    }
}

/// The axis that a mirror reverses.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Axis {
    X,
    Y,
    Z,
}

/// A solid or a group of pieces, placed, dressed and perhaps copied.
///
/// What a piece says of material, paint, rounding, roughness and carving holds for all inside it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Piece {
    #[serde(flatten)]
    pub(super) form: Form,
    /// Its place.
    #[serde(default)]
    pub(super) at: Triple,
    /// Degrees about each axis: first z, then x, then y.
    #[serde(default)]
    pub(super) turn: Triple,
    /// Multiplies its size.
    #[schemars(range(min = 0.01, max = 100))]
    pub(super) scale: Option<f32>,
    /// Multiplies lengths along each axis. The radii of drums, hoops and tubes follow z.
    pub(super) stretch: Option<Triple>,

    /// What it is made of.
    #[serde(rename = "in")]
    pub(super) material: Option<Choice>,
    /// Other materials laid over it, each covering the last.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub(super) paint: Vec<Paint>,
    /// The radius of a box's edges.
    #[schemars(range(min = 0, max = 10))]
    pub(super) round: Option<f32>,
    /// The depth of a plate.
    #[schemars(range(min = 0, max = 100))]
    pub(super) thick: Option<f32>,
    /// The height of its lumps, and the distance between them.
    #[schemars(inner(range(min = 0.001, max = 20)))]
    pub(super) rough: Option<[f32; 2]>,
    /// Makes one body of everything inside it, melted together over this distance.
    #[schemars(range(min = 0, max = 10))]
    pub(super) blend: Option<f32>,
    /// Hollows out what came before it in a blended body.
    #[serde(default)]
    pub(super) cut: bool,
    /// Leaves off the outline.
    #[serde(default)]
    pub(super) unlined: bool,

    /// How many copies there are.
    #[schemars(range(min = 1, max = 400))]
    pub(super) repeat: Option<u32>,
    /// How each copy differs from the last. Its turn swings the copy about the parent's origin.
    #[serde(default)]
    pub(super) step: Change,
    /// Repeats all its copies this many times in a ring about the parent's y axis.
    #[schemars(range(min = 1, max = 100))]
    pub(super) around: Option<u32>,
    /// Adds a mirror image of all its copies.
    pub(super) mirror: Option<Axis>,
    /// The most by which the seed changes each copy, either way.
    #[serde(default)]
    pub(super) jitter: Change,
    /// The probability that each copy is there.
    #[schemars(range(min = 0, max = 1))]
    pub(super) chance: Option<f32>,
    /// Takes a new seed in every frame, as flames do.
    #[serde(default)]
    pub(super) flicker: bool,

    /// How it changes for each unit of the named dials.
    #[serde(default)]
    pub(super) drive: BTreeMap<String, Change>,
    /// A dial that must be above 0 for it to be there.
    pub(super) when: Option<String>,
    /// A dial that must not be above 0 for it to be there.
    pub(super) unless: Option<String>,
}

impl Piece {
    pub(super) fn children(&self) -> &[Self] {
        match &self.form {
            Form::Parts(pieces) | Form::OneOf(pieces) => pieces,
            _ => &[],
        }
    }

    /// Every dial that this piece itself answers to.
    pub(super) fn dial_names(&self) -> impl Iterator<Item = &String> {
        self.drive.keys().chain(&self.when).chain(&self.unless)
    }

    pub(super) fn copies(&self) -> u32 {
        let sides = 1 + u32::from(self.mirror.is_some());
        self.repeat.unwrap_or(1) * self.around.unwrap_or(1) * sides
    }

    /// The frame that copy number `copy` is placed in, and how many steps along its row it is.
    pub(super) fn copy_frame(&self, copy: u32) -> (Affine3A, f32) {
        let (row, ring) = (self.repeat.unwrap_or(1), self.around.unwrap_or(1));
        let (steps, spoke) = ((copy % row) as f32, (copy / row % ring) as f32);
        let mut flip = Vec3::ONE;
        if let Some(axis) = self.mirror.filter(|_| copy >= row * ring) {
            flip[axis as usize] = -1.0;
        }
        let swung = Affine3A::from_rotation_y(std::f32::consts::TAU * spoke / ring as f32);
        let stepped = Affine3A::from_rotation_translation(
            rotation(self.step.turn.vector() * steps),
            self.step.at.vector() * steps,
        );
        (Affine3A::from_scale(flip) * swung * stepped, steps)
    }
}

pub(super) fn rotation(degrees: Vec3) -> Quat {
    let radians = degrees.map(f32::to_radians);
    Quat::from_euler(EulerRot::YXZ, radians.y, radians.x, radians.z)
}
