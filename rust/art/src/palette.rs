//! Colours: the four tones of any colour, the named ramps, the neons, ink and glint.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use crate::{Finish, Ink};

/// Hue, saturation and value, each from 0 to 1. Config writes it as a list of the three.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f32; 3]", into = "[f32; 3]")]
pub struct Hsv {
    /// Turns round the colour wheel from red.
    pub hue: f32,
    /// 0 is grey.
    pub saturation: f32,
    /// 0 is black.
    pub value: f32,
}

impl Hsv {
    /// A colour, with its hue wrapped and the rest clamped into range.
    pub const fn new(hue: f32, saturation: f32, value: f32) -> Self {
        Self {
            hue: hue - hue.floor(),
            saturation: saturation.clamp(0.0, 1.0),
            value: value.clamp(0.0, 1.0),
        }
    }

    /// Red, green and blue, in sRGB.
    pub fn rgb(self) -> [u8; 3] {
        [5.0, 3.0, 1.0].map(|offset: f32| {
            let sector = (offset + self.hue * 6.0) % 6.0;
            let drop = sector.min(4.0 - sector).clamp(0.0, 1.0);
            (self.value * (1.0 - self.saturation * drop) * 255.0).round() as u8
        })
    }

    /// This very colour as an ink.
    pub fn ink(self, finish: Finish) -> Ink {
        let rgb = self.rgb();
        Ink { rgb, finish }
    }

    /// The colour with its hue moved `share` of the short way round to `hue`.
    #[must_use]
    pub fn toward_hue(self, hue: f32, share: f32) -> Self {
        let gap = (hue - self.hue + 0.5).rem_euclid(1.0) - 0.5;
        Self::new(self.hue + gap * share, self.saturation, self.value)
    }

    /// The colour with its saturation and value multiplied.
    #[must_use]
    pub fn scaled(self, saturation: f32, value: f32) -> Self {
        Self::new(self.hue, self.saturation * saturation, self.value * value)
    }
}

impl From<[f32; 3]> for Hsv {
    fn from([hue, saturation, value]: [f32; 3]) -> Self {
        Self::new(hue, saturation, value)
    }
}

impl From<Hsv> for [f32; 3] {
    fn from(colour: Hsv) -> Self {
        [colour.hue, colour.saturation, colour.value]
    }
}

impl JsonSchema for Hsv {
    fn schema_name() -> Cow<'static, str> {
        "Hsv".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "Hue, saturation and value, each from 0 to 1.",
            "type": "array",
            "items": { "type": "number", "minimum": 0, "maximum": 1 },
            "minItems": 3,
            "maxItems": 3,
        })
    }
}

/// One step of a colour's ramp, darkest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    /// The line round a shape.
    Outline,
    /// Turned from the light.
    Shadow,
    /// Most of a shape.
    Base,
    /// Facing the light.
    Light,
}

/// How one tone differs from the colour that it is a tone of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shift {
    /// Multiplies the value.
    #[schemars(range(min = 0.1, max = 2))]
    value: f32,
    /// Multiplies the saturation.
    #[schemars(range(min = 0, max = 2))]
    saturation: f32,
    /// Is then added to the saturation.
    #[schemars(range(min = 0, max = 1))]
    tint: f32,
    /// The hue that the tone leans to.
    #[schemars(range(min = 0, max = 1))]
    hue: f32,
    /// The share of the way that it leans.
    #[schemars(range(min = 0, max = 1))]
    lean: f32,
}

/// The rule for each tone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Tones {
    /// The line round a shape.
    outline: Shift,
    /// Turned from the light.
    shadow: Shift,
    /// Most of a shape.
    base: Shift,
    /// Facing the light.
    light: Shift,
    /// No tone gains saturation beyond this, or the shadow of brown would be blood red.
    #[schemars(range(min = 0, max = 1))]
    richest: f32,
}

