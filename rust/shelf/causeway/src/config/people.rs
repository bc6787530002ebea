//! `people.json` and `events.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Effect, Fortune, Line, Lore, Table, Words};
use crate::{Card, Cell, Id};

/// Those who are met on the floors. A sprite is `person_` or `portrait_`, and the id.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct People {
    /// Those who come by, and leave after talking.
    pub wanderers: Table<Wanderer>,
    /// Those who may be freed, and then serve in the waystation.
    pub captives: Table<Captive>,
    /// Those who bring the spear's parts, in order.
    #[schemars(length(max = 10))]
    pub smiths: Vec<Smith>,
    /// What the finished spear does, of `spells.json`.
    pub spear: Id,
    /// What releasing a ghost brings.
    pub ghost_gift: Fortune,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Wanderer {
    /// The entry in the codex.
    pub lore: Lore,
    /// What is said at a first meeting.
    pub first: Line,
    /// What is said at any later one.
    pub again: Line,
    /// What there is besides talk.
    pub business: Option<Business>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(tag = "is", rename_all = "snake_case")]
pub(crate) enum Business {
    /// Asks for an oath against the next boss, and waits in the waystation while there is none.
    Oath {
        /// What keeping it pays.
        reward: Fortune,
        /// Where in the waystation.
        seat: Cell,
    },
    /// Takes every stack of a boon for one other.
    Trade {
        /// The other's tier.
        #[schemars(range(min = 1, max = 3))]
        tier: u8,
    },
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Captive {
    /// What they are called.
    pub name: Words,
    /// What they say on being freed.
    pub thanks: Line,
    /// What they say in the waystation.
    pub greeting: Line,
    /// What they do there. It may quote the service's numbers.
    pub text: Words,
    /// Where they sit.
    pub seat: Cell,
    /// What they do there, once a visit.
    pub service: Service,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(tag = "is", rename_all = "snake_case")]
pub(crate) enum Service {
    /// Cuts the next piece to any common shape.
    Cut,
    /// Names the next boss and counts the smiths left.
    Foretell,
    /// Gives effects until the end of the next floor played.
    Favour {
        /// The effects.
        effects: Vec<Effect>,
    },
    /// Turns each herb into lasting effects.
    Brew {
        /// The effects.
        effects: Vec<Effect>,
    },
    /// Swaps the curse for another.
    Recurse {
        /// How many others there are to choose from.
        #[schemars(range(min = 1, max = 8))]
        choices: usize,
    },
    /// Brings fortunes.
    Mend {
        /// The fortunes.
        fortunes: Vec<Fortune>,
    },
    /// Plays fidchell for a stake.
    Wager {
        /// The gold staked.
        #[schemars(range(max = 100_000))]
        stake: u32,
        /// What a win pays.
        prize: Vec<Fortune>,
    },
}

impl Captive {
    pub fn numbers(&self, floor: u32) -> Vec<f64> {
        match &self.service {
            Service::Favour { effects } | Service::Brew { effects } => Effect::numbers(effects),
            Service::Mend { fortunes }
            | Service::Wager {
                prize: fortunes, ..
            } => fortunes.iter().flat_map(|it| it.numbers(floor)).collect(),
            Service::Cut | Service::Foretell | Service::Recurse { .. } => Vec::new(),
        }
    }

    pub fn card(&self, id: Id, floor: u32) -> Card {
        Card::new(self.name.say(), self.text.quoting(&self.numbers(floor)))
            .of(id)
            .sprite(format!("person_{id}"))
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Smith {
    /// His id.
    pub id: Id,
    /// What he is called.
    pub name: Words,
    /// What he says.
    pub text: Words,
    /// What he gives.
    pub part: super::Note,
}

/// What a stranger brings to the waystation.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct FloorEvent {
    /// Its heading.
    pub name: Words,
    /// Its tale.
    pub text: Words,
    /// What may be done. With only one, the hero may also walk away.
    #[schemars(length(min = 1, max = 4))]
    pub choices: Vec<Bargain>,
}

/// Something to take, for better or worse.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct Bargain {
    /// Its label.
    pub name: Words,
    /// What it does. It may quote its effects, and then its fortunes' numbers.
    pub text: Words,
    /// What it changes for good.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// What befalls at once.
    #[serde(default)]
    pub fortunes: Vec<Fortune>,
}

impl Bargain {
    pub fn numbers(&self, floor: u32) -> Vec<f64> {
        let mut numbers = Effect::numbers(&self.effects);
        numbers.extend(self.fortunes.iter().flat_map(|it| it.numbers(floor)));
        numbers
    }

    pub fn card(&self, floor: u32) -> Card {
        Card::new(self.name.say(), self.text.quoting(&self.numbers(floor)))
    }
}

impl Smith {
    /// His part of the spear.
    pub fn card(&self) -> Card {
        self.part.say().card().of(self.id).icon("spear")
    }
}
