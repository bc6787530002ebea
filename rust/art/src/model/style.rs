//! The knobs of the shading that all models share.

use glam::Vec3;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How models are lit before they are baked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Style {
    /// The way to the light: x right, y down, z toward the viewer.
    #[schemars(inner(range(min = -1, max = 1)))]
    light: [f32; 3],
    /// The light on a surface edge-on to it; one that faces it gets 1.
    #[schemars(range(min = 0, max = 1))]
    pub(super) ambient: f32,
    /// Less light than this gives the shadow tone.
    #[schemars(range(min = 0, max = 1))]
    pub(super) shadow_below: f32,
    /// More light than this gives the light tone.
    #[schemars(range(min = 0, max = 1))]
    pub(super) light_above: f32,
    /// How many pixels of shadow a part casts on what is behind it.
    #[schemars(range(min = 0, max = 8))]
    pub(super) cast_shadow: u8,
    /// The step in depth, in pixels, at which a line is drawn between two surfaces.
    #[schemars(range(min = 1, max = 100))]
    pub(super) crease: f32,
    /// The share of each normal's tilt that is kept, so that scene lights do not band it again.
    #[schemars(range(min = 0, max = 1))]
    pub(super) relief: f32,
}

impl Style {
    /// The unit vector to the light.
    pub fn light(&self) -> Vec3 {
        Vec3::from(self.light).normalize_or(Vec3::Z)
    }
}
