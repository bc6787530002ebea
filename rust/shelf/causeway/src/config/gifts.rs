//! `boons.json`, `brands.json` and `curses.json`, and all else whose effects a hero keeps.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Effect, Service, Table, Tables, Words, round_down};
use crate::{Card, Id};

/// How many tiers of boon there are.
pub(crate) const TIERS: u8 = 3;

/// Something held, whose effects count for as long as it is. Stats are worked out from these,
/// so taking one away undoes its own effects and no other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    Boon(Id),
    Brand(Id),
    Set(Id),
    Curse(Id),
    Patron(Id),
    /// The toll of a patron's spell, by its place in the pact.
    Toll(Id, u8),
    /// A choice of a floor event.
    Bargain(Id, u8),
    Ware(Id),
    /// What a freed captive did.
    Service(Id),
}

impl Source {
    pub fn id(self) -> Id {
        let (Self::Boon(id)
        | Self::Brand(id)
        | Self::Set(id)
        | Self::Curse(id)
        | Self::Patron(id)
        | Self::Toll(id, _)
        | Self::Bargain(id, _)
        | Self::Ware(id)
        | Self::Service(id)) = self;
        id
    }

    /// Its effects, if the tables have it.
    pub fn effects(self, tables: &Tables) -> Option<&[Effect]> {
        Some(match self {
            Self::Boon(id) => &tables.boons.kinds.get(&id)?.effects,
            Self::Brand(id) => &tables.brands.kinds.get(&id)?.effects,
            Self::Set(id) => &tables.brands.kinds.get(&id)?.set.effects,
            Self::Curse(id) => &tables.curses.kinds.get(&id)?.effects,
            Self::Patron(id) => &tables.patrons.get(&id)?.effects,
            Self::Toll(id, index) => &tables.patrons.get(&id)?.pact.get(index as usize)?.toll,
            Self::Bargain(id, index) => {
                let event = tables.events.get(&id)?;
                &event.choices.get(index as usize)?.effects
            }
            Self::Ware(id) => &tables.waystation.wares.get(&id)?.bargain.effects,
            Self::Service(id) => match &tables.people.captives.get(&id)?.service {
                Service::Favour { effects } | Service::Brew { effects } => effects,
                _ => return None,
            },
        })
    }
}

/// Some effects with a name.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Gift {
    /// What it is called.
    pub name: Words,
    /// What it does. `{1}`, `{2}` and so on quote its effects' values, and then their caps.
    pub text: Words,
    /// Its effects.
    pub effects: Vec<Effect>,
}

impl Gift {
    pub fn card(&self, id: Id, icon: &str) -> Card {
        Card::of_effects(&self.name, &self.text, &self.effects)
            .of(id)
            .icon(icon)
    }
}

impl Card {
    pub(crate) fn of_effects(name: &Words, text: &Words, effects: &[Effect]) -> Self {
        Self::new(name.say(), text.quoting(&Effect::numbers(effects)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    Offence,
    Defence,
    Utility,
}

/// Boons, and how offers are made. A chance is in percent.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Boons {
    /// The choices in an offer of boons or brands.
    #[schemars(range(min = 1, max = 6))]
    pub choices: usize,
    /// The chance that one of them is already held.
    #[schemars(range(min = 0, max = 100))]
    pub held_chance: f64,
    /// The odds of each tier at altars and new levels, shallowest first.
    #[schemars(length(min = 1))]
    pub odds: Vec<Odds>,
    /// What an altar asks for a new offer.
    pub reroll: Reroll,
    /// Each boon.
    pub kinds: Table<Boon>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Odds {
    /// The first floor with these odds.
    pub from_floor: u32,
    /// The weight of each tier.
    #[schemars(inner(range(max = 1000)))]
    pub tiers: [u32; TIERS as usize],
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Reroll {
    /// The gold for a visit's first.
    #[schemars(range(min = 1, max = 100_000))]
    first: f64,
    /// Each costs this times the last.
    #[schemars(range(min = 1, max = 10))]
    growth: f64,
}

impl Reroll {
    pub fn price(&self, rerolls: u32) -> u32 {
        let next = |price: i32, _| round_down(f64::from(price) * self.growth);
        let price = (0..rerolls).fold(round_down(self.first), next);
        price.unsigned_abs()
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Boon {
    /// What it is called.
    pub name: Words,
    /// What it does. It may quote its effects.
    pub text: Words,
    /// Its sprite, less `icon_`.
    pub icon: Id,
    /// Its tier.
    #[schemars(range(min = 1, max = 3))]
    pub tier: u8,
    /// An offer mixes roles.
    pub role: Role,
    /// What each stack does.
    pub effects: Vec<Effect>,
}

impl Boon {
    pub fn card(&self, id: Id) -> Card {
        let card = Card::of_effects(&self.name, &self.text, &self.effects);
        Card {
            tier: Some(self.tier),
            ..card.of(id).icon(self.icon)
        }
    }
}

/// Brands.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Brands {
    /// The places on the body, in the order that they are used. `{brand}` is the brand's name.
    #[schemars(length(max = 20))]
    pub slots: Vec<super::Line>,
    /// What the tattooist asks for a new offer.
    pub reroll: Reroll,
    /// Each brand. Its sprite is `icon_brand_` and its id.
    pub kinds: Table<Brand>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Brand {
    /// What it is called.
    pub name: Words,
    /// What it does. It may quote its effects.
    pub text: Words,
    /// An offer mixes roles.
    pub role: Role,
    /// What each one does.
    pub effects: Vec<Effect>,
    /// How many make a set.
    #[schemars(range(min = 1, max = 20))]
    pub set_size: u32,
    /// What each whole set adds.
    pub set: Gift,
}

/// Curses, of which every run has one.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Curses {
    /// How many there are to choose from.
    #[schemars(range(min = 1, max = 8))]
    pub choices: usize,
    /// Each of them.
    pub kinds: Table<Gift>,
}
