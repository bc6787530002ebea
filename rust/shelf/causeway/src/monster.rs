//! A monster on the board.

use serde::{Deserialize, Serialize};

use crate::{Cell, Id};

/// A living monster or boss.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Monster {
    /// Tells it from every other of the run.
    pub id: u32,
    /// Its row of the table of monsters, or of bosses.
    pub kind: Id,
    /// How much it matters.
    pub rank: Rank,
    /// Where it stands.
    pub cell: Cell,
    /// Its health.
    pub hp: i32,
    /// Its health when whole.
    pub max_hp: i32,
    /// What a normal blow of its deals.
    pub attack: i32,
    /// Its combat level, from 1, which chooses its die.
    pub level: u32,
    /// What ails it.
    pub statuses: Statuses,
    /// The person whose name and face it has, as the gambler does after a match.
    pub guise: Option<Id>,
}

/// How much a monster matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    /// One of many.
    Common,
    /// Stronger than its kind.
    Elite,
    /// The boss of an ambush or a duel.
    Boss,
    /// Bres, who alone crosses void.
    Final,
}

/// What ails the hero or a monster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statuses {
    /// Its poison, if it has any.
    pub poison: Option<Poison>,
    /// How many actions it has yet to lose.
    pub stun: u32,
}

/// Damage each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Poison {
    /// The damage, before armour.
    #[schemars(range(min = 1, max = 1000))]
    pub power: i32,
    /// For how many turns.
    #[schemars(range(min = 1, max = 100))]
    pub turns: u32,
}

impl Monster {
    /// Whether it is a boss, Bres included.
    pub fn is_boss(&self) -> bool {
        self.rank >= Rank::Boss
    }

    /// The name of its sprite.
    pub fn sprite(&self) -> String {
        match self.guise {
            Some(person) => format!("person_{person}"),
            None if self.is_boss() => format!("boss_{}", self.kind),
            None => format!("monster_{}", self.kind),
        }
    }
}

impl Statuses {
    /// Neither status stacks: a second dose leaves whichever is worse.
    pub(crate) fn stun_for(&mut self, turns: u32) {
        self.stun = self.stun.max(turns);
    }

    pub(crate) fn poison_with(&mut self, dose: Poison) {
        let old = self.poison.unwrap_or(dose);
        self.poison = Some(Poison {
            power: old.power.max(dose.power),
            turns: old.turns.max(dose.turns),
        });
    }

    /// Whether the next action is lost, which uses up one of the stun.
    pub(crate) fn loses_action(&mut self) -> bool {
        let is_stunned = self.stun > 0;
        self.stun = self.stun.saturating_sub(1);
        is_stunned
    }
}
