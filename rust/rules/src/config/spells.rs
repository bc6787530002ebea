//! `config/spells.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// The four spells, of which she takes one. Metres and seconds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SpellsConfig {
    /// A burst of speed.
    pub(crate) speed: Speed,
    /// A totem that heals.
    pub(crate) totem: Totem,
    /// A blast that throws foes back.
    pub(crate) bomb: Bomb,
    /// An animal grows up at once.
    pub(crate) evolve: Evolve,
}

/// A burst of speed.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Speed {
    /// From its end to the next.
    #[schemars(range(min = 0.1, max = 600))]
    pub recharge: f32,
    /// Her speed, against the usual.
    #[schemars(range(min = 1, max = 4))]
    pub factor: f32,
    /// How long it lasts.
    #[schemars(range(min = 0.1, max = 60))]
    pub seconds: f32,
}

/// A totem that heals her animals and the happy, and gives her back a hit.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Totem {
    /// From its end to the next.
    #[schemars(range(min = 0.1, max = 600))]
    pub recharge: f32,
    /// How far it reaches.
    #[schemars(range(min = 1, max = 60))]
    pub radius: f32,
    /// How long it stands.
    #[schemars(range(min = 0.1, max = 120))]
    pub seconds: f32,
    /// The share of full health that it gives a second.
    #[schemars(range(min = 0, max = 1))]
    pub healing: f32,
}

/// A blast round her that throws foes back, and hurts nobody.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bomb {
    /// From one to the next.
    #[schemars(range(min = 0.1, max = 600))]
    pub recharge: f32,
    /// How far it reaches.
    #[schemars(range(min = 1, max = 60))]
    pub radius: f32,
    /// How far it throws them.
    #[schemars(range(min = 0, max = 60))]
    pub knockback: f32,
    /// How long they reel.
    #[schemars(range(min = 0, max = 20))]
    pub stun: f32,
}

/// The highest animal in her stack that can still grow does so at once.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Evolve {
    /// From one to the next.
    #[schemars(range(min = 0.1, max = 600))]
    pub recharge: f32,
}
