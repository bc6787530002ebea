//! Which sounds each event makes at once.

use coven_music::Cue;
use coven_rules::{Happening, LegendState, Level, Who};

use crate::night::Night;

/// The cues for `what`. `take` varies those that have several readings.
pub fn cues_for(what: Happening, night: &Night, take: u8) -> Vec<Cue> {
    if let Some(who) = animal_in(what) {
        return animal_cues(
            what,
            night.content().species_id(who.species).to_owned(),
            who.level,
            take,
        );
    }
    let speakers = night.rules().party().speakers().len();
    match what {
        Happening::LeftDecks(_) => vec![Cue::NeedleDrop],
        Happening::Rose(_) => vec![Cue::Rise],
        Happening::Landed(_) | Happening::WeighedDown(_) => vec![Cue::Land],
        Happening::Blinked(..) => vec![Cue::Blink],
        Happening::WitchHurt(_) => vec![Cue::Hurt],
        Happening::KnockedOut(_) => vec![Cue::Knockout],
        Happening::HatFound(_) | Happening::Stargazed(_) => vec![Cue::Speak { take }],
        Happening::Cast(..) => vec![Cue::Spell],
        Happening::Threw(_) => vec![Cue::Throw { take }],
        Happening::LetterStopped | Happening::LetterMissed | Happening::LetterVanished => {
            vec![Cue::Miss]
        }
        Happening::Refused(_) => vec![Cue::SigilRefused],
        Happening::Cycled(_) => vec![Cue::SigilCycled],
        Happening::Stared(_) => vec![Cue::Stare],
        Happening::Hunted(_) => vec![Cue::StareHit],
        Happening::PoweredUp(id) => vec![Cue::StonePowersUp {
            speaker: (id.index() + 1).min(speakers) as u8,
        }],
        Happening::WaveLanded(_) => vec![Cue::WaveLands],
        Happening::AreaCleared(_) => vec![Cue::AreaCleared],
        Happening::SoundsystemHit(_) => vec![Cue::SoundsystemHit],
        Happening::SoundsystemLost(_) => vec![Cue::SoundsystemLost],
        Happening::RelicTaken(_) => vec![Cue::Leash],
        Happening::RelicGiven(_) => vec![Cue::SigilPlaced],
        Happening::Blessed(..) => vec![Cue::QuestDone],
        Happening::Dawn => vec![Cue::Dawn],
        _ => Vec::new(),
    }
}

/// The animal that an audible event is about.
pub fn animal_in(what: Happening) -> Option<Who> {
    match what {
        Happening::LetterHit(who, _)
        | Happening::WonOver(who)
        | Happening::Cheered(who)
        | Happening::Enraged(who)
        | Happening::Leashed(who)
        | Happening::Posted(who)
        | Happening::WoundUp(who)
        | Happening::Attacked(who, _)
        | Happening::CreatureHurt(who, _)
        | Happening::Beaten(who)
        | Happening::Ate(who)
        | Happening::Evolved(who)
        | Happening::LegendBecame(who, _)
        | Happening::LegendTamed(who) => Some(who),
        _ => None,
    }
}

fn animal_cues(what: Happening, species: String, age: Level, take: u8) -> Vec<Cue> {
    let level = age as u8;
    match what {
        Happening::LetterHit(_, affection) => {
            vec![Cue::letter_hit(affection), Cue::Reply { species, level }]
        }
        Happening::WonOver(_) | Happening::Cheered(_) | Happening::LegendTamed(_) => {
            vec![Cue::WonOver { level }, Cue::Happy { species, level }]
        }
        Happening::Enraged(_) => vec![Cue::Enraged { species, level }],
        Happening::Leashed(_) => vec![Cue::Leash],
        Happening::Posted(_) => vec![Cue::SigilPlaced],
        Happening::WoundUp(_) if age == Level::Legend => vec![Cue::LegendSwell],
        Happening::WoundUp(_) => vec![Cue::Attack {
            species,
            level,
            take,
        }],
        Happening::CreatureHurt(..) => vec![Cue::Strike { take }],
        Happening::Beaten(_) => vec![Cue::Beaten { species, level }],
        Happening::Ate(_) => vec![Cue::Berry],
        Happening::Evolved(_) => vec![Cue::Evolve { level }],
        Happening::Attacked(..) if age == Level::Legend => vec![Cue::LegendRoar { species }],
        Happening::LegendBecame(_, LegendState::Angry) => vec![Cue::LegendRoar { species }],
        Happening::LegendBecame(_, LegendState::Happy) => vec![Cue::Happy { species, level }],
        _ => Vec::new(),
    }
}
