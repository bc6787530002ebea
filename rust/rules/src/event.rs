//! What happened in a step: the cues for sound and effects.

use glam::Vec2;

use crate::{
    AreaId, BuffId, CreatureId, Delivery, LegendState, Level, RelicId, Signature, SoundsystemId,
    SpeciesId, Spell, WitchId,
};

/// Something that happened, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// Where it happened.
    pub place: Vec2,
    /// What it was.
    pub what: Happening,
}

/// The creature that an event is about, which may be gone by the time that the event is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Who {
    /// Its id.
    pub id: CreatureId,
    /// Its species.
    pub species: SpeciesId,
    /// Its level.
    pub level: Level,
}

/// What an [`Event`] was.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Happening {
    /// She left her decks.
    LeftDecks(WitchId),
    /// She began to rise.
    Rose(WitchId),
    /// She began to land.
    Landed(WitchId),
    /// She blinked here, from the given place.
    Blinked(WitchId, Vec2),
    /// A blow hit her.
    WitchHurt(WitchId),
    /// Her last hit went.
    KnockedOut(WitchId),
    /// She picked up her hat.
    HatFound(WitchId),
    /// She threw a letter.
    Threw(WitchId),
    /// A letter hit, and brought affection to the given share of full.
    LetterHit(Who, f32),
    /// An enraged animal stopped a letter.
    LetterStopped,
    /// A letter fell to the ground.
    LetterMissed,
    /// Her letters made an animal happy.
    WonOver(Who),
    /// A baby became happy by itself, as the party reached its area.
    Cheered(Who),
    /// An animal became enraged.
    Enraged(Who),
    /// Its sigil joined her stack.
    Leashed(Who),
    /// Its sigil was set down.
    Posted(Who),
    /// The sigil, rise or spell button could do nothing.
    Refused(WitchId),
    /// She cycled her stack.
    Cycled(WitchId),
    /// An area's animals began to stare at her.
    Stared(AreaId),
    /// They began to hunt her.
    Hunted(AreaId),
    /// An animal began to wind up.
    WoundUp(Who),
    /// It let its attack go.
    Attacked(Who, Delivery),
    /// A lob or a pulse burst over the given radius.
    Burst(f32),
    /// An animal was hit, for the given share of the usual damage.
    CreatureHurt(Who, f32),
    /// Its health ran out.
    Beaten(Who),
    /// A stone became a speaker or a soundsystem.
    PoweredUp(SoundsystemId),
    /// The pulse reached the given wave's runestone.
    WaveLanded(u32),
    /// An area joined the party before its wave.
    AreaCleared(AreaId),
    /// A soundsystem or speaker took a blow.
    SoundsystemHit(SoundsystemId),
    /// It fell.
    SoundsystemLost(SoundsystemId),
    /// The night is won.
    Dawn,
    /// Home's last speaker fell.
    PartyOver,
    /// An animal began its signature move, after any wind-up.
    Performed(Who, Signature),
    /// A dazed one got up and ran off, no longer winnable.
    RanOff(Who),
    /// A nimble one jumped aside from a shot.
    Sidestepped(Who),
    /// One woke from a nap.
    Woke(Who),
    /// One ate the berry here.
    Ate(Who),
    /// One grew to the given level.
    Evolved(Who),
    /// Her load brought her down from the treetops.
    WeighedDown(WitchId),
    /// She cast her spell.
    Cast(WitchId, Spell),
    /// A letter vanished at the edge of a calm circle.
    LetterVanished,
    /// A legend came to feel the given way.
    LegendBecame(Who, LegendState),
    /// A legend was brought the animal of its dream.
    QuestDone(Who),
    /// A happy legend has had enough letters to be leashed.
    LegendTamed(Who),
    /// She earned a buff.
    Blessed(WitchId, BuffId),
    /// She picked up a relic.
    RelicTaken(RelicId),
    /// She set it down in a legend's circle.
    RelicGiven(RelicId),
    /// She lay back on the beach.
    Stargazed(WitchId),
}

impl Happening {
    pub(crate) fn at(self, place: Vec2) -> Event {
        Event { place, what: self }
    }
}
