//! The lessons, and the deeds by which they are learnt.

use coven_rules::{Happening, Side};

/// In the order in which they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Lesson {
    Fly,
    Rise,
    Throw,
    Leash,
    Blink,
    Explore,
    Post,
    Feed,
    Gate,
    Open,
    Drop,
}

impl Lesson {
    /// In order.
    pub const ALL: [Self; 11] = [
        Self::Fly,
        Self::Rise,
        Self::Throw,
        Self::Leash,
        Self::Blink,
        Self::Explore,
        Self::Post,
        Self::Feed,
        Self::Gate,
        Self::Open,
        Self::Drop,
    ];

    /// How the profile stores it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Fly => "fly",
            Self::Rise => "rise",
            Self::Throw => "throw",
            Self::Blink => "blink",
            Self::Leash => "leash",
            Self::Explore => "explore",
            Self::Post => "post",
            Self::Feed => "feed",
            Self::Gate => "gate",
            Self::Open => "open",
            Self::Drop => "drop",
        }
    }

    /// The set in which it is taught, from 0: letters, gifts and the drop, then posting, and then open hearts.
    pub(super) fn set(self) -> usize {
        match self {
            Self::Fly | Self::Rise | Self::Throw | Self::Blink | Self::Leash | Self::Explore => 0,
            // The first headliner asks for it, and many a first night ends soon after.
            Self::Drop => 0,
            Self::Post | Self::Feed | Self::Gate => 1,
            Self::Open => 2,
        }
    }

    /// Whether `what` is her first go at it, which may fall short of learning it. Until she has been
    /// taught to blink, only learning counts.
    pub(super) fn is_tried_by(self, what: Happening) -> bool {
        match (self, what) {
            (Self::Explore, Happening::LetterHit { .. }) => true,
            (Self::Open, Happening::LetterHit { animal, .. }) => animal.side == Side::Enraged,
            _ => false,
        }
    }

    /// A deed counts whenever she does it. Those that can happen unasked count only in their turn.
    pub(super) fn learnt_by(what: Happening, turn: Option<Self>) -> Option<Self> {
        match what {
            Happening::Rose { .. } => Some(Self::Rise),
            Happening::WonOver {
                was_enraged: true, ..
            } if turn == Some(Self::Open) => turn,
            Happening::WonOver { .. } | Happening::LegendTamed { .. } => Some(Self::Throw),
            Happening::Blinked { .. } => Some(Self::Blink),
            Happening::Leashed { .. } if turn == Some(Self::Explore) => turn,
            Happening::Leashed { .. } => Some(Self::Leash),
            Happening::Posted { resident_of, .. } => {
                turn.filter(|&lesson| lesson == Self::Post && resident_of.is_some())
            }
            Happening::Gated { .. } => Some(Self::Gate),
            Happening::Dropped { .. } => Some(Self::Drop),
            Happening::Ate { .. } => turn.filter(|&lesson| lesson == Self::Feed),
            Happening::LeftDecks { .. }
            | Happening::Landed { .. }
            | Happening::WitchHurt { .. }
            | Happening::KnockedOut { .. }
            | Happening::HatFound { .. }
            | Happening::Refused { .. }
            | Happening::Cycled { .. }
            | Happening::DropCalled { .. }
            | Happening::DropTimed { .. }
            | Happening::DuetFormed { .. }
            | Happening::DuetPlayed { .. }
            | Happening::WaveCalled { .. }
            | Happening::Relit { .. }
            | Happening::Billed { .. }
            | Happening::HeadlinerWon { .. }
            | Happening::BuffGained { .. }
            | Happening::Stargazed { .. }
            | Happening::Arrived { .. }
            | Happening::WentAway { .. }
            | Happening::Left { .. }
            | Happening::Pinged { .. }
            | Happening::Revived { .. }
            | Happening::Threw { .. }
            | Happening::LetterHit { .. }
            | Happening::Opened { .. }
            | Happening::LetterMissed { .. }
            | Happening::LetterVanished { .. }
            | Happening::Stared { .. }
            | Happening::Hunted { .. }
            | Happening::Cheered { .. }
            | Happening::Enraged { .. }
            | Happening::WoundUp { .. }
            | Happening::Attacked { .. }
            | Happening::Performed { .. }
            | Happening::Burst { .. }
            | Happening::CreatureHurt { .. }
            | Happening::Beaten { .. }
            | Happening::Sidestepped { .. }
            | Happening::RanOff { .. }
            | Happening::Woke { .. }
            | Happening::Evolved { .. }
            | Happening::PoweredUp { .. }
            | Happening::WaveLanded { .. }
            | Happening::AreaCleared { .. }
            | Happening::SoundsystemHit { .. }
            | Happening::SoundsystemLost { .. }
            | Happening::Dawn
            | Happening::PartyOver
            | Happening::LegendBecame { .. }
            | Happening::QuestDone { .. }
            | Happening::RelicTaken { .. }
            | Happening::RelicGiven { .. } => None,
        }
    }
}
