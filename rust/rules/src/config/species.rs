//! `config/species.json`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::named::named;

/// One kind of animal. Metres and seconds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Species {
    /// What the player calls it.
    #[schemars(extend("prose" = true))]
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
    /// What its babies make of a witch.
    pub temper: Temper,
    /// How it moves in a fight, from `styles.json`.
    pub(crate) style: String,
    /// What its packs choose between. Name one twice to make it twice as likely.
    #[serde(default)]
    pub tactics: Vec<Tactic>,
    /// Its signature move, from `moves.json`.
    pub(crate) signature: Option<String>,
    /// How it chases a witch.
    #[serde(default)]
    pub(crate) pursuit: Pursuit,
    /// Whether it strolls faster than most.
    #[serde(default)]
    pub(crate) brisk: bool,
    /// The gift that it gives her while she carries it, and that its legend gives for good, from `buffs.json`.
    pub(crate) buff: Option<String>,
    /// How its legend attacks.
    #[serde(default)]
    pub legend: LegendWeapon,
}

named! {
    /// A species' build, which scales its health and damage.
    #[derive(JsonSchema)]
    pub enum Class is "build" {
        /// Many and weak.
        Light = "light",
        /// The yardstick.
        Medium = "medium",
        /// Few and mighty.
        Strong = "strong",
    }
}

named! {
    /// What decides who holds off whom.
    #[derive(JsonSchema)]
    pub enum Trait is "trait" {
        /// Hard to bite.
        Flier = "flier",
        /// Shrugs off what is thrown, but is easily bowled over.
        Armoured = "armoured",
        /// Suffers from anything that covers an area.
        Swarm = "swarm",
        /// Cannot be knocked back, and is barely slowed.
        Heavy = "heavy",
        /// Sidesteps shots.
        Nimble = "nimble",
        /// Untouchable underground.
        Burrower = "burrower",
    }
}

/// What a wild baby does when it notices a witch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Temper {
    /// Comes for a look.
    Curious,
    /// Keeps its distance.
    Shy,
}

/// How a pack goes about its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tactic {
    /// Evenly, all round.
    Surround,
    /// In two halves, from opposite sides.
    Pincer,
    /// From behind.
    Flank,
    /// In when ready, and out again.
    Dart,
    /// In a line, firing on the beat.
    Volley,
    /// In a jittery rush.
    Swarm,
}

/// How a species chases a witch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pursuit {
    /// Straight after her.
    #[default]
    Run,
    /// Building slowly to a speed that she cannot match.
    Gallop,
    /// Half of the pack runs to where she is going.
    CutOff,
}

named! {
    /// How a legend attacks.
    #[derive(Default, JsonSchema)]
    pub enum LegendWeapon is "weapon" {
        /// High throws.
        #[default]
        Lob = "lob",
        /// Long rays.
        Beam = "beam",
        /// A run across the country.
        Charge = "charge",
    }
}

impl Species {
    /// Whether it has `wanted`.
    pub fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }
}
