//! `config/headliners.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// The sets in a night.
pub const SETS: usize = 5;

/// The legend that ends each set. Metres and seconds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HeadlinersConfig {
    /// The letters that win the headliner of each set.
    #[schemars(inner(range(min = 1, max = 10000)))]
    pub(crate) letters: [u32; SETS],
    /// The share of them that is needed if it was brought its dream.
    #[schemars(range(min = 0.01, max = 1))]
    pub(crate) after_dream: f32,
    /// The blows from her animals that open its heart.
    #[schemars(range(min = 1, max = 1000))]
    pub(crate) blows: u32,
    /// How many of them a blow from its counter is worth.
    #[schemars(range(min = 1, max = 1000))]
    pub(crate) counter_blows: u32,
    /// Its gatecrashers, against an ordinary wave's.
    #[schemars(range(min = 0, max = 10))]
    pub(crate) escort: f32,
    /// The bars between its attacks: at first, and once it is half won.
    #[schemars(inner(range(min = 1, max = 64)))]
    pub(crate) attack_bars: [f32; 2],
    /// It attacks nothing further off than this, and nor does it once it is won.
    #[schemars(range(min = 10, max = 200))]
    pub(crate) reach: f32,
    /// Its speed as it comes.
    #[schemars(range(min = 1, max = 40))]
    pub(crate) stride: f32,
    /// How far from the soundsystem it stands.
    #[schemars(range(min = 0, max = 40))]
    pub(crate) stands_off: f32,
    /// The bars after which it flattens the soundsystem, and goes back to sleep.
    #[schemars(range(min = 4, max = 1000))]
    pub(crate) patience: f32,
    /// The last of them, at home.
    pub(crate) finale: Finale,
}

/// The last headliner, which comes to home and never leaves.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Finale {
    /// The bars between its rounds of gatecrashers.
    #[schemars(range(min = 1, max = 64))]
    pub round_bars: f32,
    /// How many come in the first round after it lands, and how many more in each later one.
    #[schemars(inner(range(min = 0, max = 100)))]
    pub gatecrashers: [f32; 2],
    /// A speaker's guard fights within this distance of its post.
    #[schemars(range(min = 5, max = 120))]
    pub guard_radius: f32,
    /// How far inside the ring of speakers the guards stand.
    #[schemars(range(min = 0, max = 15))]
    pub guards_inside: f32,
    /// How far outside it the legends that she has won stand.
    #[schemars(range(min = 0, max = 40))]
    pub legends_outside: f32,
    /// The bars that the lap of the dancefloor takes at dawn.
    #[schemars(range(min = 1, max = 64))]
    pub lap_bars: f32,
}
