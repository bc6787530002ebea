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
        Happening::LeftDecks { .. } => vec![Cue::NeedleDrop],
        Happening::Rose { .. } => vec![Cue::Rise],
        Happening::Landed { .. } | Happening::WeighedDown { .. } => vec![Cue::Land],
        Happening::Blinked { .. } => vec![Cue::Blink],
        Happening::WitchHurt { .. } => vec![Cue::Hurt],
        Happening::KnockedOut { .. } => vec![Cue::Knockout],
        Happening::HatFound { .. } | Happening::Stargazed { .. } => vec![Cue::Speak { take }],
        Happening::Cast { .. } => vec![Cue::Spell],
        Happening::Threw { .. } => vec![Cue::Throw { take }],
        Happening::LetterStopped { .. }
        | Happening::LetterMissed { .. }
        | Happening::LetterVanished { .. } => {
            vec![Cue::Miss]
        }
        Happening::Refused { .. } => vec![Cue::SigilRefused],
        Happening::Cycled { .. } => vec![Cue::SigilCycled],
        Happening::Stared { .. } => vec![Cue::Stare],
        Happening::Hunted { .. } => vec![Cue::StareHit],
        Happening::PoweredUp { soundsystem: id } => vec![Cue::StonePowersUp {
            speaker: (id.index() + 1).min(speakers) as u8,
        }],
        Happening::WaveLanded { .. } => vec![Cue::WaveLands],
        Happening::AreaCleared { .. } => vec![Cue::AreaCleared],
        Happening::SoundsystemHit { .. } => vec![Cue::SoundsystemHit],
        Happening::SoundsystemLost { .. } => vec![Cue::SoundsystemLost],
        Happening::RelicTaken { .. } => vec![Cue::Leash],
        Happening::RelicGiven { .. } => vec![Cue::SigilPlaced],
        Happening::BuffGained { .. } => vec![Cue::QuestDone],
        Happening::Dawn => vec![Cue::Dawn],
        _ => Vec::new(),
    }
}

/// The animal that an audible event is about.
pub fn animal_in(what: Happening) -> Option<Who> {
    match what {
        Happening::LetterHit { animal: who, .. }
        | Happening::WonOver { animal: who, .. }
        | Happening::Cheered { animal: who }
        | Happening::Enraged { animal: who }
        | Happening::Leashed { animal: who, .. }
        | Happening::Posted { animal: who, .. }
        | Happening::WoundUp { animal: who }
        | Happening::Attacked { animal: who, .. }
        | Happening::CreatureHurt { animal: who, .. }
        | Happening::Beaten { animal: who, .. }
        | Happening::Ate { animal: who }
        | Happening::Evolved { animal: who }
        | Happening::LegendBecame { legend: who, .. }
        | Happening::LegendTamed { legend: who, .. } => Some(who),
        _ => None,
    }
}

fn animal_cues(what: Happening, species: String, age: Level, take: u8) -> Vec<Cue> {
    let level = age as u8;
    match what {
        Happening::LetterHit { affection, .. } => {
            vec![Cue::letter_hit(affection), Cue::Reply { species, level }]
        }
        Happening::WonOver { .. } | Happening::Cheered { .. } | Happening::LegendTamed { .. } => {
            vec![Cue::WonOver { level }, Cue::Happy { species, level }]
        }
        Happening::Enraged { .. } => vec![Cue::Enraged { species, level }],
        Happening::Leashed { .. } => vec![Cue::Leash],
        Happening::Posted { .. } => vec![Cue::SigilPlaced],
        Happening::WoundUp { .. } if age == Level::Legend => vec![Cue::LegendSwell],
        Happening::WoundUp { .. } => vec![Cue::Attack {
            species,
            level,
            take,
        }],
        Happening::CreatureHurt { .. } => vec![Cue::Strike { take }],
        Happening::Beaten { .. } => vec![Cue::Beaten { species, level }],
        Happening::Ate { .. } => vec![Cue::Berry],
        Happening::Evolved { .. } => vec![Cue::Evolve { level }],
        Happening::Attacked { .. } if age == Level::Legend => vec![Cue::LegendRoar { species }],
        Happening::LegendBecame {
            state: LegendState::Angry,
            ..
        } => vec![Cue::LegendRoar { species }],
        Happening::LegendBecame {
            state: LegendState::Happy,
            ..
        } => vec![Cue::Happy { species, level }],
        _ => Vec::new(),
    }
}
