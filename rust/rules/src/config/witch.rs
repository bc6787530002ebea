//! `config/witch.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// How the witch flies and what hurts her. Metres, seconds and degrees.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WitchConfig {
    /// Flight among the trees.
    pub ground: Ground,
    /// Flight above them.
    pub treetops: Treetops,
    /// Her dodge.
    pub blink: Blink,
    /// Blows and recovery.
    pub health: Health,
    /// What follows her last hit.
    pub knockout: Knockout,
    /// How long she takes to float down from her decks.
    #[schemars(range(min = 0.05, max = 5))]
    pub step_down: f32,
    /// Lying back on the beach.
    pub(crate) stargazing: Stargazing,
    /// The most that buffs can do.
    pub(crate) caps: Caps,
}

/// Flight among the trees.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ground {
    /// Her top speed.
    #[schemars(range(min = 1, max = 80))]
    pub speed: f32,
    /// How fast she answers the stick, per second.
    #[schemars(range(min = 1, max = 60))]
    pub(crate) response: f32,
    /// Her speed while throwing, as a share.
    #[schemars(range(min = 0, max = 1))]
    pub(crate) throwing_speed: f32,
    /// Her height.
    #[schemars(range(min = 0, max = 5))]
    pub hover: f32,
    /// The size of her body, to what attacks her.
    #[schemars(range(min = 0.1, max = 3))]
    pub(crate) radius: f32,
}

/// Flight above the trees.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Treetops {
    /// Her cruising speed.
    #[schemars(range(min = 1, max = 200))]
    pub speed: f32,
    /// How fast she gathers speed, per second.
    #[schemars(range(min = 1, max = 60))]
    pub(crate) response: f32,
    /// How long she takes to come to rest.
    #[schemars(range(min = 0.05, max = 5))]
    pub(crate) glide: f32,
    /// Her height.
    #[schemars(range(min = 5, max = 60))]
    pub height: f32,
    /// How long rising takes.
    #[schemars(range(min = 0.05, max = 5))]
    pub rise: f32,
    /// How long landing takes.
    #[schemars(range(min = 0.05, max = 5))]
    pub land: f32,
    /// How long after landing before she may rise.
    #[schemars(range(min = 0, max = 20))]
    pub(crate) grounded: f32,
    /// Degrees a second: when slow, at cruise and at full boost.
    #[schemars(inner(range(min = 10, max = 2000)))]
    pub(crate) turning: [f32; 3],
    /// Below this share of cruise she counts as slow.
    #[schemars(range(min = 0, max = 0.9))]
    pub(crate) slow_share: f32,
    /// The reward for holding a heading.
    pub(crate) boost: Boost,
}

/// The reward for holding a heading.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Boost {
    /// Her speed at full boost, against cruise.
    #[schemars(range(min = 1.01, max = 4))]
    pub factor: f32,
    /// How long it takes to build.
    #[schemars(range(min = 0.1, max = 20))]
    pub build: f32,
    /// It builds while the stick is within this angle of her heading.
    #[schemars(range(min = 1, max = 180))]
    pub within: f32,
    /// It drains when the stick is beyond this angle.
    #[schemars(range(min = 1, max = 180))]
    pub drain_angle: f32,
    /// How much of it drains a second.
    #[schemars(range(min = 0.1, max = 20))]
    pub drain: f32,
}

