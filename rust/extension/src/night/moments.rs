//! The events that the HUD and the tutorial tell her of, by name.

use coven_rules::{AreaId, Happening, LegendState, Party};
use godot::prelude::*;

use super::Night;
use crate::convert::strings;

#[godot_api(secondary)]
impl Night {
    /// The names of what happened in the last frame that the player may be told of.
    #[func]
    fn moments(&self) -> PackedStringArray {
        let (events, party) = (self.playthrough.events(), self.rules().party());
        strings(events.iter().filter_map(|event| name_of(event.what, party)))
    }
}

fn name_of(what: Happening, party: &Party) -> Option<&'static str> {
    let is_home = |id| party.soundsystem(id).area == AreaId::HOME;
    Some(match what {
        Happening::LeftDecks { .. } => "left_decks",
        Happening::WaveLanded { .. } => "wave",
        Happening::AreaCleared { .. } => "cleared",
        Happening::SoundsystemLost {
            soundsystem: id, ..
        } if is_home(id) => "speaker_lost",
        Happening::SoundsystemLost { .. } => "soundsystem_lost",
        Happening::Rose { .. } => "rose",
        Happening::Blinked { .. } => "blinked",
        Happening::Stared { .. } => "stared",
        Happening::LetterHit { affection, .. } if affection >= 1.0 => "courted",
        Happening::WonOver { .. } => "won_over",
        Happening::Leashed { .. } => "leashed",
        Happening::Posted { .. } => "posted",
        Happening::Ate { .. } => "ate",
        Happening::WitchHurt { .. } => "hurt",
        Happening::KnockedOut { .. } => "knocked_out",
        Happening::BuffGained { .. } => "blessed",
        Happening::WeighedDown { .. } => "weighed_down",
        Happening::LegendBecame {
            state: LegendState::Restless(_),
            ..
        } => "restless",
        Happening::LegendBecame {
            state: LegendState::Angry,
            ..
        } => "angry",
        Happening::Dawn => "dawn",
        Happening::PartyOver => "over",
        _ => return None,
    })
}
