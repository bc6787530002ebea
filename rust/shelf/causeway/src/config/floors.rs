//! `floors.json`, `biomes.json`, `omens.json` and `difficulty.json`.

use coven_core::Heat;
use schemars::JsonSchema;
use serde::Deserialize;

use super::gifts::Gift;
use super::{Effect, Fortune, Growth, Table, Words};
use crate::{Card, Id, Terrain};

/// What a floor may hold, and how long it should last. A chance is in percent.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Floors {
    /// The pieces at which a floor is ripe. Its growth counts the floors after the first.
    pub ripe: Growth,
    /// It is overstayed at this many times that.
    #[schemars(range(min = 1, max = 100))]
    pub overstay: u32,
    /// The first floor that brings a stranger to the waystation.
    pub first_event: u32,
    /// Another comes each so many floors.
    #[schemars(range(min = 1, max = 10_000))]
    pub event_every: u32,
    /// A dead hero haunts one whose level is within this many of its own.
    pub ghost_levels: u32,
    /// Captives.
    pub rescues: Rescues,
    /// The smiths' coming.
    pub smiths: Smiths,
    /// Floors that are a match of fidchell.
    pub matches: Matches,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Rescues {
    /// The chance that a descent to an ordinary floor finds one.
    #[schemars(range(min = 0, max = 100))]
    pub chance: f64,
    /// The piece from which one is due.
    pub from_piece: u32,
    /// How many elites guard one.
    #[schemars(range(max = 3))]
    pub guard_count: usize,
    /// The kinds that they may be.
    #[schemars(length(min = 1))]
    pub guards: Vec<Id>,
    /// The floor from which `deep_guards` take over.
    pub deep_from: u32,
    /// The kinds that they may be from there on.
    #[schemars(length(min = 1))]
    pub deep_guards: Vec<Id>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Smiths {
    /// One sets out on each ordinary floor whose number is a multiple of this.
    #[schemars(range(min = 1, max = 10_000))]
    pub every: u32,
    /// The piece that brings a hint of him.
    pub hint_piece: u32,
    /// The piece from which he is due.
    pub due_piece: u32,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Matches {
    /// Each floor with no boss whose number is a multiple of this is one.
    #[schemars(range(min = 2, max = 10_000))]
    pub every: u32,
    /// What a win pays.
    pub prize: Vec<Fortune>,
    /// The captive whose name and face the gambler has.
    pub gambler: Id,
    /// The kind of elite that he fights as, after a loss.
    pub fights_as: Id,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Biome {
    /// What it is called.
    pub name: Words,
    /// What is told on entering it. It may quote its effects.
    pub text: Words,
    /// Its first floor. It lasts until another's.
    #[schemars(range(min = 1))]
    pub from_floor: u32,
    /// What holds in it.
    pub effects: Vec<Effect>,
    /// The terrain that some shapes lay.
    pub terrain: Terrain,
    /// Those shapes.
    pub laid_by: Vec<Id>,
}

/// What may hang over an ordinary floor after the first.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Omens {
    /// The percent chance of one.
    #[schemars(range(min = 0, max = 100))]
    pub chance: f64,
    /// The tier of the offer for lighting every brazier.
    #[schemars(range(min = 1, max = 3))]
    pub brazier_tier: u8,
    /// Each of them.
    pub kinds: Table<Omen>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Omen {
    /// What it is called.
    pub name: Words,
    /// What it does. It may quote its effects.
    pub text: Words,
    /// How often it is drawn.
    #[schemars(range(max = 1000))]
    pub weight: u32,
    /// What holds under it.
    pub effects: Vec<Effect>,
    /// A kind of monster that it brings.
    pub horde: Option<Horde>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct Horde {
    /// The kind.
    pub kind: Id,
    /// The percent chance that a monster is made that.
    #[schemars(range(min = 0, max = 100))]
    pub chance: f64,
}

impl Omen {
    pub fn card(&self, id: Id) -> Card {
        Card::of_effects(&self.name, &self.text, &self.effects)
            .of(id)
            .icon("omen")
    }
}

/// Difficulties and heats.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Difficulties {
    /// Each difficulty.
    pub modes: Table<Mode>,
    /// What each heat adds to those below it.
    pub heats: [Gift; Heat::MOST as usize],
    /// The share of XP that each heat adds.
    #[schemars(range(min = 0, max = 10))]
    pub heat_xp: f64,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Mode {
    /// What it is called.
    pub name: Words,
    /// What it does. It may quote its effects.
    pub text: Words,
    /// Its place in the list, easiest first.
    pub order: u32,
    /// What holds in it.
    pub effects: Vec<Effect>,
}

impl Mode {
    pub fn card(&self, id: Id) -> Card {
        Card::of_effects(&self.name, &self.text, &self.effects)
            .of(id)
            .icon("die")
    }
}
