//! The schema of a witch, and of her letters, totems and relics. Talents follow from her buffs and gifts.

use super::absent::{Name, NameOrUsual};
use super::combat::SavedSlowed;
use super::convert::{List, choice, record};
use super::values::{
    Ago, Amount, Beats, Count, Heading, Moment, Point, Radius, SavedBody, SavedCircle, Seconds,
    Share, Span, Which, WhichCreature,
};
use crate::letters::{ThrowState, Tricks};
use crate::limits::{MOST_CREATURES, MOST_OWED};
use crate::witch::Blink;
use crate::{
    BassDrop, Casting, Flight, GainedBuff, Gifts, Hype, Letter, LetterKind, Passage, Presence,
    Relic, RelicPlace, Talents, Totem, Witch,
};

const MOST_BUFFS: usize = 3000;

record! {
    SavedWitch for Witch {
        id: Which,
        body: SavedBody,
        facing: Heading,
        flight: SavedFlight,
        hits: u8,
        knockouts: Count,
        stack: List<WhichCreature, MOST_CREATURES>,
        casting: SavedCasting,
        buffs: List<SavedGainedBuff, MOST_BUFFS>,
        throw: SavedThrowState,
        blink: SavedBlink,
    }
    unless blank {
        presence: SavedPresence,
        boost: Share,
        lost_hat: Option<Point>,
        area: Option<Which>,
        stagger: Seconds,
        grounded: Seconds,
        throwing: Seconds,
        hype: SavedHype,
        passage: Option<SavedPassage>,
        gifts: SavedGifts,
        has_truce: bool,
        beached: Seconds,
        knockback: Point,
        untouchable: Seconds,
        steadied: Seconds,
        recovery: Seconds,
        slowed: SavedSlowed,
        engaged: Seconds,
        waiting: Seconds,
        serenade: (Beats, Amount),
    }
    derived { talents: Talents(Vec::new()), }
}

choice! {
    SavedFlight for Flight {
        AtDecks,
        SteppingDown(done: Share),
        Ground,
        Rising(risen: Share),
        Aloft,
        Landing(risen: Share),
        KnockedOut(left: Seconds),
    }
}

choice! {
    SavedPresence for Presence { Here, Away(left: Seconds), Gone, }
}

#[expect(
    clippy::derivable_impls,
    reason = "`choice!` takes no attribute on a variant"
)]
impl Default for SavedPresence {
    fn default() -> Self {
        Self::Here
    }
}

record! {
    SavedCasting for Casting { spell: NameOrUsual, lasting: Seconds, }
}

record! {
    #[derive(Default)]
    SavedHype for Hype {}
    unless blank { level: Count, drop: Option<SavedDrop>, drops: Count, beat: Beats, }
}

record! {
    SavedDrop for BassDrop { called: Moment, lands: Moment, place: Point, }
    unless blank { has_landed: bool, is_timed: bool, merged: u8, }
}

record! {
    SavedPassage for Passage { from: Point, to: Point, leaves: Moment, arrives: Moment, }
}

record! {
    #[derive(Default)]
    SavedGifts for Gifts {}
    unless blank {
        held: List<Name, MOST_BUFFS>,
        duets: List<Name, MOST_BUFFS>,
        lenders: List<WhichCreature, MOST_CREATURES>,
        known: List<Name, MOST_BUFFS>,
    }
}

record! {
    SavedGainedBuff for GainedBuff { buff: Name, strength: Amount, }
}

record! {
    SavedBlink for Blink { charge: Amount, wanted: Seconds, since: Ago, }
}

record! {
    SavedThrowState for ThrowState {
        throws: Count,
        held: Seconds,
        since_cache: Seconds,
        owed: List<(Seconds, Heading), MOST_OWED>,
        orbit_away: Seconds,
    }
}

record! {
    SavedLetter for Letter {
        body: SavedBody,
        flown: Amount,
        kind: SavedLetterKind,
        radius: Radius,
        owner: Which,
        range: Span,
    }
    unless blank { tricks: SavedTricks, spared: Option<WhichCreature>, is_spent: bool, }
}

choice! {
    SavedLetterKind for LetterKind {
        Flying,
        Waiting(left: Seconds),
        Orbiting(place: u8),
        Lantern(left: Seconds),
    }
}

record! {
    #[derive(Default)]
    SavedTricks for Tricks {}
    unless blank {
        pierces: u8,
        bounces: u8,
        pieces: u8,
        turns_back: bool,
        is_blunt: bool,
        lights: Option<Seconds>,
    }
}

record! {
    SavedTotem for Totem { reach: SavedCircle, left: Seconds, }
}

record! {
    SavedRelic for Relic { id: Which, bottle: Point, place: SavedRelicPlace, }
    unless blank { is_found: bool, }
}

choice! {
    SavedRelicPlace for RelicPlace { Lying(at: Point), Carried(by: Which), Given(at: Point), }
}
