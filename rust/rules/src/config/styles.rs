//! `config/styles.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// How a species moves in a fight: the weight of each urge, where closing in weighs 1.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Style {
    /// The nearest and furthest that it stands, as shares of its attack's reach.
    #[schemars(inner(range(min = 0.05, max = 1)))]
    pub hold: [f32; 2],
    /// Circling its target.
    #[serde(default)]
    #[schemars(range(min = 0, max = 2))]
    pub orbit: f32,
    /// Swinging from side to side.
    #[serde(default)]
    #[schemars(range(min = 0, max = 2))]
    pub strafe: f32,
    /// The seconds in one such swing, there and back.
    #[serde(default)]
    #[schemars(range(min = 0, max = 20))]
    pub strafe_beat: f32,
    /// Taking its place in the pack.
    #[serde(default)]
    #[schemars(range(min = 0, max = 2))]
    pub slot: f32,
    /// Stepping aside while its target winds up.
    #[serde(default)]
    #[schemars(range(min = 0, max = 2))]
    pub dodge: f32,
    /// Keeping clear of its packmates.
    #[serde(default)]
    #[schemars(range(min = 0, max = 2))]
    pub apart: f32,
    /// Drifting toward a playing soundsystem.
    #[serde(default)]
    #[schemars(range(min = 0, max = 2))]
    pub lights: f32,
}
