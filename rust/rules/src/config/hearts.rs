//! `config/hearts.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::named::named;
use crate::{Class, Config, Delivery, Level, SpeciesId, Trait};

/// How the enraged are opened, and what winning one does.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HeartsConfig {
    /// What the first letter in a beat counts for on a closed heart, which takes no others.
    #[schemars(range(min = 0, max = 1))]
    pub(crate) closed: f32,
    /// The blows from her animals that open one. A blow from its counter opens it at once.
    #[schemars(range(min = 1, max = 100))]
    pub(crate) blows: u32,
    /// The bars that it then stays open.
    #[schemars(range(min = 0.25, max = 32))]
    pub(crate) open_bars: f32,
    /// The share of their damage that her followers do to the enraged.
    #[schemars(range(min = 0, max = 2))]
    pub(crate) followers_damage: f32,
    /// The share of their damage that the enraged do to her followers and to residents.
    #[schemars(range(min = 0, max = 2))]
    pub(crate) hurt: f32,
    /// The share that the happy do to the enraged. Their blows open nothing.
    #[schemars(range(min = 0, max = 2))]
    pub(crate) happy_damage: f32,
    /// The share of its health that a soundsystem regains for each that she wins near it.
    #[schemars(range(min = 0, max = 1))]
    pub(crate) mends: f32,
    /// The seconds for which one that she has won dances away, before it is gone.
    #[schemars(range(min = 0.1, max = 20))]
    pub(crate) dances_off: f32,
    /// A pointer leads her to an animal that is left to win within this many metres.
    #[schemars(range(min = 0, max = 200))]
    pub(crate) stragglers_within: f32,
    /// Who counters each trait. A species goes by its first.
    pub(crate) by_trait: TraitCounters,
    /// Who counters a species that has no trait.
    pub(crate) by_build: BuildCounters,
}

/// Who counters each trait.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct TraitCounters {
    /// Who counters fliers.
    pub flier: Role,
    /// Who counters the armoured.
    pub armoured: Role,
    /// Who counters swarms.
    pub swarm: Role,
    /// Who counters the heavy.
    pub heavy: Role,
    /// Who counters the nimble.
    pub nimble: Role,
    /// Who counters burrowers.
    pub burrower: Role,
}

/// Who counters each build.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct BuildCounters {
    /// Who counters the light.
    pub light: Role,
    /// Who counters the medium.
    pub medium: Role,
    /// Who counters the strong.
    pub strong: Role,
}

named! {
    /// How an animal fights, which decides whose hearts it opens with one blow.
    #[derive(JsonSchema)]
    pub enum Role is "role" {
        /// It lunges.
        Biter = "biter",
        /// It shoots at one foe.
        Shooter = "shooter",
        /// It lobs, beams or bursts, and hits all in an area.
        Blaster = "blaster",
    }
}

impl Config {
    /// How a species fights when it is grown up.
    pub fn role(&self, species: SpeciesId) -> Role {
        match self.delivery(species, Level::Adult) {
            Delivery::Melee { .. } => Role::Biter,
            Delivery::Shot { .. } => Role::Shooter,
            Delivery::Lob { .. } | Delivery::Beam { .. } | Delivery::Pulse { .. } => Role::Blaster,
        }
    }

    /// Who counters a species.
    pub fn weakness(&self, species: SpeciesId) -> Role {
        let (traits, builds) = (&self.hearts.by_trait, &self.hearts.by_build);
        let species = self.species(species);
        match (species.traits.first(), species.class) {
            (Some(Trait::Flier), _) => traits.flier,
            (Some(Trait::Armoured), _) => traits.armoured,
            (Some(Trait::Swarm), _) => traits.swarm,
            (Some(Trait::Heavy), _) => traits.heavy,
            (Some(Trait::Nimble), _) => traits.nimble,
            (Some(Trait::Burrower), _) => traits.burrower,
            (None, Class::Light) => builds.light,
            (None, Class::Medium) => builds.medium,
            (None, Class::Strong) => builds.strong,
        }
    }

    /// Whether a blow from `one` opens the heart of `other`. No animal fights its own kind.
    pub fn counters(&self, one: SpeciesId, other: SpeciesId) -> bool {
        one != other && self.role(one) == self.weakness(other)
    }
}
