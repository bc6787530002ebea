//! `config/coven.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// The rules with several witches. None changes a solo night. Metres and seconds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CovenConfig {
    /// How long a witch may be away before she is gone, and her stack is posted.
    #[schemars(range(min = 1, max = 600))]
    pub away: f32,
    /// Joining a night that has begun.
    pub(crate) arrival: Arrival,
    /// Bringing a friend round with a letter.
    pub revival: Revival,
    /// How much further a drop reaches for each other that is called for the same bar line.
    #[schemars(range(min = 0, max = 40))]
    pub(crate) merged_drop: f32,
    /// The share by which the night grows for each witch who is present, after the first.
    pub(crate) per_friend: PerFriend,
}

/// She appears beside a friend.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Arrival {
    /// How far from her.
    #[schemars(range(min = 0, max = 30))]
    pub beside: f32,
    /// How long nothing can hit her.
    #[schemars(range(min = 0, max = 10))]
    pub grace: f32,
}

/// A friend's letter revives her where she lies.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Revival {
    /// How much longer than usual she lies, while a friend is up who could come.
    #[schemars(range(min = 0, max = 60))]
    pub wait: f32,
    /// The hits that she gets up with.
    #[schemars(range(min = 1, max = 12))]
    pub(crate) hits: u8,
    /// How near the letter must pass.
    #[schemars(range(min = 0.1, max = 10))]
    pub reach: f32,
    /// How long nothing can hit her afterwards.
    #[schemars(range(min = 0, max = 10))]
    pub(crate) grace: f32,
}

/// What grows with the coven.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PerFriend {
    /// The animals that wild areas gain at each wave, and the marchers that set out.
    #[schemars(range(min = 0, max = 4))]
    pub growth: f32,
    /// The gatecrashers of each wave, and of each round of the finale.
    #[schemars(range(min = 0, max = 4))]
    pub gatecrashers: f32,
    /// The letters that win a headliner.
    #[schemars(range(min = 0, max = 4))]
    pub letters: f32,
}
