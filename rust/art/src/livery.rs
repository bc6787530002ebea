//! The colours of the three sides, each of which is another palette for the same pixels.

use glam::Vec3;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{ArtConfig, Finish, Hsv, Ink, Sprite};

/// Whose colours an animal wears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Livery {
    /// Dark plum to crimson, with hot eyes.
    Hostile,
    /// Its own hues, made bright.
    Hers,
    /// Muted.
    Harmless,
}

impl Livery {
    /// In the order of their palettes.
    pub const ALL: [Self; 3] = [Self::Hostile, Self::Hers, Self::Harmless];

    /// Its word in file names.
    pub fn name(self) -> &'static str {
        ["hostile", "hers", "harmless"][self as usize]
    }
}

/// The colours of each side. The game swaps an animal's palette, so nothing is baked again.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Liveries {
    /// What a foe's darkest, middle and lightest inks become. Its angry eyes keep their own dye.
    hostile: [Hsv; 3],
    /// How her animals are brightened.
    hers: Brightening,
    /// What a bystander's darkest, middle and lightest inks become, in a fight.
    harmless: [Hsv; 3],
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
struct Brightening {
    /// The values to which the darkest coat and the lightest are lifted.
    #[schemars(inner(range(min = 0, max = 1)))]
    values: [f32; 2],
    /// What every coat is mixed with.
    wash: Hsv,
    /// How much of it.
    #[schemars(range(min = 0, max = 1))]
    share: f32,
    /// Inks that are darker than the first of these are lines, and stay dark. From the second they are coat.
    #[schemars(inner(range(min = 0, max = 1)))]
    lines: [f32; 2],
}

impl ArtConfig {
    /// What `ink` becomes on an animal in that livery.
    pub fn recolour(&self, ink: Ink, livery: Livery) -> Ink {
        let (liveries, colour) = (&self.liveries, shares(ink.rgb));
        let is_an_angry_eye = ink == self.anatomy.dyes.rage.ink(Finish::Glow);
        let colour = match livery {
            Livery::Hostile if is_an_angry_eye => colour,
            Livery::Hostile => along(liveries.hostile, ink.brightness()),
            Livery::Hers if ink.finish == Finish::Lit => liveries.hers.of(colour, ink.brightness()),
            Livery::Hers => colour,
            Livery::Harmless => along(liveries.harmless, ink.brightness()),
        };
        let rgb = (colour * 255.0).round().to_array().map(|it| it as u8);
        Ink { rgb, ..ink }
    }

    /// `sprite` in that livery.
    pub fn dress(&self, mut sprite: Sprite, livery: Livery) -> Sprite {
        for place in sprite.places() {
            let mut pixel = sprite.get(place);
            if let Some(pixel) = &mut pixel {
                pixel.ink = self.recolour(pixel.ink, livery);
            }
            sprite.set(place, pixel);
        }
        sprite
    }
}

impl Ink {
    /// How light it is in greyscale, from 0 to 1.
    pub fn brightness(self) -> f32 {
        shares(self.rgb).dot(Vec3::new(0.3, 0.59, 0.11))
    }
}

impl Brightening {
    fn of(&self, colour: Vec3, brightness: f32) -> Vec3 {
        let ([least, most], [line, coat]) = (self.values, self.lines);
        let value = colour.max_element().max(f32::EPSILON);
        let lifted = (colour / value).lerp(shares(self.wash.rgb()), self.share)
            * (least + (most - least) * value);
        colour.lerp(
            lifted,
            ((brightness - line) / (coat - line).max(f32::EPSILON)).clamp(0.0, 1.0),
        )
    }
}

/// Most coats are dark, so the middle of a ramp comes early.
fn along(ramp: [Hsv; 3], brightness: f32) -> Vec3 {
    const MIDDLE: f32 = 0.35;
    let [dark, middle, light] = ramp.map(|it| shares(it.rgb()));
    if brightness < MIDDLE {
        dark.lerp(middle, brightness / MIDDLE)
    } else {
        middle.lerp(light, (brightness - MIDDLE) / (1.0 - MIDDLE))
    }
}

fn shares(rgb: [u8; 3]) -> Vec3 {
    Vec3::from(rgb.map(f32::from)) / 255.0
}

#[cfg(test)]
mod tests {
    use coven_core::config::Overrides;

    use super::*;
    use crate::{Level, creature};

    #[test]
    fn in_greyscale_every_foe_is_darker_than_every_one_of_hers() {
        let config = ArtConfig::load(&Overrides::default()).unwrap();
        let mean = |sprite: Sprite| {
            let inks: Vec<_> = sprite.places().filter_map(|it| sprite.get(it)).collect();
            inks.iter().map(|it| it.ink.brightness()).sum::<f32>() / inks.len() as f32
        };
        let means = |livery| {
            let adults = creature::portraits(&config, Level::Adult);
            adults
                .map(|(_, adult)| mean(config.dress(adult, livery)))
                .collect::<Vec<_>>()
        };
        let lightest_foe = means(Livery::Hostile).into_iter().fold(0.0, f32::max);
        let darkest_friend = means(Livery::Hers).into_iter().fold(1.0, f32::min);
        assert!(
            darkest_friend > 1.5 * lightest_foe,
            "{darkest_friend} and {lightest_foe}"
        );
    }
}
