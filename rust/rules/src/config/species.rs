//! `config/species.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// One kind of animal. Metres and seconds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Species {
    /// What the player calls it.
    pub name: String,
    /// Its build.
    pub class: Class,
    /// Its body radius, before its level's size.
    #[schemars(range(min = 0.1, max = 3))]
    pub(crate) radius: f32,
    /// Its attack, from `attacks.json`.
    pub(crate) attack: String,
    /// Its speed in a fight.
    #[schemars(range(min = 1, max = 60))]
    pub(crate) speed: f32,
    /// How fast it changes speed.
    #[schemars(range(min = 1, max = 500))]
    pub(crate) acceleration: f32,
    /// Its speed toward a distant target.
    #[schemars(range(min = 1, max = 60))]
    pub(crate) sprint: f32,
    /// What it resists and what it fears.
    pub traits: Vec<Trait>,
}

/// A species' build, which scales its health and damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    /// Many and weak.
    Light,
    /// The yardstick.
    Medium,
    /// Few and mighty.
    Strong,
}

/// What decides who holds off whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trait {
    /// Hard to bite.
    Flier,
    /// Shrugs off what is thrown, but is easily bowled over.
    Armoured,
    /// Suffers from anything that covers an area.
    Swarm,
    /// Cannot be knocked back, and is barely slowed.
    Heavy,
    /// Sidesteps shots.
    Nimble,
    /// Untouchable underground.
    Burrower,
}

impl Species {
    /// Whether it has `wanted`.
    pub fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }
}
