//! `config/bots.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// How the bots play. Metres and seconds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct BotsConfig {
    /// The bot that stands for a practised player.
    pub skilled: Skill,
}

/// One bot's habits.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Skill {
    /// How far it sees on the ground, as a player's screen does.
    #[schemars(range(min = 10, max = 60))]
    pub sight: f32,
    /// How far it keeps from the animal that it is courting.
    #[schemars(range(min = 3, max = 33))]
    pub courting_distance: f32,
    /// It blinks this long before an attack is released.
    #[schemars(range(min = 0, max = 1))]
    pub blink_lead: f32,
    /// It rises for a journey longer than this.
    #[schemars(range(min = 20, max = 400))]
    pub fly_beyond: f32,
    /// With this many hits left it stays aloft to recover.
    #[schemars(range(min = 0, max = 12))]
    pub retreat_at: u8,
    /// It sets off to post its animals this long before a wave.
    #[schemars(range(min = 0, max = 60))]
    pub post_lead: f32,
}
