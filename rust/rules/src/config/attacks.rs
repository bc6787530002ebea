//! `config/attacks.json`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One attack, as the young and as adults make it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct AttackByLevel {
    /// The young's.
    pub young: Attack,
    /// The adult's.
    pub adult: Attack,
}

/// One attack. Metres, seconds and degrees.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// How far it reaches past the attacker's body.
    #[schemars(range(min = 0.5, max = 100))]
    pub range: f32,
    /// The warning that it gives.
    #[schemars(range(min = 0.1, max = 5))]
    pub(crate) wind_up: f32,
    /// The time from one to the next. Damage grows with it.
    #[schemars(range(min = 0.2, max = 30))]
    pub(crate) cooldown: f32,
    /// Scales its damage.
    #[schemars(range(min = 0, max = 10))]
    pub(crate) factor: f32,
    /// How far it throws what it hits.
    #[schemars(range(min = 0, max = 40))]
    pub(crate) knockback: f32,
    /// How it slows what it hits.
    pub(crate) slow: Option<Slow>,
    /// How it gets there.
    pub delivery: Delivery,
}

/// A slow. A new one renews the old; they never stack.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Slow {
    /// The share of speed that is left.
    #[schemars(range(min = 0, max = 1))]
    pub factor: f32,
    /// How long it lasts.
    #[schemars(range(min = 0, max = 30))]
    pub seconds: f32,
}

/// How an attack reaches its target.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Delivery {
    /// A lunge, which hits the target if it comes within range.
    Melee {
        /// The lunge's length.
        #[schemars(range(min = 0, max = 40))]
        lunge: f32,
    },
    /// A straight shot, which hits the first foe in its way.
    Shot {
        /// Its speed.
        #[schemars(range(min = 1, max = 100))]
        speed: f32,
        /// Its size.
        #[schemars(range(min = 0.1, max = 5))]
        radius: f32,
    },
    /// A high throw, which hits every foe where it lands.
    Lob {
        /// The size of the splash.
        #[schemars(range(min = 0.5, max = 20))]
        radius: f32,
        /// Its time in the air.
        #[schemars(range(min = 0.1, max = 10))]
        flight: f32,
    },
    /// A ray that sweeps after the target, hitting every foe along it.
    Beam {
        /// Its width.
        #[schemars(range(min = 0.1, max = 10))]
        width: f32,
        /// How long it lasts.
        #[schemars(range(min = 0.1, max = 10))]
        seconds: f32,
        /// The time between its hits.
        #[schemars(range(min = 0.05, max = 2))]
        tick: f32,
        /// Degrees that it turns a second.
        #[schemars(range(min = 0, max = 360))]
        sweep: f32,
    },
    /// A burst that hits every foe round the attacker.
    Pulse {
        /// Its size.
        #[schemars(range(min = 0.5, max = 20))]
        radius: f32,
    },
}

impl Delivery {
    /// Its `kind` in the config.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Melee { .. } => "melee",
            Self::Shot { .. } => "shot",
            Self::Lob { .. } => "lob",
            Self::Beam { .. } => "beam",
            Self::Pulse { .. } => "pulse",
        }
    }
}
