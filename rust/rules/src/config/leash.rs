//! `config/leash.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// Sigils, and how leashed animals keep up. Metres and seconds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LeashConfig {
    /// The animals that her stack holds, before any headliner is won.
    #[schemars(range(min = 1, max = 24))]
    pub(crate) slots: usize,
    /// The bars for which a beaten follower rests.
    #[schemars(range(min = 0.25, max = 64))]
    pub(crate) rest_bars: f32,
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
    /// Those posted at a soundsystem.
    pub(crate) residents: Residents,
    /// The quick way to one.
    pub(crate) gates: Gates,
    /// What makes leashed animals grow.
    pub(crate) berries: Berries,
}

/// Animals posted at a soundsystem live there.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Residents {
    /// How near to it they must be posted.
    #[schemars(range(min = 5, max = 60))]
    pub within: f32,
    /// How many it has room for. Another sends the longest there back to the dancing.
    #[schemars(range(min = 1, max = 12))]
    pub most: usize,
    /// How far from it they stand.
    #[schemars(range(min = 3, max = 30))]
    pub stand_off: f32,
    /// How many lend a witch their gifts.
    #[schemars(range(min = 0, max = 12))]
    pub lenders: usize,
    /// How near to her they must be.
    #[schemars(range(min = 5, max = 150))]
    pub lend_within: f32,
    /// The bars between the berries that each finds for itself.
    #[schemars(range(min = 1, max = 64))]
    pub meal_bars: u32,
}

/// Home, and any playing soundsystem with a resident, can be reached at once from the treetops.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Gates {
    /// She must be heading within this many degrees of one.
    #[schemars(range(min = 1, max = 90))]
    pub within: f32,
    /// One that the HUD points to counts as this many degrees nearer than another.
    #[schemars(range(min = 0, max = 90))]
    pub favour: f32,
    /// She must be at least this far from it.
    #[schemars(range(min = 10, max = 500))]
    pub beyond: f32,
    /// She arrives on the first bar line that is at least this many beats away.
    #[schemars(range(min = 0.5, max = 16))]
    pub lead: f32,
    /// She lands this far south of a soundsystem.
    #[schemars(range(min = 0, max = 30))]
    pub lands: f32,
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
