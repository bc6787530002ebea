//! The schema of a witch, and of her letters, totems and relics. Talents follow from her buffs.

use super::absent::{Name, NameOrUsual};
use super::combat::SavedSlowed;
use super::convert::{List, choice, record};
use super::values::{
    Ago, Amount, Count, Heading, Point, Radius, SavedBody, SavedCircle, Seconds, Share, Span,
    Which, WhichCreature,
};
use crate::letters::{ThrowState, Tricks};
use crate::limits::{MOST_CREATURES, MOST_OWED};
use crate::witch::Blink;
use crate::{
    Casting, Flight, GainedBuff, Letter, LetterKind, Relic, RelicPlace, Talents, Totem, Witch,
};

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
        buffs: List<SavedGainedBuff, 3000>,
        throw: SavedThrowState,
        blink: SavedBlink,
    }
    unless blank {
        boost: Share,
        lost_hat: Option<Point>,
        area: Option<Which>,
        stagger: Seconds,
        grounded: Seconds,
        throwing: Seconds,
        load: Amount,
        pull: Point,
        sag: Share,
        beached: Seconds,
        knockback: Point,
        untouchable: Seconds,
        steadied: Seconds,
        recovery: Seconds,
        slowed: SavedSlowed,
        engaged: Seconds,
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

record! {
    SavedCasting for Casting { spell: NameOrUsual, lasting: Seconds, recharging: Seconds, }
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
}

choice! {
    SavedRelicPlace for RelicPlace { Lying(at: Point), Carried(by: Which), Given(at: Point), }
}
