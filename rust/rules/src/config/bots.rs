//! `config/bots.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// How the bots play. Metres, seconds and degrees.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct BotsConfig {
    /// The habits of a practised player, which the turtle shares.
    pub skilled: Skill,
    /// The habits of a beginner.
    pub novice: Skill,
}

/// One bot's habits.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Skill {
    /// How far it sees, as a player's screen does.
    #[schemars(range(min = 10, max = 60))]
    pub sight: f32,
    /// The time between its decisions.
    #[schemars(range(min = 0.02, max = 5))]
    pub thinking: f32,
    /// The share of the time that it is watching for blows.
    #[schemars(range(min = 0, max = 1))]
    pub attention: f32,
    /// It blinks this long before a blow.
    #[schemars(range(min = 0, max = 1))]
    pub blink_lead: f32,
    /// The most that its aim is off.
    #[schemars(range(min = 0, max = 90))]
    pub aim_error: f32,
    /// How far it keeps from the animal that it is courting.
    #[schemars(range(min = 3, max = 33))]
    pub courting_distance: f32,
    /// It rises for a journey longer than this.
    #[schemars(range(min = 20, max = 400))]
    pub fly_beyond: f32,
    /// With this many hits left it stays aloft to recover.
    #[schemars(range(min = 0, max = 12))]
    pub retreat_at: u8,
    /// It passes over an area whose wave is nearer than this.
    #[schemars(range(min = 0, max = 60))]
    pub too_late: f32,
    /// The weight of stack at which it posts some.
    #[schemars(range(min = 0.1, max = 100))]
    pub carries: f32,
    /// The weight that it keeps with it when it does.
    #[schemars(range(min = 0, max = 100))]
    pub keeps: f32,
    /// How long it spends on an area's berries.
    #[schemars(range(min = 0, max = 40))]
    pub feeding: f32,
    /// How far it goes to a siege, or for a guard.
    #[schemars(range(min = 0, max = 3000))]
    pub relieves_within: f32,
    /// How far it goes for a quest or a relic.
    #[schemars(range(min = 0, max = 3000))]
    pub quests_within: f32,
}
