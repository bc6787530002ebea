//! `config/look/sky.json`.

use glam::Vec3;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Disc, Halo, Stroke};
use crate::picture::hour::STAGES;

/// Light, shadow and weather. The colours of the moon and sun are the `Look` node's.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SkyKnobs {
    /// One for each set: dusk, moonrise, midnight, the small hours and first light. Then the finale's.
    pub skies: [Sky; STAGES],
    /// The share of the rules' sunrise in which the sun comes up. The dawn's card would cut a longer
    /// one short.
    #[schemars(range(min = 0.01, max = 1.0))]
    pub daybreak: f32,
    /// The share of moonlight that is lost while she is in a legend's circle.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub circle_dimming: f32,
    /// How fast the fog takes a new area's colour, per second.
    #[schemars(range(min = 0.05, max = 20.0))]
    pub fog_change: f32,
    /// Those of parties beyond the horizon.
    pub searchlights: SearchlightKnobs,
    /// What every sprite shares.
    pub sprites: SpriteKnobs,
    /// Shafts that slant down through wild country. Their strength is the `Look` node's.
    pub moonbeams: MoonbeamKnobs,
    /// On a clear night.
    pub fireflies: FireflyKnobs,
    /// Metres from which rain and snow fall.
    #[schemars(range(min = 1.0, max = 60.0))]
    pub clouds: f32,
    /// Drops and their splashes.
    pub rain: RainKnobs,
    /// Flakes.
    pub snow: SnowKnobs,
    /// Drifting banks.
    pub mist: MistKnobs,
    /// What drifts down in spring and autumn.
    pub leaves: LeafKnobs,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Sky {
    /// What the `Look` node's ambient light is multiplied by.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 8.0)))]
    pub ambient: Vec3,
    /// What its moonlight is multiplied by.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 8.0)))]
    pub moon: Vec3,
    /// The top of the sky.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub zenith: Vec3,
    /// The foot of the sky.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub horizon: Vec3,
    /// The air over far country.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub haze: Vec3,
    /// A fight's floor. No red in it should rival a foe's.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub floor: Vec3,
    /// How far distance is pale and not dark, under the trees.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub mist: f32,
    /// The brightness of the stars.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub stars: f32,
    /// How far down the picture the moon is, as a share of its height.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub moon_row: f32,
    /// The brightness of the northern lights.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub aurora: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SearchlightKnobs {
    /// In metres.
    #[schemars(range(min = 10.0, max = 2000.0))]
    pub seen_within: f32,
    /// Metres beyond the horizon over which they appear.
    #[schemars(range(min = 1.0, max = 200.0))]
    pub fade_in: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SpriteKnobs {
    /// Seconds, for a set that is loaded late.
    #[schemars(range(min = 0.02, max = 5.0))]
    pub fade_in: f32,
    /// Metres over which things fade in as they come over the horizon.
    #[schemars(range(min = 0.1, max = 50.0))]
    pub haze: f32,
    /// The opacity of the blot under a figure.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub contact_shadow: f32,
    /// The height of a moon shadow, as a share of what casts it.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub cast_length: f32,
    /// Art pixels that it leans right for each one down.
    #[schemars(range(min = -5.0, max = 5.0))]
    pub cast_slant: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct MoonbeamKnobs {
    /// In metres.
    #[schemars(range(min = 8.0, max = 200.0))]
    pub apart: f32,
    /// Metres east, up and south from where one lands to where it is lost to sight.
    #[schemars(with = "[f32; 3]", inner(range(min = -100.0, max = 100.0)))]
    pub top: Vec3,
    /// Added to the moon's colour.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub whiteness: f32,
    /// Their mean brightness, and how far passing clouds change it.
    #[schemars(inner(range(min = 0.0, max = 1.0)))]
    pub clouds: [f32; 2],
    /// From one cloud to the next.
    #[schemars(range(min = 1.0, max = 120.0))]
    pub cloud_seconds: f32,
    /// Metres to each side of the thinnest, and how many more the widest.
    #[schemars(inner(range(min = 0.0, max = 10.0)))]
    pub width: [f32; 2],
    /// The radius of the pool where one lands, as a multiple of its width.
    #[schemars(range(min = 0.0, max = 6.0))]
    pub pool: f32,
    /// The pool's strength, against the shaft's.
    #[schemars(range(min = 0.0, max = 4.0))]
    pub pool_strength: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct FireflyKnobs {
    /// In metres.
    #[schemars(range(min = 3.0, max = 100.0))]
    pub apart: f32,
    /// Of the fly and its glow.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub colour: Vec3,
    /// Laps a second.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub pace: f32,
    /// Metres of a lap's radius.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub roam: f32,
    /// In metres.
    #[schemars(range(min = 0.0, max = 15.0))]
    pub height: f32,
    /// Metres from the sea within which there are none.
    #[schemars(range(min = 0.0, max = 200.0))]
    pub inland: f32,
    /// In art pixels.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub radius: f32,
    /// Round each.
    pub glow: Halo,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct RainKnobs {
    /// In metres; twice that from the treetops.
    #[schemars(range(min = 2.0, max = 50.0))]
    pub apart: f32,
    /// Of drops and splashes alike.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub colour: Vec3,
    /// How often each begins again.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub per_second: f32,
    /// The share of a drop's life before its splash.
    #[schemars(range(min = 0.05, max = 0.95))]
    pub falling: f32,
    /// Metres east for each metre up.
    #[schemars(range(min = -1.0, max = 1.0))]
    pub slant: f32,
    /// Metres of a drop.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub length: f32,
    /// As it falls.
    pub drop: Stroke,
    /// Metres of radius that a splash starts with, and gains.
    #[schemars(inner(range(min = 0.0, max = 3.0)))]
    pub splash: [f32; 2],
    /// At first.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub splash_opacity: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SnowKnobs {
    /// In metres; twice that from the treetops.
    #[schemars(range(min = 2.0, max = 50.0))]
    pub apart: f32,
    /// How often each begins again.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub per_second: f32,
    /// Art pixels of the smallest, and how many more the largest.
    #[schemars(inner(range(min = 0.0, max = 5.0)))]
    pub radius: [f32; 2],
    /// In mid fall.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub opacity: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct MistKnobs {
    /// In metres.
    #[schemars(range(min = 8.0, max = 200.0))]
    pub apart: f32,
    /// It is added to what is behind.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub colour: Vec3,
    /// Metres to each side.
    #[schemars(range(min = 0.0, max = 40.0))]
    pub drift: f32,
    /// There and back.
    #[schemars(range(min = 1.0, max = 300.0))]
    pub drift_seconds: f32,
    /// In metres.
    #[schemars(range(min = 0.0, max = 15.0))]
    pub height: f32,
    /// Metres to each side.
    #[schemars(range(min = 0.0, max = 40.0))]
    pub length: f32,
    /// Its thickness.
    pub bank: Disc,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct LeafKnobs {
    /// In metres.
    #[schemars(range(min = 3.0, max = 100.0))]
    pub apart: f32,
    /// Petals.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub spring: Vec3,
    /// Dead leaves.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub autumn: Vec3,
    /// How often each begins again.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub per_second: f32,
    /// On the way down.
    #[schemars(range(min = 0.0, max = 40.0))]
    pub flutters: f32,
    /// Metres east that it is blown.
    #[schemars(range(min = -40.0, max = 40.0))]
    pub drift: f32,
    /// Metres that it falls.
    #[schemars(range(min = 0.0, max = 40.0))]
    pub height: f32,
    /// In art pixels.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub length: f32,
    /// In mid fall.
    pub line: Stroke,
}
