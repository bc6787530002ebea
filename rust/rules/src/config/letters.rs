//! `config/letters.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// Love letters and the affection that they win. Metres, seconds and degrees.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LettersConfig {
    /// The time between throws.
    #[schemars(range(min = 0.05, max = 5))]
    pub gap: f32,
    /// A letter's speed.
    #[schemars(range(min = 5, max = 100))]
    pub speed: f32,
    /// How far it flies.
    #[schemars(range(min = 5, max = 100))]
    pub range: f32,
    /// Its size, to what it hits.
    #[schemars(range(min = 0.1, max = 4))]
    pub(crate) radius: f32,
    /// How it bends toward a creature that can be won.
    pub(crate) homing: Homing,
    /// How long after a letter before affection drains.
    #[schemars(range(min = 0, max = 60))]
    pub(crate) affection_holds: f32,
    /// The share of full affection that then drains a second.
    #[schemars(range(min = 0, max = 1))]
    pub(crate) affection_drain: f32,
}

/// How a letter bends.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Homing {
    /// Degrees a second.
    #[schemars(range(min = 0, max = 1000))]
    pub turning: f32,
    /// Toward a creature this near.
    #[schemars(range(min = 0, max = 40))]
    pub reach: f32,
    /// And within this angle of its course.
    #[schemars(range(min = 0, max = 180))]
    pub angle: f32,
}
