//! What the game says about a creature in order to have it drawn.

use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A creature's age.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// In the set `creature-<species>`.
    #[default]
    Baby,
    /// In the set `creature-<species>`.
    Young,
    /// In the set `creature-<species>`.
    Adult,
    /// In the set `legend-<species>`.
    Legend,
}

impl Level {
    /// All four, youngest first.
    pub const ALL: [Self; 4] = [Self::Baby, Self::Young, Self::Adult, Self::Legend];
}

/// What a creature is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    /// Standing or hovering. Its phase should loop about once a second.
    #[default]
    Idle,
    /// Moving at any speed. Feet follow the metres walked; wings follow the phase, as when idle.
    Walk,
    /// About to attack.
    WindUp,
    /// Attacking.
    Strike,
    /// Just hit.
    Hurt,
    /// At the party. Its phase should loop once in two beats.
    Dance,
    /// Lying down with its eyes shut; a legend is grown over with moss.
    Sleep,
}

impl Action {
    /// Every action.
    pub const ALL: [Self; 7] = [
        Self::Idle,
        Self::Walk,
        Self::WindUp,
        Self::Strike,
        Self::Hurt,
        Self::Dance,
        Self::Sleep,
    ];
}

/// A creature's expression.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Face {
    /// Open eyes.
    #[default]
    Neutral,
    /// Hot eyes under a frown.
    Angry,
    /// Smiling eyes and a blush.
    Happy,
    /// Crossed-out eyes.
    Dazed,
}

impl Face {
    /// Every face.
    pub const ALL: [Self; 4] = [Self::Neutral, Self::Angry, Self::Happy, Self::Dazed];
}

/// What a party animal wears besides its neon collar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Gear {
    pub hat: bool,
    pub shades: bool,
    pub shoes: bool,
}

impl Gear {
    /// All dressed up.
    pub const ALL: Self = Self {
        hat: true,
        shades: true,
        shoes: true,
    };
}

/// One creature at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stance {
    /// Its age.
    pub level: Level,
    /// What it is doing.
    pub action: Action,
    /// How far through the action it is, from 0 to 1.
    pub phase: f32,
    /// The way that it faces on the ground: x east, y south. Any length will do.
    pub heading: Vec2,
    /// Metres that it has walked so far.
    pub walked: f32,
    /// Metres a second, which chooses between walking and running.
    pub speed: f32,
    /// Its expression.
    pub face: Face,
    /// A party animal's.
    pub gear: Option<Gear>,
}
