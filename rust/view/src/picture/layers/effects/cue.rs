//! Which effect each event has. Every event is named here, so a new one cannot be silent.

use std::cmp::Ordering;

use coven_rules::{AreaId, Happening, LegendState, Party, Signature, SpeciesId, Who, WitchId};
use glam::Vec2;

use crate::picture::config::Part;
use crate::picture::config::effects::EventEffects;

/// An event's parts, and what they need to know of it.
pub struct Cue<'a> {
    pub parts: &'a [Part],
    /// Where a blink or a blow came from.
    pub origin: Option<Vec2>,
    /// Whose neon the tint `own` is.
    pub species: Option<SpeciesId>,
    /// Whose colour it is, if there is no species.
    pub witch: Option<WitchId>,
    /// Multiplies radii, reaches and counts of sparks.
    pub size: f32,
}

impl<'a> Cue<'a> {
    pub fn of(what: Happening, party: &Party, events: &'a EventEffects) -> Self {
        let cue = Self::new;
        match what {
            Happening::Blinked { from, .. } => cue(&events.blinked).from(from),
            Happening::Rose { .. } | Happening::Landed { .. } => cue(&events.rose_or_landed),
            Happening::WitchHurt { strike, .. } => cue(&events.witch_hurt).from(strike.from),
            Happening::KnockedOut { strike, .. } => cue(&events.knocked_out).from(strike.from),
            Happening::HatFound { .. } | Happening::RelicTaken { .. } => cue(&events.found),
            Happening::Dropped { radius, .. } => Self {
                size: radius,
                ..cue(&events.dropped)
            },
            Happening::DropTimed { .. } => cue(&events.drop_timed),
            Happening::DuetPlayed { .. } => cue(&events.duet_played),
            Happening::Gated { .. } | Happening::WaveCalled { .. } => cue(&events.called),
            Happening::HeadlinerWon { legend, .. } => cue(&events.headliner_won).about(legend),
            Happening::BuffGained { .. }
            | Happening::DuetFormed { .. }
            | Happening::RelicGiven { .. } => cue(&events.reward),
            Happening::Evolved { animal } | Happening::LegendTamed { legend: animal, .. } => {
                cue(&events.reward).about(animal)
            }

            Happening::Arrived { witch } => cue(&events.arrived).of_witch(witch),
            Happening::WentAway { witch } => cue(&events.went_away).of_witch(witch),
            Happening::Left { witch } => cue(&events.left).of_witch(witch),
            Happening::Pinged { witch } => cue(&events.pinged).of_witch(witch),
            Happening::Revived { witch, .. } => cue(&events.revived).of_witch(witch),

            Happening::LetterHit {
                animal,
                is_closed: true,
                ..
            } => cue(&events.letter_shut_out).about(animal),
            Happening::LetterHit { animal, .. } => cue(&events.letter_hit).about(animal),
            Happening::Opened { animal, .. } => cue(&events.opened).about(animal),
            Happening::LetterMissed { .. } => cue(&events.letter_missed),
            Happening::LetterVanished { .. } => cue(&events.letter_vanished),
            Happening::WonOver { animal, .. } | Happening::Cheered { animal } => {
                cue(&events.won_over).about(animal)
            }
            Happening::Leashed { animal, .. } | Happening::Posted { animal, .. } => {
                cue(&events.sigil).about(animal)
            }

            Happening::Enraged { animal } => cue(&events.enraged).about(animal),
            Happening::Performed {
                animal,
                signature: Signature::Flash,
            } => cue(&events.flash).about(animal),
            Happening::Burst { radius, .. } => Self {
                size: radius,
                ..cue(&events.burst)
            },
            Happening::CreatureHurt {
                animal,
                strike,
                share,
            } => {
                let parts = match share.total_cmp(&1.0) {
                    Ordering::Greater => &events.strong_hit,
                    Ordering::Equal => &events.hit,
                    Ordering::Less => &events.resisted_hit,
                };
                cue(parts).about(animal).from(strike.from)
            }
            Happening::Beaten { animal, strike } => {
                cue(&events.beaten).about(animal).from(strike.from)
            }
            Happening::Sidestepped { animal, strike } => {
                cue(&events.sidestepped).about(animal).from(strike.from)
            }
            Happening::Ate { animal } => cue(&events.ate).about(animal),

            Happening::PoweredUp { soundsystem } | Happening::Relit { soundsystem, .. } => {
                let is_at_home = party.soundsystems()[soundsystem.index()].area == AreaId::HOME;
                cue(if is_at_home {
                    &events.speaker_on
                } else {
                    &events.soundsystem_on
                })
            }
            Happening::SoundsystemHit { strike, .. } => {
                cue(&events.soundsystem_hit).from(strike.from)
            }
            Happening::SoundsystemLost { strike, .. } => {
                cue(&events.soundsystem_lost).from(strike.from)
            }
            Happening::WaveLanded { .. } | Happening::AreaCleared { .. } | Happening::Dawn => {
                cue(&events.celebration)
            }
            Happening::LegendBecame {
                legend,
                state: LegendState::Angry | LegendState::Headlining,
            } => cue(&events.legend_angered).about(legend),

            // The state that these begin is drawn: a pose, a warning, an emote or a light.
            Happening::LeftDecks { .. }
            | Happening::DropCalled { .. }
            | Happening::Billed { .. }
            | Happening::Cycled { .. }
            | Happening::Stargazed { .. }
            | Happening::Threw { .. }
            | Happening::Stared { .. }
            | Happening::Hunted { .. }
            | Happening::WoundUp { .. }
            | Happening::Attacked { .. }
            | Happening::Performed { .. }
            | Happening::RanOff { .. }
            | Happening::Woke { .. }
            | Happening::PartyOver
            | Happening::LegendBecame { .. }
            | Happening::QuestDone { .. } => cue(&[]),
            // Nothing has changed, so it is only heard.
            Happening::Refused { .. } => cue(&[]),
        }
    }

    fn new(parts: &'a [Part]) -> Self {
        Self {
            parts,
            origin: None,
            species: None,
            witch: None,
            size: 1.0,
        }
    }

    fn from(self, origin: Vec2) -> Self {
        Self {
            origin: Some(origin),
            ..self
        }
    }

    fn of_witch(self, witch: WitchId) -> Self {
        Self {
            witch: Some(witch),
            ..self
        }
    }

    fn about(self, animal: Who) -> Self {
        Self {
            species: Some(animal.species),
            ..self
        }
    }
}
