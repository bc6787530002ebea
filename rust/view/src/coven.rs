//! `config/look/coven.json`: how witches are told apart, and what they signal to each other.

use coven_rules::{Setup, WitchId};
use glam::Vec3;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::picture::{Bob, Stroke};

/// What is shown of witches who have company. None of it is in a solo night.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct CovenKnobs {
    /// One for each witch of the roster, in order.
    pub badges: [Badge; Setup::MOST_WITCHES],
    /// Metres between those who stand at the decks together.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub apart_at_decks: f32,
    /// A witch who is away.
    pub dozing: DozingKnobs,
    /// The rings round one whom a letter would revive.
    pub calling: Ripple,
    /// A place that one has marked.
    pub ping: PingKnobs,
}

impl CovenKnobs {
    /// Hers.
    pub fn badge_of(&self, witch: WitchId) -> &Badge {
        &self.badges[witch.index()]
    }
}

/// What tells one witch from the rest.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Badge {
    /// What she is called, unless her player has a name.
    #[schemars(extend("prose" = true))]
    pub name: String,
    /// Of her rim, ring, trail, letters and pings.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub colour: Vec3,
    /// Beside her name, and on the map and the pointers.
    pub shape: BadgeShape,
}

/// The outline of a badge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it")]
pub enum BadgeShape {
    Star,
    Moon,
    Diamond,
    Square,
}

/// How a witch who is away is drawn.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct DozingKnobs {
    /// 1 is solid.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub opacity: f32,
    /// The sign of sleep over her.
    pub sign: Bob,
}

/// Rings that spread over the ground, one after another.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Ripple {
    /// Metres at which each has faded.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub radius: f32,
    /// How many set out in a second.
    #[schemars(range(min = 0.0, max = 3.0))]
    pub per_second: f32,
}

/// How a ping is placed and drawn.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct PingKnobs {
    /// How long it shows.
    #[schemars(range(min = 0.5, max = 6.0))]
    pub seconds: f32,
    /// The fewest seconds from one of hers to the next.
    #[schemars(range(min = 1.0, max = 30.0))]
    pub gap: f32,
    /// Metres from her at which a stick's aim puts it.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub reach: f32,
    /// Round its foot.
    pub ripple: Ripple,
    /// Metres from the ground to the top of its beam, where her badge is.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub beam_height: f32,
    /// The beam itself.
    pub beam: Stroke,
}
