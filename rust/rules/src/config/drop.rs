//! `config/drop.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// Hype, and the drop that it pays for. Metres and seconds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DropConfig {
    /// The hype that a drop takes. Each beat in which a letter lands earns one.
    #[schemars(range(min = 1, max = 1000))]
    pub cost: u32,
    /// The most hype that she can hold beyond that.
    #[schemars(range(min = 0, max = 1000))]
    pub spare: u32,
    /// It lands on the first bar line that is at least this many beats away.
    #[schemars(range(min = 0, max = 8))]
    pub(crate) lead: f32,
    /// How far along her aim it lands.
    #[schemars(range(min = 0, max = 40))]
    pub(crate) thrown: f32,
    /// How far it reaches.
    #[schemars(range(min = 1, max = 60))]
    pub(crate) radius: f32,
    /// The bars for which the hostile dance.
    #[schemars(range(min = 0, max = 16))]
    pub(crate) dance_bars: f32,
    /// The bars for which their hearts are open.
    #[schemars(range(min = 0, max = 32))]
    pub(crate) open_bars: f32,
    /// The share of its health with which it relights a fallen soundsystem.
    #[schemars(range(min = 0.01, max = 1))]
    pub(crate) relights: f32,
    /// A second press counts this long to either side of the landing.
    #[schemars(range(min = 0.02, max = 0.5))]
    pub window: f32,
    /// The hype that such a press returns.
    #[schemars(range(min = 0, max = 1000))]
    pub(crate) returns: u32,
}
