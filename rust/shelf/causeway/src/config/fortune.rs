//! Fortunes, which befall once, and amounts that grow with depth.

use schemars::JsonSchema;
use serde::Deserialize;

use super::round_down;
use crate::Poison;

/// A number that grows with depth.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct Growth {
    /// Before any growth.
    #[schemars(range(min = 0, max = 100_000))]
    pub base: f64,
    /// Added for each floor.
    #[serde(default)]
    #[schemars(range(min = 0, max = 10_000))]
    pub per_floor: f64,
    /// It grows on the first floor counted, and then only once in this many.
    #[schemars(range(min = 1, max = 100))]
    pub every: Option<u32>,
}

impl Growth {
    pub fn flat(amount: u32) -> Self {
        Self {
            base: amount.into(),
            per_floor: 0.0,
            every: None,
        }
    }

    pub fn after(&self, floors: u32) -> f64 {
        self.base + self.per_floor * f64::from(floors.div_ceil(self.every.unwrap_or(1)))
    }

    pub fn whole(&self, floors: u32) -> u32 {
        round_down(self.after(floors)).unsigned_abs()
    }
}

/// Something that befalls the hero once.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Fortune {
    /// Heals a set amount.
    Heal {
        /// How much.
        #[schemars(range(min = 1, max = 100_000))]
        hp: i32,
    },
    /// Heals a share of max HP.
    Restore {
        /// The share.
        #[schemars(range(min = 1, max = 100))]
        percent: f64,
    },
    /// Hurts.
    Hurt {
        /// How much.
        #[schemars(range(min = 1, max = 100_000))]
        hp: i32,
        /// Whether it may kill.
        is_fatal: bool,
    },
    /// Pays gold.
    Gold {
        /// How much.
        amount: Growth,
    },
    /// Pays XP, with no factors.
    Xp {
        /// How much.
        amount: Growth,
    },
    /// Gives a random boon.
    Boon {
        /// The tiers that it is drawn from.
        #[schemars(length(min = 1, max = 3), inner(range(min = 1, max = 3)))]
        tiers: Vec<u8>,
        /// From this floor, each is one higher.
        deeper_from: Option<u32>,
    },
    /// Ends poison and stun.
    Cure,
    /// Poisons.
    Poison {
        /// How badly.
        poison: Poison,
    },
    /// Gives a ward until the end of the next floor played, unless one is held.
    Ward,
    /// Brings one of two fortunes.
    Gamble {
        /// The percent chance of the first.
        #[schemars(range(min = 0, max = 100))]
        chance: f64,
        /// The first.
        win: Box<Fortune>,
        /// The second.
        lose: Box<Fortune>,
    },
}

impl Fortune {
    /// What its text may quote on a floor.
    pub fn numbers(&self, floor: u32) -> Vec<f64> {
        match self {
            Self::Heal { hp } | Self::Hurt { hp, .. } => vec![f64::from(*hp)],
            Self::Restore { percent } => vec![*percent],
            Self::Gold { amount } | Self::Xp { amount } => vec![amount.whole(floor).into()],
            Self::Poison { poison } => vec![poison.power.into(), poison.turns.into()],
            Self::Gamble { chance, win, lose } => {
                [vec![*chance], win.numbers(floor), lose.numbers(floor)].concat()
            }
            Self::Boon { .. } | Self::Cure | Self::Ward => Vec::new(),
        }
    }
}
