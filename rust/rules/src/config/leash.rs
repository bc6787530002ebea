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
}
