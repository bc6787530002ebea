//! The small groups of numbers that every file of the look is written in.

use glam::Vec3;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Palette;
use crate::picture::canvas::{Light, Mark, Shape};
use crate::picture::curves::wave;

/// A colour of `look/palette`, or `own` for that of the animal, area or witch concerned.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tint {
    Own,
    White,
    Grey,
    Ink,
    Love,
    Threat,
    Friend,
    Ley,
    Fire,
    Sky,
    Magic,
}

impl Tint {
    pub(crate) fn colour(self, palette: &Palette, own: Vec3) -> Vec3 {
        match self {
            Self::Own => own,
            Self::White => palette.white,
            Self::Grey => palette.grey,
            Self::Ink => palette.ink,
            Self::Love => palette.love,
            Self::Threat => palette.threat,
            Self::Friend => palette.friend,
            Self::Ley => palette.ley,
            Self::Fire => palette.fire,
            Self::Sky => palette.sky,
            Self::Magic => palette.magic,
        }
    }
}

/// A light that falls on sprites and on the ground.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Lamp {
    /// Metres east, up and south of what it belongs to.
    #[schemars(with = "[f32; 3]", inner(range(min = -50.0, max = 50.0)))]
    pub offset: Vec3,
    /// Metres at which it has fallen to nothing.
    #[schemars(range(min = 0.1, max = 100.0))]
    pub reach: f32,
    /// What its colour is multiplied by.
    #[schemars(range(min = 0.0, max = 4.0))]
    pub strength: f32,
}

impl Lamp {
    pub(crate) fn at(self, spot: Vec3, colour: Vec3) -> Light {
        Light {
            spot: spot + self.offset,
            reach: self.reach,
            colour: colour * self.strength,
        }
    }
}

/// A soft glow, which lights nothing.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Halo {
    /// In metres.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub radius: f32,
    /// What its colour is multiplied by.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub strength: f32,
}

impl Halo {
    /// As a pool on the ground.
    pub(crate) fn pool(self, ground: Vec3, colour: Vec3) -> Mark {
        Mark::disc(Shape::Glow, ground, self.radius, colour * self.strength)
    }
}

/// A round mark.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Disc {
    /// In metres.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub radius: f32,
    /// 1 is solid.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub opacity: f32,
}

impl Disc {
    pub(crate) fn mark(self, shape: Shape, ground: Vec3, colour: Vec3) -> Mark {
        Mark::disc(shape, ground, self.radius, colour).faded(self.opacity)
    }
}

/// A line in the air.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Stroke {
    /// Art pixels to each side.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub width: f32,
    /// 1 is solid.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub opacity: f32,
}

impl Stroke {
    pub(crate) fn mark(self, shape: Shape, ends: [Vec3; 2], colour: Vec3) -> Mark {
        Mark::line(shape, ends, self.width, colour).faded(self.opacity)
    }
}

/// Floating up and down.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Bob {
    /// Metres up, on average.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub height: f32,
    /// Metres above and below that.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub swing: f32,
    /// From one top to the next.
    #[schemars(range(min = 0.2, max = 30.0))]
    pub seconds: f32,
}

impl Bob {
    /// `turns` puts it out of step with its neighbours.
    pub(crate) fn lift(self, time: f32, turns: f32) -> Vec3 {
        Vec3::Y * (self.height + self.swing * wave(time / self.seconds + turns))
    }
}
