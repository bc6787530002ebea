//! The materials that pieces name.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::{Material, Surface};
use crate::{Clips, Finish, Hsv, Ink, Palette, Tone};

/// How a material takes the light.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Shine {
    /// Shaded in three tones.
    #[default]
    Shaded,
    /// One colour all over, which takes the scene's light.
    Flat,
    /// Shines by itself.
    Glow,
    /// Shines by itself, in one colour all over.
    FlatGlow,
    /// A grey that glows in whichever neon the game gives the sprite.
    Neon,
    /// The same, in one strength all over.
    FlatNeon,
}

/// Hue, saturation and value, or the name of a ramp or neon of the palette, `ink` or `glint`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Colour {
    Own(Hsv),
    Named(String),
}

impl Colour {
    pub(super) fn in_palette(&self, palette: &Palette) -> Option<Hsv> {
        match self {
            Self::Own(colour) => Some(*colour),
            Self::Named(name) => swatches(palette)
                .find(|(known, _)| known == name)
                .map(|(_, colour)| colour),
        }
    }
}

/// Every colour that the palette names.
pub(super) fn swatches(palette: &Palette) -> impl Iterator<Item = (&str, Hsv)> {
    let ramps = &palette.ramps;
    let named = [
        ("leaf", ramps.leaf),
        ("grass", ramps.grass),
        ("earth", ramps.earth),
        ("bark", ramps.bark),
        ("stone", ramps.stone),
        ("heather", ramps.heather),
        ("warm_coat", ramps.warm_coat),
        ("brown_coat", ramps.brown_coat),
        ("cream", ramps.cream),
        ("grey", ramps.grey),
        ("fire", ramps.fire),
        ("sky", ramps.sky),
        ("ink", palette.ink),
        ("glint", palette.glint),
    ];
    let neons = palette.neons.iter();
    named
        .into_iter()
        .chain(neons.map(|neon| (neon.name.as_str(), neon.colour)))
}

/// What something is made of.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Stuff {
    /// The middle of its ramp.
    pub colour: Colour,
    /// How it takes the light.
    #[serde(default)]
    shine: Shine,
    /// Its texture.
    #[serde(default)]
    surface: Surface,
    /// 0 if it stands still; 1 to 7 for the phase on which it moves in the wind.
    #[serde(default)]
    #[schemars(range(max = 7))]
    sway: u8,
    /// Its colours in spring, autumn and winter, if it changes with the year.
    seasons: Option<[Hsv; 3]>,
}

impl Stuff {
    pub(super) fn material(&self, palette: &Palette) -> Material {
        let colour = self.colour.in_palette(palette).unwrap_or(palette.ink);
        let material = match self.shine {
            Shine::Shaded => Material::lit(colour),
            Shine::Flat => Material::lit(colour).flat(),
            Shine::Glow => Material::glow(colour),
            Shine::FlatGlow => Material::glow(colour).flat(),
            Shine::Neon => Material::neon().coloured(colour),
            Shine::FlatNeon => Material::neon().coloured(colour).flat(),
        };
        material.with(self.surface).swaying(self.sway)
    }

    /// Each ink that it is drawn in, with the ink that stands for it all through the year.
    pub(super) fn seasonal_inks(&self, palette: &Palette, clips: &mut Clips) -> Vec<(Ink, Ink)> {
        let Some([spring, autumn, winter]) = self.seasons else {
            return Vec::new();
        };
        let summer = self.material(palette).colour;
        let through_year = |tone| {
            let year = [spring, summer, autumn, winter].map(|colour| palette.lit(colour, tone));
            let drawn = palette.tone(summer, tone).ink(Finish::Lit);
            (drawn, clips.seasonal(year))
        };
        let tones = [Tone::Outline, Tone::Shadow, Tone::Base, Tone::Light];
        tones.map(through_year).into()
    }
}
