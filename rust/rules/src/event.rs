//! What happened in a step, who did it and to whom: the cues for picture, sound and records.

use glam::Vec2;

use crate::{
    AreaId, Attacker, BuffId, CreatureId, Delivery, LegendState, Level, RelicId, Side, Signature,
    SoundsystemId, SpeciesId, Spell, WitchId,
};

/// Something that happened, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Event {
    pub place: Vec2,
    pub what: Happening,
}

/// A creature as it was just after an event. It may be gone by the time that the event is read.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "as in `Creature`")]
pub struct Who {
    pub id: CreatureId,
    pub species: SpeciesId,
    pub level: Level,
    pub side: Side,
}

/// A blow that has landed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    /// Whoever dealt it, as they were when they let it go.
    pub by: Attacker,
    /// Where it came from: the attacker, the middle of a burst, or a shot's last step.
    pub from: Vec2,
    /// A charge counts as melee.
    pub with: Delivery,
}

/// What set off a burst.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blast {
    /// An animal's lob or pulse.
    Attack(Attacker),
    /// A witch's bomb.
    Spell(WitchId),
}

/// What an [`Event`] was. `by` is whoever caused it.
///
/// Whatever shows, sounds or counts events matches every one, so that a new one cannot be silent.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "a variant explains any field that needs it")]
pub enum Happening {
    /// She does so again after each knockout.
    LeftDecks {
        witch: WitchId,
    },
    /// She has begun to rise.
    Rose {
        witch: WitchId,
    },
    /// She has begun to land.
    Landed {
        witch: WitchId,
    },
    /// Her load brought her down from the treetops. `Landed` follows.
    WeighedDown {
        witch: WitchId,
    },
    Blinked {
        witch: WitchId,
        from: Vec2,
    },
    WitchHurt {
        witch: WitchId,
        strike: Strike,
    },
    /// Her last hit went. `WitchHurt` comes first.
    KnockedOut {
        witch: WitchId,
        strike: Strike,
    },
    HatFound {
        witch: WitchId,
    },
    /// Her sigil, rise or spell button could do nothing.
    Refused {
        witch: WitchId,
    },
    Cycled {
        witch: WitchId,
    },
    Cast {
        witch: WitchId,
        spell: Spell,
    },
    BuffGained {
        witch: WitchId,
        buff: BuffId,
    },
    /// She has lain back on the beach.
    Stargazed {
        witch: WitchId,
    },

    /// Once for a throw, however many letters it sends.
    Threw {
        witch: WitchId,
    },
    /// `affection` is the share of full that the animal now has.
    LetterHit {
        animal: Who,
        by: WitchId,
        affection: f32,
    },
    /// An enraged animal was in the way of her letter.
    LetterStopped {
        witch: WitchId,
        by: Who,
    },
    LetterMissed {
        witch: WitchId,
    },
    /// Her letter reached the edge of a calm circle.
    LetterVanished {
        witch: WitchId,
    },
    WonOver {
        animal: Who,
        by: WitchId,
    },
    /// Its sigil joined her stack, from its rune or from its post.
    Leashed {
        animal: Who,
        by: WitchId,
    },
    Posted {
        animal: Who,
        by: WitchId,
    },

    /// An area's animals began to stare at her.
    Stared {
        area: AreaId,
        witch: WitchId,
    },
    /// They began to hunt, and she is why.
    Hunted {
        area: AreaId,
        witch: WitchId,
    },
    /// A baby became happy by itself, as the party reached its area.
    Cheered {
        animal: Who,
    },
    Enraged {
        animal: Who,
    },
    WoundUp {
        animal: Who,
    },
    /// It let its attack go.
    Attacked {
        animal: Who,
        with: Delivery,
    },
    /// It began its signature move, after any wind-up.
    Performed {
        animal: Who,
        signature: Signature,
    },
    Burst {
        radius: f32,
        by: Blast,
    },
    /// `share` is how much of the usual damage its traits and its guard let through.
    CreatureHurt {
        animal: Who,
        strike: Strike,
        share: f32,
    },
    /// Its health ran out. `CreatureHurt` comes first.
    Beaten {
        animal: Who,
        strike: Strike,
    },
    /// A nimble one jumped aside from a shot.
    Sidestepped {
        animal: Who,
        strike: Strike,
    },
    /// A dazed one got up and ran off, no longer winnable.
    RanOff {
        animal: Who,
    },
    /// It woke from a nap.
    Woke {
        animal: Who,
    },
    /// The place is the berry's.
    Ate {
        animal: Who,
    },
    Evolved {
        animal: Who,
    },

