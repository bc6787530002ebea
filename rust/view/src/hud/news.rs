//! The events that a seat's screen answers: with a banner, a flash, a card or a save.

use coven_rules::{AreaId, BuffId, DuetId, Happening, LegendState, Night, SpeciesId, Who};

use crate::Viewpoint;

/// Something that has just happened to her, or to the whole party.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct News {
    /// What it was.
    pub kind: NewsKind,
    /// The one that she has gained, for [`NewsKind::BuffGained`].
    pub buff: Option<BuffId>,
    /// The one that she has formed, for [`NewsKind::DuetFormed`].
    pub duet: Option<DuetId>,
    /// The animal or the legend that it is about.
    pub species: Option<SpeciesId>,
}

/// The kinds of [`News`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "as in `Happening`")]
pub enum NewsKind {
    LeftDecks,
    Hurt,
    KnockedOut,
    BuffGained,
    DuetFormed,
    MovedIn,
    DropTimed,
    Relit,
    Billed,
    HeadlinerOn,
    HeadlinerWon,
    WaveLanded,
    AreaCleared,
    SpeakerLost,
    SoundsystemLost,
    /// A legend has felled one, as a headliner does that is not won in time.
    Flattened,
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
        let (mut gained, mut formed, mut species) = (None, None, None);
        let mut about = |animal: Who, kind| {
            species = Some(animal.species);
            kind
        };
        let kind = match what {
            Happening::LeftDecks { .. } => NewsKind::LeftDecks,
            Happening::WitchHurt { .. } => NewsKind::Hurt,
            Happening::KnockedOut { .. } => NewsKind::KnockedOut,
            Happening::DuetFormed { duet, .. } => {
                formed = Some(duet);
                NewsKind::DuetFormed
            }
            Happening::Posted {
                animal,
                resident_of: Some(_),
                ..
            } => about(animal, NewsKind::MovedIn),
            Happening::DropTimed { .. } => NewsKind::DropTimed,
            Happening::Relit { .. } => NewsKind::Relit,
            Happening::Billed { legend } => about(legend, NewsKind::Billed),
            Happening::HeadlinerWon { legend, .. } => about(legend, NewsKind::HeadlinerWon),
            Happening::BuffGained { buff, .. } => {
                gained = Some(buff);
                NewsKind::BuffGained
            }
            Happening::WaveLanded { .. } => NewsKind::WaveLanded,
            Happening::AreaCleared { .. } => NewsKind::AreaCleared,
            Happening::SoundsystemLost {
                soundsystem,
                strike,
            } => match night.party().soundsystem(soundsystem).area {
                AreaId::HOME => NewsKind::SpeakerLost,
                _ if night.is_legend(strike.by) => NewsKind::Flattened,
                _ => NewsKind::SoundsystemLost,
            },
            Happening::LegendBecame { legend, state } => match state {
                LegendState::Restless(_) => NewsKind::LegendRestless,
                LegendState::Angry => NewsKind::LegendAngry,
                LegendState::Headlining => about(legend, NewsKind::HeadlinerOn),
                LegendState::Asleep | LegendState::Happy | LegendState::Won => return None,
            },
            Happening::Dawn => NewsKind::Dawn,
            Happening::PartyOver => NewsKind::PartyOver,
            Happening::Rose { .. }
            | Happening::Landed { .. }
            | Happening::Blinked { .. }
            | Happening::HatFound { .. }
            | Happening::Refused { .. }
            | Happening::Cycled { .. }
            | Happening::Gated { .. }
            | Happening::DropCalled { .. }
            | Happening::Dropped { .. }
            | Happening::DuetPlayed { .. }
            | Happening::WaveCalled { .. }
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
        Some(Self {
            kind,
            buff: gained,
            duet: formed,
            species,
        })
    }
}
