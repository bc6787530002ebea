//! `config/leash.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// Sigils, and how leashed animals keep up. Metres and seconds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LeashConfig {
    /// How far a follower strays before it catches up.
    #[schemars(range(min = 2, max = 30))]
    pub length: f32,
    /// How far from her the nearest follower likes to stand.
    #[schemars(range(min = 0, max = 20))]
    pub(crate) clear_of_her: f32,
    /// The ground that each follower takes, in square metres.
    #[schemars(range(min = 0, max = 100))]
    pub(crate) follower_room: f32,
    /// How near she must be to a happy animal's rune.
    #[schemars(range(min = 1, max = 20))]
    pub(crate) rune_reach: f32,
    /// A happy animal this near trots to her.
    #[schemars(range(min = 0, max = 30))]
    pub(crate) rune_call: f32,
    /// At this speed.
    #[schemars(range(min = 0, max = 10))]
    pub(crate) rune_trot: f32,
    /// How near she must be to a placed sigil.
    #[schemars(range(min = 1, max = 20))]
    pub(crate) sigil_reach: f32,
    /// The least distance between placed sigils.
    #[schemars(range(min = 0, max = 20))]
    pub(crate) sigil_spacing: f32,
    /// A posted animal fights within this distance of its sigil.
    #[schemars(range(min = 5, max = 120))]
    pub guard_radius: f32,
    /// An animal joins the fight this near to her or its sigil, and drops out this far.
    #[schemars(inner(range(min = 10, max = 300)))]
    pub(crate) posse: [f32; 2],
    /// It never drops out this soon after combat.
    #[schemars(range(min = 0, max = 30))]
    pub(crate) posse_holds: f32,
    /// A traveller's speed, against its fight speed.
    #[schemars(range(min = 0.1, max = 10))]
    pub(crate) travel_speed: f32,
    /// No traveller is slower than this.
    #[schemars(range(min = 0, max = 60))]
    pub(crate) slowest_traveller: f32,
    /// A traveller keeps this far from the runestones on its way.
    #[schemars(range(min = 0, max = 70))]
    pub(crate) route_clearance: f32,
    /// It plans again when its goal has moved this far.
    #[schemars(range(min = 1, max = 100))]
    pub(crate) replan: f32,
    /// How a tall stack drags at her.
    pub(crate) load: Load,
    /// What makes leashed animals grow.
    pub(crate) berries: Berries,
}

/// The load is the sum of weight times tension, less what she carries free.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Load {
    /// Tension starts at this share of the leash, and is full a leash further.
    #[schemars(range(min = 0, max = 2))]
    pub taut_from: f32,
    /// What she carries free: on the ground, and aloft.
    #[schemars(inner(range(min = 0, max = 100)))]
    pub free: [f32; 2],
    /// Her speed away from the pull is divided by 1 plus this for each unit of load.
    #[schemars(range(min = 0, max = 5))]
    pub drag: f32,
    /// Rising takes this share longer for each unit.
    #[schemars(range(min = 0, max = 5))]
    pub rise: f32,
    /// The fastest that she is pulled, against her top speed.
    #[schemars(range(min = 0, max = 0.5))]
    pub drift: f32,
    /// The share of her height that she loses a second for each unit.
    #[schemars(range(min = 0, max = 1))]
    pub sink: f32,
    /// The fastest that she sinks, and how fast she recovers.
    #[schemars(range(min = 0.01, max = 1))]
    pub sink_at_most: f32,
    /// The most height that she loses.
    #[schemars(range(min = 0, max = 0.5))]
    pub sag: f32,
    /// With this load, she lands if she stops.
    #[schemars(range(min = 0.1, max = 100))]
    pub hover_limit: f32,
    /// With this load she cannot stay aloft at all.
    #[schemars(range(min = 0.1, max = 100))]
    pub grounds: f32,
}

/// Berries grow on bushes, in patches. An eaten one regrows on another bush of its area.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Berries {
    /// The fewest and most berries in an area.
    #[schemars(inner(range(min = 0, max = 64)))]
    pub ripe: [u32; 2],
    /// Patches in an area.
    #[schemars(range(min = 0, max = 8))]
    pub patches: u32,
    /// The fewest and most bushes in a patch.
    #[schemars(inner(range(min = 1, max = 8)))]
    pub bushes: [u32; 2],
    /// A patch's size.
    #[schemars(range(min = 0.5, max = 20))]
    pub patch_radius: f32,
    /// How near to and far from the runestone patches lie.
    #[schemars(inner(range(min = 5, max = 150)))]
    pub from_stone: [f32; 2],
    /// An animal eats what is this near to it or to its sigil.
    #[schemars(range(min = 0.5, max = 20))]
    pub reach: f32,
    /// How long a berry takes.
    #[schemars(range(min = 0.02, max = 10))]
    pub eating: f32,
    /// The fighting value that one berry is worth.
    #[schemars(range(min = 0.1, max = 100))]
    pub value: f32,
}
