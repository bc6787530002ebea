//! `monsters.json`, `bosses.json` and `duel.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::board::Area;
use super::{Fortune, Growth, Line, Lore, Table, Words};
use crate::{Cell, Id, Poison};

/// Monsters. A chance is in percent.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Monsters {
    /// Each kind. Its growth counts the floors after the first.
    pub kinds: Table<Kind>,
    /// The kinds that a pick by depth is made from, shallowest first.
    #[schemars(length(min = 1))]
    pub by_depth: Vec<Id>,
    /// How many of those it has to pick from at first.
    #[schemars(range(min = 1, max = 100))]
    pub first_depth_kinds: u32,
    /// It has one more for each so many floors.
    #[schemars(range(min = 1, max = 100))]
    pub floors_per_kind: u32,
    /// What sets an elite apart.
    pub elite: Elite,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Kind {
    /// What it is called.
    pub name: Words,
    /// How it fights, in words.
    pub text: Words,
    /// How often it rides a piece.
    #[schemars(range(max = 1000))]
    pub weight: u32,
    /// Its combat level.
    #[schemars(range(min = 1, max = 20))]
    pub level: u32,
    /// Its health.
    pub hp: Growth,
    /// Its attack.
    pub attack: Growth,
    /// What its death pays.
    #[schemars(range(max = 100_000))]
    pub xp: u32,
    /// The distance from which it comes for the hero.
    #[schemars(range(min = 0, max = 40))]
    pub chases_within: i32,
    /// How it fights.
    pub behaviour: Behaviour,
    /// What its hits may leave.
    pub venom: Option<Venom>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(tag = "is", rename_all = "snake_case")]
