//! The events that a seat's screen answers: with a banner, a flash, a card or a save.

use coven_rules::{AreaId, BuffId, Happening, LegendState, Night};

use crate::Viewpoint;

/// Something that has just happened to her, or to the whole party.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct News {
    /// What it was.
    pub kind: NewsKind,
    /// The one that she has gained, for [`NewsKind::BuffGained`].
    pub buff: Option<BuffId>,
}

/// The kinds of [`News`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "as in `Happening`")]
pub enum NewsKind {
    LeftDecks,
    Hurt,
    KnockedOut,
    WeighedDown,
    BuffGained,
    WaveLanded,
    AreaCleared,
    SpeakerLost,
    SoundsystemLost,
    LegendRestless,
    LegendAngry,
    Dawn,
    PartyOver,
}

impl News {
    /// Those of the last frame. What another witch does or suffers is not hers to be told.
    pub fn all(seat: Viewpoint) -> impl Iterator<Item = Self> {
        seat.own_events()
            .filter_map(move |event| Self::of(event.what, seat.night))
    }

    fn of(what: Happening, night: &Night) -> Option<Self> {
        let mut gained = None;
        let kind = match what {
            Happening::LeftDecks { .. } => NewsKind::LeftDecks,
            Happening::WitchHurt { .. } => NewsKind::Hurt,
            Happening::KnockedOut { .. } => NewsKind::KnockedOut,
            Happening::WeighedDown { .. } => NewsKind::WeighedDown,
            Happening::BuffGained { buff, .. } => {
                gained = Some(buff);
                NewsKind::BuffGained
            }
            Happening::WaveLanded { .. } => NewsKind::WaveLanded,
            Happening::AreaCleared { .. } => NewsKind::AreaCleared,
            Happening::SoundsystemLost { soundsystem, .. } => {
                match night.party().soundsystem(soundsystem).area {
                    AreaId::HOME => NewsKind::SpeakerLost,
                    _ => NewsKind::SoundsystemLost,
                }
            }
            Happening::LegendBecame { state, .. } => match state {
                LegendState::Restless(_) => NewsKind::LegendRestless,
                LegendState::Angry => NewsKind::LegendAngry,
                LegendState::Asleep | LegendState::Happy => return None,
            },
            Happening::Dawn => NewsKind::Dawn,
            Happening::PartyOver => NewsKind::PartyOver,
            Happening::Rose { .. }
            | Happening::Landed { .. }
            | Happening::Blinked { .. }
            | Happening::HatFound { .. }
            | Happening::Refused { .. }
            | Happening::Cycled { .. }
            | Happening::Cast { .. }
            | Happening::Stargazed { .. }
            | Happening::Threw { .. }
            | Happening::LetterHit { .. }
            | Happening::LetterStopped { .. }
            | Happening::LetterMissed { .. }
            | Happening::LetterVanished { .. }
            | Happening::WonOver { .. }
            | Happening::Leashed { .. }
            | Happening::Posted { .. }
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
            | Happening::Ate { .. }
            | Happening::Evolved { .. }
            | Happening::PoweredUp { .. }
            | Happening::SoundsystemHit { .. }
            | Happening::QuestDone { .. }
            | Happening::LegendTamed { .. }
            | Happening::RelicTaken { .. }
            | Happening::RelicGiven { .. } => return None,
        };
        Some(Self { kind, buff: gained })
    }
}
