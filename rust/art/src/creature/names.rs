//! The names under which the studio stores clips and points, and the puppet finds them.

use super::{Action, Face, Level};

pub const PORTRAIT: &str = "portrait";
pub const MOTE: &str = "mote";
/// Points: where the motes float.
pub const MOTES: &str = "motes";
/// One point: the pixels covered by one cycle of the walk, and the pixels to a metre.
pub const STRIDE: &str = "stride";

/// A clip for each of [`HEADINGS`], and points for the hips and for the feet at rest.
pub const TRUNK: &str = "rig/trunk";
pub const HIPS: &str = "rig/hips";
pub const FEET: &str = "rig/feet";
/// Clips of the fore and hind leg, and points for where each frame's foot is from its hip.
pub const LEGS: [&str; 2] = ["rig/fore", "rig/hind"];
pub const SHOE: &str = "rig/shoe";
/// A serpent's body from neck to tail, and points for how far along and how widely each swings.
pub const BEADS: &str = "rig/beads";
/// The beads with their outlines, which are drawn first.
pub const RIMS: &str = "rig/rims";

/// The rig's headings, from north by east to south; the other three are mirrored.
pub const HEADINGS: [&str; 5] = ["north", "north_east", "east", "south_east", "south"];
pub const FACINGS: [&str; 2] = ["toward", "away"];

/// What may be laid over a body, in the order that it is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    Angry,
    Happy,
    Dazed,
    Shoes,
    Collar,
    Shades,
    Hat,
}

impl Overlay {
    pub const ALL: [Self; 7] = [
        Self::Angry,
        Self::Happy,
        Self::Dazed,
        Self::Shoes,
        Self::Collar,
        Self::Shades,
        Self::Hat,
    ];

    pub fn face(self) -> Option<Face> {
        Face::ALL.get(self as usize + 1).copied()
    }

    /// The clip that has this overlay for each frame of `clip`.
    pub fn of(self, clip: &str) -> String {
        let name = [
            "angry", "happy", "dazed", "shoes", "collar", "shades", "hat",
        ][self as usize];
        format!("{clip}/{name}")
    }
}

pub fn of(level: Level, name: &str) -> String {
    let level = ["baby", "young", "adult", "legend"][level as usize];
    format!("{level}/{name}")
}

pub fn action(level: Level, facing: &str, action: Action) -> String {
    let action = [
        "idle", "walk", "wind_up", "strike", "hurt", "dance", "sleep",
    ][action as usize];
    of(level, &format!("{facing}/{action}"))
}

pub fn trunk(level: Level, heading: &str) -> String {
    of(level, &format!("{TRUNK}/{heading}"))
}
