//! A stand-in for the game's lights.

use glam::Vec3;

use crate::{Finish, Pixel};

const AMBIENT: Vec3 = Vec3::new(0.15, 0.22, 0.27);
const MOON: Vec3 = Vec3::new(0.27, 0.35, 0.50);
const TOWARD_MOON: Vec3 = Vec3::new(-0.45, -0.75, 0.5);
const LANTERN: Vec3 = Vec3::new(0.85, 0.62, 0.34);
const TOWARD_LANTERN: Vec3 = Vec3::new(0.3, -0.4, 0.87);
const EYESHINE: Vec3 = Vec3::new(70.0, 52.0, 12.0);

/// The share of the witch's lantern that reaches a sprite on a night-lit sheet.
const SHEET_LANTERN: f32 = 0.25;

/// The neon that sheets draw [`Finish::Neon`] with.
const SHEET_NEON: Vec3 = Vec3::new(0.2, 0.92, 1.0);

/// The light that a picture is judged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lighting {
    /// The inks as they are, which shows wrong colours.
    Bright,
    /// Moonlight at the edge of the witch's lantern, which shows what vanishes.
    Night,
    /// The inks as they are, on the floor of a fight.
    Fight,
}

impl Lighting {
    /// Those that every sheet is drawn in.
    pub const ALL: [Self; 2] = [Self::Bright, Self::Night];

    /// Its word in file names.
    pub fn name(self) -> &'static str {
        ["bright", "night", "fight"][self as usize]
    }

    /// The colour behind sprites.
    pub fn backdrop(self) -> [u8; 3] {
        [[0x62, 0x78, 0x70], [0x16, 0x24, 0x26], [0x3c, 0x48, 0x60]][self as usize]
    }

    /// The colour of `pixel` in this light.
    pub fn shade(self, pixel: Pixel) -> [u8; 3] {
        match (pixel.ink.finish, self) {
            (Finish::Neon, _) => bytes(SHEET_NEON * f32::from(pixel.ink.rgb[0])),
            (_, Self::Bright | Self::Fight) => pixel.ink.rgb,
            (_, Self::Night) => by_night(pixel, SHEET_LANTERN),
        }
    }
}

/// `pixel` under the moon and a share of the witch's lantern.
pub(crate) fn by_night(pixel: Pixel, lantern: f32) -> [u8; 3] {
    let facing = |toward: Vec3| 0.35 + 0.65 * pixel.normal.dot(toward).max(0.0);
    let light = AMBIENT + MOON * facing(TOWARD_MOON) + LANTERN * lantern * facing(TOWARD_LANTERN);
    let colour = Vec3::from(pixel.ink.rgb.map(f32::from));
    bytes(match pixel.ink.finish {
        Finish::Lit => colour * light,
        Finish::Eye => colour + EYESHINE * lantern,
        Finish::Glow | Finish::Neon => colour,
    })
}

fn bytes(colour: Vec3) -> [u8; 3] {
    colour.to_array().map(|channel| channel as u8)
}
