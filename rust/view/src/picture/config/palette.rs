//! `config/look/palette.json`.

use glam::Vec3;
use schemars::JsonSchema;
use serde::Deserialize;

/// The colours of signs and lights, as red, green and blue. Areas' neons are in `art/`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Palette {
    /// Highlights, and the witch's own marks.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub white: Vec3,
    /// A resisted blow.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub grey: Vec3,
    /// Shadows, and the backs of bars.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub ink: Vec3,
    /// Letters and affection.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub love: Vec3,
    /// Whatever can hurt her or hers.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub threat: Vec3,
    /// Her side.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub friend: Vec3,
    /// The pulse, relics and rewards.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub ley: Vec3,
    /// Flames and bursts.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub fire: Vec3,
    /// Chills, and the mirror ball.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub sky: Vec3,
    /// Her blinks and spells, and sleeping legends.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub magic: Vec3,
}
