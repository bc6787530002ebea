//! What happened in a step, who did it and to whom: the cues for picture, sound and records.

use glam::Vec2;

use crate::{
    AreaId, Attacker, BuffId, CreatureId, Delivery, DuetId, LegendState, Level, RelicId, Side,
    Signature, SoundsystemId, SpeciesId, Spell, WitchId,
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
    /// A witch's duet, which sets the hostile dancing.
    Duet(WitchId),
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
    /// She has set off through a gate. `Landed` follows as she arrives.
    Gated {
        witch: WitchId,
        to: AreaId,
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
    /// It lands on a bar line.
    DropCalled {
        witch: WitchId,
    },
    /// Her drop has landed, and her spell with it.
    Dropped {
        witch: WitchId,
        spell: Spell,
        radius: f32,
    },
    /// She pressed again as it landed.
    DropTimed {
        witch: WitchId,
    },
    /// It is a legend's, or one that she has not had before tonight.
    BuffGained {
        witch: WitchId,
        buff: BuffId,
    },
    DuetFormed {
        witch: WitchId,
        duet: DuetId,
    },
    DuetPlayed {
        witch: WitchId,
        duet: DuetId,
    },
    /// She has lain back on the beach.
    Stargazed {
        witch: WitchId,
    },

    /// She has joined the night, or is back.
    Arrived {
        witch: WitchId,
    },
    WentAway {
        witch: WitchId,
    },
    /// She has given up her seat, or has been away too long.
    Left {
        witch: WitchId,
    },
    /// The place is the one that she marked.
    Pinged {
        witch: WitchId,
    },
    /// A friend's letter brought her round where she lay.
    Revived {
        witch: WitchId,
        by: WitchId,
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
        is_closed: bool,
    },
    LetterMissed {
        witch: WitchId,
    },
    /// Her letter reached the edge of a calm circle.
    LetterVanished {
        witch: WitchId,
    },
    /// Its heart was closed, and is now open. `by` keeps whoever opened it, if anyone does.
    Opened {
        animal: Who,
        by: Option<WitchId>,
    },
    /// One that `was_enraged` dances off, unless it lives there. Any other stays and offers its rune.
    WonOver {
        animal: Who,
        by: WitchId,
        was_enraged: bool,
    },
    /// Its sigil joined her stack, from its rune or from its post.
    Leashed {
        animal: Who,
        by: WitchId,
    },
    /// `resident_of` is the area whose soundsystem it now lives at.
    Posted {
        animal: Who,
        by: WitchId,
        resident_of: Option<AreaId>,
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
    /// It will land on the next bar line.
    WaveCalled {
        by: WitchId,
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
    /// To a blow, in which case `SoundsystemHit` comes first, or to a headliner that was not won.
    SoundsystemLost {
        soundsystem: SoundsystemId,
        strike: Strike,
    },
    /// A drop set a fallen one playing again.
    Relit {
        soundsystem: SoundsystemId,
        by: WitchId,
    },
    /// The night is won.
    Dawn,
    /// Home's last speaker fell.
    PartyOver,

    LegendBecame {
        legend: Who,
        state: LegendState,
    },
    /// It will headline this set.
    Billed {
        legend: Who,
    },
    /// `LegendBecame` follows.
    HeadlinerWon {
        legend: Who,
        by: WitchId,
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
            | Self::Gated { witch, .. }
            | Self::Blinked { witch, .. }
            | Self::WitchHurt { witch, .. }
            | Self::KnockedOut { witch, .. }
            | Self::HatFound { witch }
            | Self::Refused { witch }
            | Self::Cycled { witch }
            | Self::DropCalled { witch }
            | Self::Dropped { witch, .. }
            | Self::DropTimed { witch }
            | Self::DuetFormed { witch, .. }
            | Self::DuetPlayed { witch, .. }
            | Self::WaveCalled { by: witch }
            | Self::Relit { by: witch, .. }
            | Self::HeadlinerWon { by: witch, .. }
            | Self::BuffGained { witch, .. }
            | Self::Stargazed { witch }
            | Self::Arrived { witch }
            | Self::WentAway { witch }
            | Self::Left { witch }
            | Self::Pinged { witch }
            | Self::Revived { witch, .. }
            | Self::Threw { witch }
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
                by: Blast::Duet(witch),
                ..
            } => Some(witch),
            Self::Ate { animal } | Self::Evolved { animal } => animal.keeper(),
            Self::Opened { by, .. } => by,
            Self::Cheered { .. }
            | Self::Billed { .. }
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
