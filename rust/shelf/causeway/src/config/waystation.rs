//! `waystation.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::people::Bargain;
use super::{Fortune, Growth, Line, Lore, Table, Words};
use crate::{Cell, Fixture, Id};

/// The room between floors. Its prices go by the floor above. A chance is in percent.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Waystation {
    /// What it is called.
    pub name: Words,
    /// The cells along each side.
    #[schemars(range(min = 4, max = 10))]
    pub size: i32,
    /// Where the hero comes in.
    pub door: Cell,
    /// Where everything is.
    pub seats: Seats,
    /// What the stall sells, once each on a visit.
    pub wares: Table<Ware>,
    /// The gold that the well takes.
    pub well_price: Growth,
    /// The XP that it gives.
    pub well_xp: Growth,
    /// The chance that the tattooist is there.
    #[schemars(range(min = 0, max = 100))]
    pub tattooist_chance: f64,
    /// What the Dagda gives.
    pub dagda_gift: Fortune,
    /// The first floor below which the envoy waits.
    pub envoy_from: u32,
    /// How many patrons she speaks for.
    #[schemars(range(min = 1, max = 6))]
    pub envoy_choices: usize,
    /// The one who keeps the tale.
    pub storyteller: Storyteller,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Seats {
    stairs: Cell,
    hearth: Cell,
    stall: Cell,
    well: Cell,
    coffer: Cell,
    standing_stone: Cell,
    storyteller: Cell,
    pub tattooist: Cell,
    pub dagda: Cell,
    pub envoy: Cell,
    pub stranger: Cell,
}

impl Seats {
    /// What is there on every visit.
    pub fn furniture(&self) -> [(Cell, Fixture); 7] {
        [
            (self.stairs, Fixture::Stairs),
            (self.hearth, Fixture::Hearth),
            (self.stall, Fixture::Stall),
            (self.well, Fixture::Well),
            (self.coffer, Fixture::Coffer),
            (self.standing_stone, Fixture::StandingStone),
            (self.storyteller, Fixture::Storyteller),
        ]
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Ware {
    /// Its place on the stall.
    pub order: u32,
    /// Its sprite, less `icon_`.
    pub icon: Id,
    /// Its price.
    pub price: Growth,
    /// What it is.
    pub bargain: Bargain,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Storyteller {
    /// The entry in the codex.
    pub lore: Lore,
    /// Lore, a tale to each floor in turn.
    #[schemars(length(min = 1))]
    pub tales: Vec<Line>,
    /// The hero's pace is judged after this many ordinary floors.
    #[schemars(range(min = 1))]
    pub judges_after: u32,
    /// Under this mean share of the pieces that ripen a floor, it is hasty.
    pub hasty_under: f64,
    /// Over this, it is slow.
    pub slow_over: f64,
}

impl Ware {
    pub fn card(&self, id: Id, floor: u32) -> crate::Card {
        self.bargain.card(floor).of(id).icon(self.icon)
    }
}