/// The middles of the twelve named ramps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ramps {
    /// Crowns and bushes.
    pub leaf: Hsv,
    /// Turf and moss.
    pub grass: Hsv,
    /// Bare ground.
    pub earth: Hsv,
    /// Trunks and timber.
    pub bark: Hsv,
    /// Rock and masonry.
    pub stone: Hsv,
    /// Moorland.
    pub heather: Hsv,
    /// Russet fur, copper.
    pub warm_coat: Hsv,
    /// Brown fur, leather.
    pub brown_coat: Hsv,
    /// Bone, paper, pale fur.
    pub cream: Hsv,
    /// Grey fur, metal.
    pub grey: Hsv,
    /// Flames and lamps.
    pub fire: Hsv,
    /// The night sky, and dark cloth.
    pub sky: Hsv,
}

/// A colour kept for magic and the party.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Neon {
    /// What other config calls it, and the player too.
    #[schemars(extend("prose" = true))]
    pub name: String,
    /// Its colour.
    pub colour: Hsv,
}

/// The colours that all generators share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    /// How any colour becomes four tones.
    tones: Tones,
    /// The named ramps.
    pub ramps: Ramps,
    /// The neons, in the order that they are dealt to areas.
    #[schemars(length(min = 1, max = 32))]
    pub neons: Vec<Neon>,
    /// The darkest colour, which stands in for black.
    pub ink: Hsv,
    /// The brightest colour, which stands in for white.
    pub glint: Hsv,
}

impl Palette {
    /// One tone of `colour`'s ramp; never darker than ink.
    pub fn tone(&self, colour: Hsv, tone: Tone) -> Hsv {
        let shift = match tone {
            Tone::Outline => self.tones.outline,
            Tone::Shadow => self.tones.shadow,
            Tone::Base => self.tones.base,
            Tone::Light => self.tones.light,
        };
        self.shifted(colour, shift)
    }

    pub(crate) fn shifted(&self, colour: Hsv, shift: Shift) -> Hsv {
        let richest = colour.saturation.max(self.tones.richest);
        Hsv::new(
            colour.toward_hue(shift.hue, shift.lean).hue,
            (colour.saturation * shift.saturation + shift.tint).min(richest),
            (colour.value * shift.value).max(self.ink.value),
        )
    }

    /// One tone of `colour`'s ramp, as an ink that takes the scene's light.
    pub fn lit(&self, colour: Hsv, tone: Tone) -> Ink {
        self.tone(colour, tone).ink(Finish::Lit)
    }

    /// The neon called `name`.
    pub fn neon(&self, name: &str) -> Option<Hsv> {
        let found = self.neons.iter().find(|neon| neon.name == name);
        found.map(|neon| neon.colour)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shipped() -> Palette {
        let text = include_str!("../../../config/art/palette.json");
        let mut file: serde_json::Value = serde_json::from_str(text).unwrap();
        file.as_object_mut().unwrap().remove("$schema");
        serde_json::from_value(file).unwrap()
    }

    #[test]
    fn the_shipped_colours_convert_to_their_srgb() {
        let palette = shipped();
        assert_eq!(palette.ink.rgb(), [0x16, 0x12, 0x1e]);
        assert_eq!(palette.ramps.leaf.rgb(), [0x3a, 0x73, 0x46]);
        assert_eq!(palette.neon("pink").unwrap().rgb(), [0xff, 0x40, 0xc8]);
    }

    #[test]
    fn tones_brighten_in_order_and_never_reach_black() {
        let palette = shipped();
        let tones = [Tone::Outline, Tone::Shadow, Tone::Base, Tone::Light];
        let values = tones.map(|tone| palette.tone(palette.ramps.stone, tone).value);
        assert!(values.is_sorted_by(|a, b| a < b));
        let darkest = palette.tone(Hsv::new(0.0, 0.0, 0.0), Tone::Outline);
        assert_eq!(darkest.value, palette.ink.value);
    }

    #[test]
    fn hues_lean_the_short_way_round() {
        let leant = Hsv::new(0.05, 1.0, 1.0).toward_hue(0.85, 0.5);
        assert!((leant.hue - 0.95).abs() < 1e-6);
    }
}