    /// A stone became a speaker or a soundsystem.
    PoweredUp {
        soundsystem: SoundsystemId,
    },
    WaveLanded {
        wave: u32,
    },
    /// An area joined the party before its wave. It is nobody's doing if its last animal ran off.
    AreaCleared {
        area: AreaId,
        by: Option<WitchId>,
    },
    SoundsystemHit {
        soundsystem: SoundsystemId,
        strike: Strike,
    },
    /// `SoundsystemHit` comes first.
    SoundsystemLost {
        soundsystem: SoundsystemId,
        strike: Strike,
    },
    /// The night is won.
    Dawn,
    /// Home's last speaker fell.
    PartyOver,

    LegendBecame {
        legend: Who,
        state: LegendState,
    },
    /// A legend was brought the animal of its dream.
    QuestDone {
        legend: Who,
        by: WitchId,
    },
    /// A happy legend has had enough letters to be leashed.
    LegendTamed {
        legend: Who,
        by: WitchId,
    },
    RelicTaken {
        relic: RelicId,
        by: WitchId,
    },
    /// It was set down in a legend's circle.
    RelicGiven {
        relic: RelicId,
        by: WitchId,
    },
}

impl Who {
    /// The witch whose leash it is on.
    pub fn keeper(self) -> Option<WitchId> {
        match self.side {
            Side::Leashed(leash) => Some(leash.witch),
            Side::Wild | Side::Happy | Side::Enraged => None,
        }
    }
}

impl Happening {
    /// The witch who did it, suffered it or keeps the animal that grew by it. What concerns the
    /// whole party, or only animals, has none.
    pub fn witch(self) -> Option<WitchId> {
        match self {
            Self::LeftDecks { witch }
            | Self::Rose { witch }
            | Self::Landed { witch }
            | Self::WeighedDown { witch }
            | Self::Blinked { witch, .. }
            | Self::WitchHurt { witch, .. }
            | Self::KnockedOut { witch, .. }
            | Self::HatFound { witch }
            | Self::Refused { witch }
            | Self::Cycled { witch }
            | Self::Cast { witch, .. }
            | Self::BuffGained { witch, .. }
            | Self::Stargazed { witch }
            | Self::Threw { witch }
            | Self::LetterStopped { witch, .. }
            | Self::LetterMissed { witch }
            | Self::LetterVanished { witch }
            | Self::Stared { witch, .. }
            | Self::Hunted { witch, .. }
            | Self::LetterHit { by: witch, .. }
            | Self::WonOver { by: witch, .. }
            | Self::Leashed { by: witch, .. }
            | Self::Posted { by: witch, .. }
            | Self::QuestDone { by: witch, .. }
            | Self::LegendTamed { by: witch, .. }
            | Self::RelicTaken { by: witch, .. }
            | Self::RelicGiven { by: witch, .. }
            | Self::Burst {
                by: Blast::Spell(witch),
                ..
            } => Some(witch),
            Self::Ate { animal } | Self::Evolved { animal } => animal.keeper(),
            Self::Cheered { .. }
            | Self::Enraged { .. }
            | Self::WoundUp { .. }
            | Self::Attacked { .. }
            | Self::Performed { .. }
            | Self::Burst {
                by: Blast::Attack(_),
                ..
            }
            | Self::CreatureHurt { .. }
            | Self::Beaten { .. }
            | Self::Sidestepped { .. }
            | Self::RanOff { .. }
            | Self::Woke { .. }
            | Self::PoweredUp { .. }
            | Self::WaveLanded { .. }
            | Self::AreaCleared { .. }
            | Self::SoundsystemHit { .. }
            | Self::SoundsystemLost { .. }
            | Self::Dawn
            | Self::PartyOver
            | Self::LegendBecame { .. } => None,
        }
    }

    pub(crate) fn at(self, place: Vec2) -> Event {
        Event { place, what: self }
    }
}
