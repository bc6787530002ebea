//! The lessons, and the deeds by which they are learnt.

use coven_rules::Happening;

/// In the order in which they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Lesson {
    Fly,
    Rise,
    Throw,
    Blink,
    Leash,
    Post,
    Feed,
    Defend,
}

impl Lesson {
    /// In order.
    pub const ALL: [Self; 8] = [
        Self::Fly,
        Self::Rise,
        Self::Throw,
        Self::Blink,
        Self::Leash,
        Self::Post,
        Self::Feed,
        Self::Defend,
    ];

    /// How the profile stores it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Fly => "fly",
            Self::Rise => "rise",
            Self::Throw => "throw",
            Self::Blink => "blink",
            Self::Leash => "leash",
            Self::Post => "post",
            Self::Feed => "feed",
            Self::Defend => "defend",
        }
    }

    /// A deed counts whenever she does it. Feeding can happen unasked, so it counts only in its turn.
    pub(super) fn learnt_by(what: Happening, turn: Option<Self>) -> Option<Self> {
        match what {
            Happening::Rose { .. } => Some(Self::Rise),
            Happening::WonOver { .. } | Happening::LegendTamed { .. } => Some(Self::Throw),
            Happening::Blinked { .. } => Some(Self::Blink),
            Happening::Leashed { .. } => Some(Self::Leash),
            Happening::Posted { .. } => Some(Self::Post),
            Happening::Ate { .. } => turn.filter(|&lesson| lesson == Self::Feed),
            Happening::LeftDecks { .. }
            | Happening::Landed { .. }
            | Happening::WeighedDown { .. }
            | Happening::WitchHurt { .. }
            | Happening::KnockedOut { .. }
            | Happening::HatFound { .. }
            | Happening::Refused { .. }
            | Happening::Cycled { .. }
            | Happening::Cast { .. }
            | Happening::BuffGained { .. }
            | Happening::Stargazed { .. }
            | Happening::Threw { .. }
            | Happening::LetterHit { .. }
            | Happening::LetterStopped { .. }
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
