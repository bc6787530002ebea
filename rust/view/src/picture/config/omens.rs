//! `config/look/omens.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Bob, Disc, Halo, Stroke};

/// The signs of what is coming, and of what reaches her from afar.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct OmenKnobs {
    /// Who comes with the next wave.
    pub gatecrashers: GatecrasherKnobs,
    /// The thread from her to a resident that is lending its gift.
    pub lending: Stroke,
    /// Soundsystems that she can go to at once.
    pub gates: GateKnobs,
}

/// Their sigils hang over the stone, and arrows on the ground show their ways in.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct GatecrasherKnobs {
    /// How the sigils float.
    pub float: Bob,
    /// Metres from the stone to each, sideways.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub apart: f32,
    /// The glow behind each.
    pub glow: Halo,
    /// Metres from the stone to the head of an arrow, and to its tail.
    #[schemars(inner(range(min = 0.0, max = 60.0)))]
    pub arrow: [f32; 2],
    /// The width and opacity of an arrow, whose radius is in metres.
    pub way: Disc,
    /// The arrows show for this many bars before they come.
    #[schemars(range(min = 0.0, max = 64.0))]
    pub bars: f32,
}

/// They show from the treetops.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct GateKnobs {
    /// The ring round each.
    pub ring: Disc,
    /// The dotted line toward the one that she is heading for.
    pub heading: Stroke,
    /// The golden line that carries her.
    pub line: Stroke,
    /// The metres of either that show ahead of her.
    #[schemars(range(min = 0.0, max = 200.0))]
    pub hint: f32,
}
