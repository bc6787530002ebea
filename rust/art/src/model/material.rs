//! What a part is made of.

use super::Surface;
use crate::{Finish, Hsv};

/// A colour, how it is lit and what texture it has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// The middle of its ramp.
    pub colour: Hsv,
    /// How the game lights it.
    pub finish: Finish,
    /// The cells that its pixels gather into.
    pub surface: Surface,
    /// Whether it is its very colour all over, with no tones.
    pub flat: bool,
    /// Added to the light on it, which keeps pale fur and thin wings out of shadow.
    pub lift: f32,
    /// 0 if it stands still; 1 to 7 for the phase on which it moves in the wind.
    pub sway: u8,
}

impl Material {
    /// Smooth, and shaded in three tones.
    pub const fn lit(colour: Hsv) -> Self {
        Self::new(colour, Finish::Lit)
    }

    /// Shines by itself, paler where it faces the viewer. It has no outline.
    pub const fn glow(colour: Hsv) -> Self {
        Self::new(colour, Finish::Glow)
    }

    /// Shines back at the witch's lantern.
    pub const fn eye(colour: Hsv) -> Self {
        Self::new(colour, Finish::Eye).flat()
    }

    /// Glows in whichever neon the game draws the sprite with.
    pub const fn neon() -> Self {
        Self::new(Hsv::new(0.0, 0.0, 1.0), Finish::Neon)
    }

    /// The same with a texture.
    #[must_use]
    pub const fn with(self, surface: Surface) -> Self {
        Self { surface, ..self }
    }

    /// The same in another colour.
    #[must_use]
    pub const fn coloured(self, colour: Hsv) -> Self {
        Self { colour, ..self }
    }

    /// The same with more light on it.
    #[must_use]
    pub const fn lifted(self, lift: f32) -> Self {
        Self { lift, ..self }
    }

    /// The same with no tones.
    #[must_use]
    pub const fn flat(self) -> Self {
        Self { flat: true, ..self }
    }

    /// The same, moving in the wind on phase `sway`.
    #[must_use]
    pub const fn swaying(self, sway: u8) -> Self {
        Self { sway, ..self }
    }

    const fn new(colour: Hsv, finish: Finish) -> Self {
        Self {
            colour,
            finish,
            surface: Surface::Smooth,
            flat: false,
            lift: 0.0,
            sway: 0,
        }
    }
}
