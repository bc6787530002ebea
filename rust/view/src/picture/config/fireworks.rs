//! `config/look/fireworks.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Halo, Lamp};

/// The show that greets a wave, a cleared area and the dawn.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Fireworks {
    /// How many rockets go up.
    #[schemars(range(max = 24))]
    pub rockets: u8,
    /// Seconds from one launch to the next.
    #[schemars(range(min = 0.1, max = 2.0))]
    pub gap: f32,
    /// Seconds from a launch to its burst.
    #[schemars(range(min = 0.1, max = 2.0))]
    pub climb: f32,
    /// Metres aside that a rocket bursts.
    #[schemars(range(min = 0.0, max = 60.0))]
    pub spread: f32,
    /// Metres up that the lowest bursts, and how many more the highest.
    #[schemars(inner(range(min = 0.0, max = 60.0)))]
    pub height: [f32; 2],
    /// Art pixels to each side of a climbing rocket.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub trail_width: f32,
    /// In each burst.
    #[schemars(range(max = 200))]
    pub sparks: u32,
    /// Metres that a burst's sparks fly.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub reach: f32,
    /// How long a burst lights the night.
    #[schemars(range(min = 0.05, max = 3.0))]
    pub glare_seconds: f32,
    /// Round a burst.
    pub glow: Halo,
    /// A burst's light, which the flash setting scales.
    pub lamp: Lamp,
}
