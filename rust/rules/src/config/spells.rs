//! `config/spells.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// The spells, of which she takes one. It is cast as her drop lands. Metres and seconds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SpellsConfig {
    /// Quicker throwing.
    pub(crate) speed: Speed,
    /// A totem that heals and mends.
    pub(crate) totem: Totem,
    /// A wider drop, which throws foes back.
    pub(crate) bomb: Bomb,
}

/// Quicker throwing.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Speed {
    /// How often she throws, against the usual.
    #[schemars(range(min = 1, max = 4))]
    pub throwing: f32,
    /// How long it lasts.
    #[schemars(range(min = 0.1, max = 60))]
    pub seconds: f32,
}

/// A totem that heals her animals and the happy, mends soundsystems, and gives her back a hit.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Totem {
    /// How far it reaches.
    #[schemars(range(min = 1, max = 60))]
    pub radius: f32,
    /// How long it stands.
    #[schemars(range(min = 0.1, max = 120))]
    pub seconds: f32,
    /// The share of full health that it gives an animal a second.
    #[schemars(range(min = 0, max = 1))]
    pub healing: f32,
    /// The same for a soundsystem.
    #[schemars(range(min = 0, max = 1))]
    pub mending: f32,
}

/// A wider drop, which throws foes back and hurts nobody.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bomb {
    /// How far it reaches.
    #[schemars(range(min = 1, max = 60))]
    pub radius: f32,
    /// How far it throws them.
    #[schemars(range(min = 0, max = 60))]
    pub knockback: f32,
}