pub(crate) enum Behaviour {
    /// Strikes what is beside it.
    Melee,
    /// Shoots along a clear line.
    Ranged {
        /// How far.
        #[schemars(range(min = 1, max = 40))]
        range: i32,
        /// With no shot, it backs away from a hero this near.
        #[schemars(range(min = 0, max = 40))]
        backs_off_within: i32,
    },
    /// Heals a hurt monster beside it, before anything else.
    Healer {
        /// The share of that one's max HP.
        #[schemars(range(min = 1, max = 100))]
        percent: f64,
    },
    /// Strikes more often when hurt.
    Berserker {
        /// Under this share of its max HP.
        #[schemars(range(min = 1, max = 100))]
        under_percent: f64,
        /// How often.
        #[schemars(range(min = 1, max = 10))]
        blows: u32,
    },
    /// Takes several steps in a turn.
    Swift {
        /// How many.
        #[schemars(range(min = 1, max = 10))]
        steps: u32,
    },
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct Venom {
    /// The chance that a hit leaves it. A crit always does.
    #[schemars(range(min = 0, max = 100))]
    pub chance: f64,
    /// The poison.
    pub poison: Poison,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Elite {
    /// A factor on health.
    #[schemars(range(min = 0.1, max = 100))]
    pub hp: f64,
    /// A factor on attack.
    #[schemars(range(min = 0.1, max = 100))]
    pub attack: f64,
    /// Added to the combat level.
    #[schemars(range(max = 20))]
    pub levels: u32,
}

/// Bosses, and the finale. A chance is in percent.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Bosses {
    /// Each floor whose number is a multiple of this has one.
    #[schemars(range(min = 2, max = 10_000))]
    pub every: u32,
    /// The order in which they come, round and round.
    #[schemars(length(min = 1))]
    pub order: Vec<Id>,
    /// Each of them.
    pub kinds: Table<Boss>,
    /// Health, before a boss's own factor.
    pub hp: Growth,
    /// Attack, before a boss's own factor.
    pub attack: Growth,
    /// Their combat level.
    #[schemars(range(min = 1, max = 20))]
    pub level: u32,
    /// The distance from which they come for the hero.
    #[schemars(range(min = 0, max = 40))]
    pub chases_within: i32,
    /// The chance that the floor is a duel, and not an ambush.
    #[schemars(range(min = 0, max = 100))]
    pub duel_chance: f64,
    /// An ambush is sprung once this percent of all cells is floor.
    #[schemars(range(min = 0, max = 100))]
    pub ambush_fill: u32,
    /// What happens when the stone reaches the top.
    pub finale: Finale,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Boss {
    /// Its entry in the codex.
    pub lore: Lore,
    /// What is told as it appears.
    pub arrival: Line,
    /// A factor on health.
    #[schemars(range(min = 0.1, max = 100))]
    pub hp: f64,
    /// A factor on attack.
    #[schemars(range(min = 0.1, max = 100))]
    pub attack: f64,
    /// What its death pays.
    #[schemars(range(max = 100_000))]
    pub xp: u32,
    /// What it does in an ambush.
    pub special: Option<Special>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(tag = "is", rename_all = "snake_case")]
pub(crate) enum Special {
    /// Leaves monsters as it dies.
    Shatters {
        /// Their kind.
        into: Id,
        /// How many.
        #[schemars(range(min = 1, max = 20))]
        count: usize,
    },
    /// At half health, throws the piece upwards.
    Throws {
        /// How far.
        #[schemars(range(min = 1, max = 25))]
        rows: i32,
    },
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Finale {
    /// The last boss's id.
    pub boss: Id,
    /// His entry in the codex.
    pub lore: Lore,
    /// What is told as he appears.
    pub arrival: Line,
    /// Where he does.
    pub cell: Cell,
    /// His health.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub hp: f64,
    /// His attack.
    #[schemars(range(min = 1, max = 100_000))]
    pub attack: f64,
    /// His combat level.
    #[schemars(range(min = 1, max = 20))]
    pub level: u32,
    /// What his death pays.
    #[schemars(range(max = 100_000))]
    pub xp: u32,
    /// The most monsters that come with him.
    #[schemars(range(max = 20))]
    pub escorts: usize,
    /// They stand within this many columns of him.
    #[schemars(range(min = 0, max = 10))]
    pub escort_columns: i32,
    /// The most that appear beside him at half health.
    #[schemars(range(max = 8))]
    pub reinforcements: usize,
    /// The hero is told of him, once, when the stack reaches this row.
    #[schemars(range(min = 0, max = 24))]
    pub hint_row: i32,
}

impl Bosses {
    /// The entry of any boss, the last included.
    pub fn lore(&self, id: Id) -> Option<&Lore> {
        let last = (id == self.finale.boss).then_some(&self.finale.lore);
        last.or_else(|| Some(&self.kinds.get(&id)?.lore))
    }

    /// The boss of a floor that has one.
    pub fn of_floor(&self, floor: u32) -> Option<Id> {
        let turn = (floor / self.every).checked_sub(1)? as usize;
        let has_one = floor.is_multiple_of(self.every);
        has_one.then(|| self.order[turn % self.order.len()])
    }
}

/// A duel, in which the hero and a boss build towards each other.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct DuelConfig {
    /// What the hero starts on, and defends.
    pub home: Cell,
    /// What the boss starts with.
    pub lair: Area,
    /// Where on that it stands.
    pub boss: Cell,
    /// The row that the wall fills.
    #[schemars(range(min = 1, max = 23))]
    pub wall_row: i32,
    /// The hero brings the wall down by stepping on all of these.
    #[schemars(length(min = 1, max = 10))]
    pub switches: Vec<Cell>,
    /// The wall also falls once this many pieces in a row have had no place to go.
    #[schemars(range(min = 1, max = 100))]
    pub patience: u32,
    /// The island with a boon.
    pub boon_island: Island,
    /// The island that heals.
    pub heal_island: Island,
    /// A warning sounds when the boss has this many rows left to build.
    #[schemars(range(min = 0, max = 24))]
    pub warning_rows: i32,
    /// How the boss scores a placement.
    pub aims: Aims,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Island {
    /// Where it is.
    pub cell: Cell,
    /// What it gives.
    pub fortune: Fortune,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Aims {
    /// Its front is narrow if that row and the one above span fewer columns than this.
    pub narrow_under: u32,
    /// For passing the front: when narrow, and when wide.
    #[schemars(inner(range(min = 0, max = 10_000)))]
    pub advance: [f32; 2],
    /// For ending on the front or a row above it: when narrow, and when wide.
    #[schemars(inner(range(min = 0, max = 10_000)))]
    pub widen: [f32; 2],
    /// For each row down to the piece's lowest.
    #[schemars(range(min = 0, max = 1000))]
    pub depth: f32,
    /// The most that luck adds.
    #[schemars(range(min = 0, max = 1000))]
    pub whim: f32,
    /// In choosing its lane, each of the hero's tiles in a column counts as this many columns away.
    #[schemars(range(min = 0, max = 1000))]
    pub lane_shyness: i32,
}