/// A short teleport, on the ground only.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Blink {
    /// How far it goes.
    #[schemars(range(min = 1, max = 40))]
    pub(crate) distance: f32,
    /// How many she can hold.
    #[schemars(range(min = 1, max = 5))]
    pub charges: u8,
    /// How long one takes to return.
    #[schemars(range(min = 0.05, max = 20))]
    pub recharge: f32,
    /// A press this early still fires.
    #[schemars(range(min = 0, max = 1))]
    pub(crate) buffer: f32,
    /// How long nothing can hit her.
    #[schemars(range(min = 0, max = 2))]
    pub(crate) untouchable: f32,
    /// It stops this far short of a trunk.
    #[schemars(range(min = 0, max = 3))]
    pub(crate) trunk_clearance: f32,
    /// It stops this far short of a soundsystem's edge.
    #[schemars(range(min = 0, max = 5))]
    pub(crate) soundsystem_clearance: f32,
    /// The least time between two.
    #[schemars(range(min = 0, max = 2))]
    pub(crate) apart: f32,
    /// How long the speed that a buff gives a blink lasts.
    #[schemars(range(min = 0, max = 20))]
    pub(crate) momentum: f32,
    /// It stops this far short of a rock or other prop.
    #[schemars(range(min = 0, max = 5))]
    pub(crate) prop_clearance: f32,
}

/// Any blow costs one hit.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Health {
    /// How many knock her out.
    #[schemars(range(min = 1, max = 12))]
    pub hits: u8,
    /// How long nothing can hit her after a blow.
    #[schemars(range(min = 0, max = 5))]
    pub(crate) grace: f32,
    /// One hit returns after this long unhurt.
    #[schemars(range(min = 1, max = 600))]
    pub(crate) recovery: f32,
    /// How far any blow throws her.
    #[schemars(range(min = 0, max = 20))]
    pub(crate) thrown: f32,
    /// Further, for each metre of the blow's knockback.
    #[schemars(range(min = 0, max = 3))]
    pub(crate) thrown_per_knockback: f32,
    /// The furthest that she is thrown.
    #[schemars(range(min = 0, max = 40))]
    pub(crate) thrown_at_most: f32,
    /// How long any blow takes her controls.
    #[schemars(range(min = 0, max = 3))]
    pub(crate) stagger: f32,
    /// Longer, for each further metre that she is thrown.
    #[schemars(range(min = 0, max = 1))]
    pub(crate) stagger_per_metre: f32,
    /// The longest stagger.
    #[schemars(range(min = 0, max = 5))]
    pub(crate) stagger_at_most: f32,
    /// How long after a stagger before the next.
    #[schemars(range(min = 0, max = 10))]
    pub(crate) steadied: f32,
    /// The least that a charge throws her.
    #[schemars(range(min = 0, max = 40))]
    pub(crate) thrown_by_charge: f32,
}

/// She drops her hat and her relics, loses her hype, and is sent back to her decks.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Knockout {
    /// How long she is out.
    #[schemars(range(min = 0.5, max = 30))]
    pub seconds: f32,
    /// The last part of that, which she spends at the decks.
    #[schemars(range(min = 0, max = 10))]
    pub teleport: f32,
    /// How near she must be to pick up her hat.
    #[schemars(range(min = 1, max = 20))]
    pub(crate) hat_reach: f32,
}

/// Lying back on the beach.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stargazing {
    /// How long she must keep still.
    #[schemars(range(min = 0.1, max = 60))]
    pub after: f32,
    /// A guest this near joins her.
    #[schemars(range(min = 0, max = 100))]
    pub company: f32,
}

/// The most that buffs can do.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Caps {
    /// The least time between throws.
    #[schemars(range(min = 0.05, max = 5))]
    pub throw_gap: f32,
    /// A letter's speed.
    #[schemars(range(min = 5, max = 200))]
    pub letter_speed: f32,
    /// Its range.
    #[schemars(range(min = 5, max = 200))]
    pub letter_range: f32,
    /// Its size.
    #[schemars(range(min = 0.1, max = 8))]
    pub letter_radius: f32,
    /// A blink's length.
    #[schemars(range(min = 1, max = 80))]
    pub blink_distance: f32,
    /// Her speed among the trees.
    #[schemars(range(min = 1, max = 100))]
    pub ground_speed: f32,
    /// Her cruising speed above them.
    #[schemars(range(min = 1, max = 300))]
    pub treetop_speed: f32,
}
