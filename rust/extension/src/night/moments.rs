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
        Happening::LeftDecks(_) => "left_decks",
        Happening::WaveLanded(_) => "wave",
        Happening::AreaCleared(_) => "cleared",
        Happening::SoundsystemLost(id) if is_home(id) => "speaker_lost",
        Happening::SoundsystemLost(_) => "soundsystem_lost",
        Happening::Rose(_) => "rose",
        Happening::Blinked(..) => "blinked",
        Happening::Stared(_) => "stared",
        Happening::LetterHit(_, affection) if affection >= 1.0 => "courted",
        Happening::WonOver(_) => "won_over",
        Happening::Leashed(_) => "leashed",
        Happening::Posted(_) => "posted",
        Happening::Ate(_) => "ate",
        Happening::WitchHurt(_) => "hurt",
        Happening::KnockedOut(_) => "knocked_out",
        Happening::Blessed(..) => "blessed",
        Happening::WeighedDown(_) => "weighed_down",
        Happening::LegendBecame(_, LegendState::Restless(_)) => "restless",
        Happening::LegendBecame(_, LegendState::Angry) => "angry",
        Happening::Dawn => "dawn",
        Happening::PartyOver => "over",
        _ => return None,
    })
}
