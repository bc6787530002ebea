//! The events that a seat's screen answers: with a banner, a flash, a card or a save.

use coven_rules::{AreaId, BuffId, DuetId, Happening, LegendState, Night, SpeciesId, Who, WitchId};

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
    /// The witch that it names.
    pub witch: Option<WitchId>,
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
    /// She herself has joined her friends, or is back.
    Welcomed,
    /// She is knocked out, where a friend could revive her.
    AwaitingHelp,
    /// It names the friend whose letter it was.
    Revived,
    FriendArrived,
    FriendWentAway,
    FriendLeft,
    FriendPinged,
    FriendKnockedOut,
    FriendRevived,
}

impl News {
    /// Those of the last frame. Of another witch she is told only what a friend must know.
    pub fn all(seat: Viewpoint) -> impl Iterator<Item = Self> {
        seat.events().filter_map(move |event| {
            let hers = Some(event.what).filter(|_| seat.is_hers_or_nobodys(event));
            Self::of_the_coven(event.what, seat).or_else(|| Self::of(hers?, seat.night))
        })
    }

    fn of_the_coven(what: Happening, seat: Viewpoint) -> Option<Self> {
        let witch = what.witch()?;
        let is_her = witch == seat.witch.id;
        let has_hope = || {
            let fallen = seat.night.witches().get(witch.index());
            fallen.is_some_and(|it| seat.night.revivable_for(it).is_some())
        };
        let (kind, named) = match (what, is_her) {
            (Happening::Arrived { .. }, true) if seat.has_company() => (NewsKind::Welcomed, witch),
            (Happening::KnockedOut { .. }, true) if has_hope() => (NewsKind::AwaitingHelp, witch),
            (Happening::Revived { by, .. }, true) => (NewsKind::Revived, by),
            (Happening::Arrived { .. }, false) => (NewsKind::FriendArrived, witch),
            (Happening::WentAway { .. }, false) => (NewsKind::FriendWentAway, witch),
            (Happening::Left { .. }, false) => (NewsKind::FriendLeft, witch),
            (Happening::Pinged { .. }, false) => (NewsKind::FriendPinged, witch),
            (Happening::KnockedOut { .. }, false) if has_hope() => {
                (NewsKind::FriendKnockedOut, witch)
            }
            (Happening::Revived { .. }, false) => (NewsKind::FriendRevived, witch),
            _ => return None,
        };
        Some(Self {
            kind,
            buff: None,
            duet: None,
            species: None,
            witch: Some(named),
        })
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
            // `of_the_coven` has told of these, unless they are her own doing.
            Happening::Arrived { .. }
            | Happening::WentAway { .. }
            | Happening::Left { .. }
            | Happening::Pinged { .. }
            | Happening::Revived { .. } => return None,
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
            witch: None,
        })
    }
}
