//! `config/look/drop.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Disc, Lamp, Stroke, Tint};

/// How her drop looks.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct DropKnobs {
    /// The strength of the light that fills its ring, once it has landed.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub floor_opacity: f32,
    /// The rings of colour that then roll outward.
    #[schemars(range(min = 0, max = 16))]
    pub ripples: u32,
    /// The dotted ring round her while she has the hype for one.
    pub ready: Disc,
    /// The opacity of the ring that shows where it will land.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub ground_opacity: f32,
    /// The opacity of a second, which closes to nothing as it lands.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub closing_opacity: f32,
    /// The lasers that rise from its edge once it has landed.
    #[schemars(range(min = 0, max = 64))]
    pub lasers: u32,
    /// Each of them.
    pub laser: Stroke,
    /// Their length, in metres.
    #[schemars(range(min = 1.0, max = 100.0))]
    pub laser_length: f32,
    /// Metres that the outermost lean out.
    #[schemars(range(min = 0.0, max = 50.0))]
    pub laser_sway: f32,
    /// Their colours, in turn.
    #[schemars(length(min = 1, max = 8))]
    pub colours: Vec<Tint>,
    /// The light in its middle. Its reach is for each metre of the ring.
    pub lamp: Lamp,
}
