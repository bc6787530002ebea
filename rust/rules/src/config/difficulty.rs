//! `config/difficulty.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// Three presets, and the heats that stack on top of them.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DifficultyConfig {
    /// For a first night.
    pub(crate) gentle: Multipliers,
    /// The game as it is balanced.
    pub(crate) standard: Multipliers,
    /// For those who see dawn easily.
    pub(crate) fierce: Multipliers,
    /// The ladder, lowest first. A heat brings all those below it.
    pub heats: [HeatRung; 5],
}

/// One rung of the ladder of heats.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HeatRung {
    /// What the player calls it.
    #[schemars(extend("prose" = true))]
    pub name: String,
    /// What it does, in a line.
    #[schemars(extend("prose" = true))]
    pub text: String,
    /// What it multiplies.
    pub(crate) odds: Multipliers,
}

/// Multipliers on the rules. Any that is left out is 1.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Multipliers {
    /// The size of each area's first hostile group.
    #[schemars(range(min = 0.25, max = 2))]
    pub population: f32,
    /// How fast wild areas gain animals, and waves gain gatecrashers.
    #[schemars(range(min = 0.25, max = 2))]
    pub growth: f32,
    /// The time between waves.
    #[schemars(range(min = 0.25, max = 4))]
    pub wave_gap: f32,
    /// The health of soundsystems and speakers.
    #[schemars(range(min = 0.25, max = 4))]
    pub soundsystem_health: f32,
    /// The damage that the wild and the enraged deal.
    #[schemars(range(min = 0.25, max = 4))]
    pub hostile_damage: f32,
    /// The letters that win an animal or a headliner.
    #[schemars(range(min = 0.25, max = 4))]
    pub letters: f32,
    /// The letters that win a headliner, on top of that.
    #[schemars(range(min = 0.25, max = 4))]
    pub headliners: f32,
    /// The blows that open a heart. One from its counter still opens an ordinary animal's.
    #[schemars(range(min = 0.25, max = 4))]
    pub blows: f32,
    /// The time for one of her hits to return.
    #[schemars(range(min = 0.25, max = 4))]
    pub recovery: f32,
    /// How far she blinks.
    #[schemars(range(min = 0.25, max = 4))]
    pub blink_distance: f32,
    /// How many blinks she holds.
    #[schemars(range(min = 0.25, max = 4))]
    pub blink_charges: f32,
}

impl Default for Multipliers {
    fn default() -> Self {
        Self {
            population: 1.0,
            growth: 1.0,
            wave_gap: 1.0,
            soundsystem_health: 1.0,
            hostile_damage: 1.0,
            letters: 1.0,
            headliners: 1.0,
            blows: 1.0,
            recovery: 1.0,
            blink_distance: 1.0,
            blink_charges: 1.0,
        }
    }
}

impl Multipliers {
    /// Both at once.
    pub fn and(self, other: Self) -> Self {
        Self {
            population: self.population * other.population,
            growth: self.growth * other.growth,
            wave_gap: self.wave_gap * other.wave_gap,
            soundsystem_health: self.soundsystem_health * other.soundsystem_health,
            hostile_damage: self.hostile_damage * other.hostile_damage,
            letters: self.letters * other.letters,
            headliners: self.headliners * other.headliners,
            blows: self.blows * other.blows,
            recovery: self.recovery * other.recovery,
            blink_distance: self.blink_distance * other.blink_distance,
            blink_charges: self.blink_charges * other.blink_charges,
        }
    }
}
