//! `classes.json`, `patrons.json` and `spells.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Effect, Words};
use crate::{Card, Id};

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Class {
    /// What it is called.
    pub name: Words,
    /// How it plays. It may quote its effects.
    pub text: Words,
    /// Its place in the list.
    pub order: u32,
    /// How it differs from the plain hero.
    pub effects: Vec<Effect>,
    /// Its ability, of `spells.json`.
    pub ability: Id,
    /// Whether the envoy offers it a patron.
    #[serde(default)]
    pub takes_pact: bool,
}

impl Class {
    pub fn card(&self, id: Id) -> Card {
        Card::of_effects(&self.name, &self.text, &self.effects)
            .of(id)
            .sprite(format!("portrait_{id}"))
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Patron {
    /// What it is called.
    pub name: Words,
    /// What the pact brings. It may quote its effects.
    pub text: Words,
    /// Its gift.
    pub effects: Vec<Effect>,
    /// Its spells, in the order that they unlock.
    #[schemars(length(min = 1, max = 9))]
    pub pact: Vec<Term>,
}

impl Patron {
    pub fn card(&self, id: Id) -> Card {
        Card::of_effects(&self.name, &self.text, &self.effects)
            .of(id)
            .sprite(format!("portrait_{id}"))
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Term {
    /// The level that unlocks it.
    pub level: u32,
    /// The spell, of `spells.json`.
    pub spell: Id,
    /// Its toll, in words. It may quote the effects.
    pub text: Words,
    /// What unlocking it costs for good.
    pub toll: Vec<Effect>,
}

/// An ability or a spell. Its power is the HP paid for it.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Spell {
    /// What it is called.
    pub name: Words,
    /// What it does. It may quote its cost, its range, and then its acts' numbers.
    pub text: Words,
    /// Its sprite, less `icon_`.
    pub icon: Id,
    /// The percent of max HP that it costs.
    #[schemars(range(min = 0, max = 99))]
    pub cost: f64,
    /// Turns before the next.
    #[schemars(range(max = 1000))]
    pub cooldown: u32,
    /// Whom it is cast on. With nobody there, it is refused.
    pub aim: Aim,
    /// How far it reaches, if there is a limit.
    #[schemars(range(min = 1, max = 40))]
    pub range: Option<i32>,
    /// What it does, in order.
    #[schemars(length(min = 1))]
    pub acts: Vec<Act>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aim {
    /// It needs no target.
    Caster,
    /// The nearest monster in view along a clear line.
    Nearest,
    /// Every monster in view.
    Visible,
    /// Every monster above the hero in the same column.
    Column,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Act {
    /// Deals damage by the HP paid.
    Blast {
        /// Times the HP paid.
        #[schemars(range(min = 0, max = 100))]
        power: f64,
        /// The percent of it that heals the caster. With this, a kill also refunds the cost.
        #[schemars(range(min = 0, max = 100))]
        drain: Option<f64>,
        /// It kills outright what is at or under this percent of max HP.
        #[schemars(range(min = 0, max = 100))]
        reaps_under: Option<f64>,
    },
    /// Deals damage by attack.
    Pierce {
        /// Times attack.
        #[schemars(range(min = 0, max = 100))]
        power: f64,
    },
    /// Stuns.
    Stun {
        /// The percent chance, for each target.
        #[schemars(range(min = 0, max = 100))]
        chance: f64,
        /// For how long.
        #[schemars(range(min = 1, max = 100))]
        turns: u32,
    },
    /// Poisons.
    Blight {
        /// Times the HP paid, each turn.
        #[schemars(range(min = 0, max = 100))]
        power: f64,
        /// For how long.
        #[schemars(range(min = 1, max = 100))]
        turns: u32,
    },
    /// Drags towards the caster, and stuns those that moved.
    Pull {
        /// How far.
        #[schemars(range(min = 1, max = 40))]
        steps: u32,
        /// For how long they are stunned.
        #[schemars(range(max = 100))]
        turns: u32,
    },
    /// Makes monsters stand idle.
    Veil {
        /// For how long.
        #[schemars(range(min = 1, max = 100))]
        turns: u32,
    },
    /// Sends the caster to any free floor.
    Blink,
    /// Turns bare floor in view sacred.
    Hallow,
    /// Changes stats for a time.
    Boost {
        /// How.
        effects: Vec<Effect>,
        /// For how long.
        #[schemars(range(min = 1, max = 1000))]
        turns: u32,
    },
}

impl Act {
    fn numbers(&self) -> Vec<f64> {
        match *self {
            Self::Blast {
                power,
                drain,
                reaps_under,
            } => [power]
                .into_iter()
                .chain(drain)
                .chain(reaps_under)
                .collect(),
            Self::Pierce { power } => vec![power],
            Self::Stun { chance, turns } => vec![chance, turns.into()],
            Self::Blight { power, turns } => vec![power, turns.into()],
            Self::Pull { steps, turns } => vec![steps.into(), turns.into()],
            Self::Veil { turns } => vec![turns.into()],
            Self::Blink | Self::Hallow => Vec::new(),
            Self::Boost { ref effects, turns } => {
                [Effect::numbers(effects), vec![turns.into()]].concat()
            }
        }
    }
}

impl Spell {
    pub(super) fn numbers(&self) -> Vec<f64> {
        let own = [self.cost].into_iter().chain(self.range.map(f64::from));
        own.chain(self.acts.iter().flat_map(Act::numbers)).collect()
    }

    pub fn card(&self, id: Id) -> Card {
        Card::new(self.name.say(), self.text.quoting(&self.numbers()))
            .of(id)
            .icon(self.icon)
    }

    /// The effects that it leaves for a time.
    pub fn boosts(&self) -> impl Iterator<Item = &[Effect]> {
        self.acts.iter().filter_map(|act| match act {
            Act::Boost { effects, .. } => Some(&effects[..]),
            _ => None,
        })
    }
}

impl Term {
    pub fn toll_text(&self) -> crate::Text {
        self.text.quoting(&Effect::numbers(&self.toll))
    }
}
