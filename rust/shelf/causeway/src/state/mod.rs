//! All that a run remembers. Whatever can be worked out from this, such as stats, is not in it.

mod floor;

use std::collections::VecDeque;

use coven_core::{Seed, Stream};
use coven_fidchell::{Game, Side};
use serde::{Deserialize, Serialize};

use crate::config::Source;
use crate::{Cell, Ending, Fixture, Id, LogLine, Piece, Setup, Statuses, Tally, Text};
pub(crate) use floor::{Claims, Floor, FloorKind};

/// No count of gold, XP, turns or time passes this, so no sum of two overflows.
pub(crate) const MOST: u32 = 999_999_999;

/// Adds to a count, up to [`MOST`].
pub(crate) fn raise(count: &mut u32, by: u32) {
    *count = count.saturating_add(by).min(MOST);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct State {
    pub setup: Setup,
    pub luck: Luck,
    pub clock: Clock,
    pub hero: HeroState,
    pub floor: Floor,
    pub quarry: Quarry,
    pub journey: Journey,
    /// The first is the open dialog.
    pub prompts: VecDeque<Prompt>,
    pub bout: Option<Bout>,
    pub schooling: Option<TutorialState>,
    pub tally: Tally,
    pub ending: Option<Ending>,
}

/// The run in words. No rule reads it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Chronicle {
    pub log: VecDeque<LogLine>,
    pub moments: Vec<Text>,
    pub epitaph: Text,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Luck {
    /// Drawn from once for each shape and for nothing else, so that no deed changes their order.
    pub shapes: Stream,
    pub riders: Stream,
    pub dice: Stream,
    /// Offers, gifts, and all else.
    pub fate: Stream,
}

impl Luck {
    pub fn new(seed: Seed) -> Self {
        Self {
            shapes: Stream::new(seed, "shapes"),
            riders: Stream::new(seed, "riders"),
            dice: Stream::new(seed, "dice"),
            fate: Stream::new(seed, "fate"),
        }
    }
}

/// In milliseconds of unpaused play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub since_turn: u32,
    pub since_clear: Option<u32>,
    pub combo: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct HeroState {
    pub cell: Cell,
    pub hp: i32,
    pub level: u32,
    /// Towards the next level.
    pub xp: u32,
    pub gold: u32,
    /// In the order gained, which is the order that their effects apply.
    pub sources: Vec<Source>,
    /// Captives whose favour lasts until the end of the next floor played.
    pub favours: Vec<Id>,
    /// The one-off ward, which lasts as long.
    pub has_ward: bool,
    pub statuses: Statuses,
    pub veil: u32,
    /// A spell whose effects hold, and for how many turns.
    pub boost: Option<(Id, u32)>,
    pub cooldown: u32,
    /// Which of the known spells is chosen.
    pub spell: u32,
    /// In a row.
    pub misses: u32,
    /// Since the last sure crit.
    pub blows: u32,
    /// Taken in this turn.
    pub steps: u32,
    pub herbs: u32,
}

/// The stone that is falling, and that is to come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Quarry {
    pub piece: Option<Piece>,
    pub next: Id,
    /// What the mason cut, which comes before `next`.
    pub cut: Option<Id>,
    pub held: Option<Id>,
    pub is_hold_spent: bool,
}

/// What lasts from floor to floor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Journey {
    pub monsters_made: u32,
    /// Bosses whose ambush is not over, oldest first.
    pub hunters: Vec<Id>,
    /// The avenger who asked, and the boss sworn against.
    pub oath: Option<(Id, Id)>,
    /// What the stranger brings.
    pub event: Option<Id>,
    pub freed: Vec<Id>,
    pub is_smith_coming: bool,
    pub spear_parts: u32,
    pub has_earned_dagda: bool,
    pub has_met_dagda: bool,
    pub knows_of_ceiling: bool,
    pub has_been_low: bool,
    /// Ordinary floors left behind, and the sum of their pieces in thousandths of ripeness.
    pub paced_floors: u32,
    pub pace: u32,
    pub met: Vec<Id>,
    pub banked: u32,
    pub released: Vec<u32>,
}

/// What a dialog is about. Its words and choices are worked out from this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Prompt {
    Offer(Offer),
    Stairs,
    Visit { host: Fixture, is_again: bool },
    MatchBegins,
    MatchEnds { is_won: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Offer {
    pub giver: Giver,
    /// Of its boons.
    pub tier: u8,
    pub choices: Vec<Id>,
    pub rerolls: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Giver {
    Level(u32),
    Altar,
    Braziers,
    Tattooist,
    /// The curse that a run starts with.
    Birth,
    /// The captive who swaps it.
    FateTurner(Id),
}

/// A match of fidchell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bout {
    pub game: Game,
    pub side: Side,
    pub seed: Seed,
    /// The captive who took the stake; with none, it is played for the floor.
    pub host: Option<Id>,
}

/// Where the tutorial has got to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TutorialState {
    pub step: u32,
    /// In this step.
    pub landings: u32,
}
