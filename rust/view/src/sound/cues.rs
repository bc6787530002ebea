//! Which sounds each event makes at once.

use coven_music::Cue;
use coven_rules::{Blast, Happening, LegendState, Level, Night, Who};
use smallvec::{SmallVec, smallvec};

/// No event has more.
type Cues = SmallVec<[Cue; 2]>;

/// The cues for `what`, and the animal whose voice they are in, if any. `take` varies those that
/// have several readings. A cue's species is left empty, since naming it would allocate.
pub(super) fn cues_for(what: Happening, night: &Night, take: u8) -> (Cues, Option<Who>) {
    let kind = |who: Who| (String::new(), who.level as u8);
    let happy = |who| {
        let (species, level) = kind(who);
        Cue::Happy { species, level }
    };
    let roar = |who| Cue::LegendRoar {
        species: kind(who).0,
    };
    let one = |cue| -> (Cues, _) { (smallvec![cue], None) };
    let voiced = |who, cue| -> (Cues, _) { (smallvec![cue], Some(who)) };
    match what {
        Happening::LeftDecks { .. } => one(Cue::NeedleDrop),
        Happening::Rose { .. } => one(Cue::Rise),
        Happening::Landed { .. } => one(Cue::Land),
        Happening::Gated { .. } => one(Cue::Gate),
        Happening::Arrived { .. } => one(Cue::Arrives),
        Happening::WentAway { .. } => one(Cue::GoesAway),
        Happening::Left { .. } => one(Cue::Leaves),
        Happening::Pinged { .. } => one(Cue::Ping),
        Happening::Revived { .. } => one(Cue::Revived),
        Happening::Blinked { .. } => one(Cue::Blink),
        Happening::WitchHurt { .. } => one(Cue::Hurt),
        Happening::KnockedOut { .. } => one(Cue::Knockout),
        Happening::HatFound { .. } | Happening::Stargazed { .. } => one(Cue::Speak { take }),
        Happening::DropCalled { .. } => one(Cue::DropCalled),
        Happening::Dropped { .. } => one(Cue::DropLands),
        Happening::DropTimed { .. } => one(Cue::DropTimed),
        Happening::DuetFormed { .. } => one(Cue::Duet),
        Happening::WaveCalled { .. } => one(Cue::Spell),
        Happening::Refused { .. } => one(Cue::SigilRefused),
        Happening::Cycled { .. } => one(Cue::SigilCycled),
        Happening::BuffGained { .. } => one(Cue::QuestDone),
        Happening::RelicTaken { .. } => one(Cue::Leash),
        Happening::RelicGiven { .. } => one(Cue::SigilPlaced),

        Happening::Threw { .. } => one(Cue::Throw { take }),
        Happening::Opened { animal, .. } => voiced(animal, Cue::HeartOpens),
        Happening::LetterHit {
            is_closed: true,
            affection,
            ..
        } => one(Cue::letter_hit(affection)),
        Happening::LetterMissed { .. } | Happening::LetterVanished { .. } => one(Cue::Miss),
        Happening::LetterHit {
            animal, affection, ..
        } => {
            let (species, level) = kind(animal);
            (
                smallvec![Cue::letter_hit(affection), Cue::Reply { species, level }],
                Some(animal),
            )
        }
        Happening::WonOver { animal, .. }
        | Happening::Cheered { animal }
        | Happening::HeadlinerWon { legend: animal, .. }
        | Happening::LegendTamed { legend: animal, .. } => {
            let level = animal.level as u8;
            (
                smallvec![Cue::WonOver { level }, happy(animal)],
                Some(animal),
            )
        }
        Happening::Leashed { animal, .. } => voiced(animal, Cue::Leash),
        Happening::Posted { animal, .. } => voiced(animal, Cue::SigilPlaced),

        Happening::Stared { .. } => one(Cue::Stare),
        Happening::Hunted { .. } => one(Cue::StareHit),
        Happening::Enraged { animal } => {
            let (species, level) = kind(animal);
            voiced(animal, Cue::Enraged { species, level })
        }
        Happening::WoundUp { animal } if animal.level == Level::Legend => {
            voiced(animal, Cue::LegendSwell)
        }
        Happening::WoundUp { animal } => {
            let (species, level) = kind(animal);
            voiced(
                animal,
                Cue::Attack {
                    species,
                    level,
                    take,
                },
            )
        }
        Happening::Attacked { animal, .. } if animal.level == Level::Legend => {
            voiced(animal, roar(animal))
        }
        Happening::Burst { by, .. } => {
            let legend = matches!(by, Blast::Attack(attacker) if night.is_legend(attacker));
            one(Cue::LobLands { legend })
        }
        Happening::CreatureHurt { animal, .. } => voiced(animal, Cue::Strike { take }),
        Happening::Beaten { animal, .. } => {
            let (species, level) = kind(animal);
            voiced(animal, Cue::Beaten { species, level })
        }
        Happening::Ate { animal } => voiced(animal, Cue::Berry),
        Happening::Evolved { animal } => voiced(
            animal,
            Cue::Evolve {
                level: animal.level as u8,
            },
        ),
        Happening::LegendBecame { legend, state } => match state {
            LegendState::Angry | LegendState::Headlining => voiced(legend, roar(legend)),
            LegendState::Happy => voiced(legend, happy(legend)),
            LegendState::Asleep | LegendState::Restless(_) | LegendState::Won => Default::default(),
        },

        Happening::PoweredUp { soundsystem } | Happening::Relit { soundsystem, .. } => {
            let speaker = (soundsystem.index() + 1).min(night.party().speakers().len()) as u8;
            one(Cue::StonePowersUp { speaker })
        }
        Happening::WaveLanded { .. } => one(Cue::WaveLands),
        Happening::AreaCleared { .. } => one(Cue::AreaCleared),
        Happening::SoundsystemHit { .. } => one(Cue::SoundsystemHit),
        Happening::SoundsystemLost { .. } => one(Cue::SoundsystemLost),
        Happening::Dawn => one(Cue::Dawn),

        // An attack is heard as it winds up, a quest by its gift, a duet by what it does, and the bill and
        // the party's end in the music.
        Happening::Attacked { .. }
        | Happening::Performed { .. }
        | Happening::QuestDone { .. }
        | Happening::DuetPlayed { .. }
        | Happening::Billed { .. }
        | Happening::PartyOver
        | Happening::Sidestepped { .. }
        | Happening::RanOff { .. }
        | Happening::Woke { .. } => Default::default(),
    }
}

/// Where a cue names the species whose voice it is in, if it does.
pub(super) fn species_of(cue: &mut Cue) -> Option<&mut String> {
    match cue {
        Cue::Reply { species, .. }
        | Cue::Happy { species, .. }
        | Cue::Enraged { species, .. }
        | Cue::Attack { species, .. }
        | Cue::Beaten { species, .. }
        | Cue::LegendRoar { species } => Some(species),
        _ => None,
    }
}

/// What every other witch hears, wherever she is, in place of a cue that is for one alone.
pub(super) fn for_her_friends(cue: Cue) -> Option<Cue> {
    match cue {
        Cue::Knockout => Some(Cue::CallForHelp),
        Cue::Arrives | Cue::GoesAway | Cue::Leaves | Cue::Ping | Cue::Revived => Some(cue),
        _ => None,
    }
}
