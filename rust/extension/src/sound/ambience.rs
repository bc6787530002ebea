//! The loops that she hears from where she is.

use std::sync::Arc;

use coven_music::{MusicConfig, Rendering};
use coven_rules::{AreaId, Doing, Flight, Ground, Season, Weather};
use godot::prelude::*;

use super::bus_name;
use super::clip::Clip;
use crate::content::Content;
use crate::night::{Night, pulse_place};

/// The work of one frame, in frames of one note: a millisecond or two.
const SLICE: usize = 60_000;

/// The sounds of the forest or of her bedroom, as loops by name.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Ambience {
    music: Arc<MusicConfig>,
    /// None indoors.
    night: Option<Gd<Night>>,
    /// One of Causeway's airs, which plays in place of the bedroom's loops. Empty for none.
    #[var]
    air: GString,
    /// The loop that is being rendered, by its name and key.
    in_hand: Option<((String, i32), Rendering)>,
}

#[godot_api]
impl Ambience {
    /// What she hears in `night`.
    #[func]
    fn of(night: Gd<Night>) -> Gd<Self> {
        let music = night.bind().content().music.clone();
        Self::new(music, Some(night))
    }

    /// What she hears between nights. Null if the content has a problem.
    #[func]
    fn indoors(content: Gd<Content>) -> Option<Gd<Self>> {
        Some(Self::new(content.bind().loaded()?.music.clone(), None))
    }

    /// The volume, as a factor, of each loop that she can hear.
    #[func]
    fn volumes(&self) -> VarDictionary {
        let night = self.night.as_ref().map(Gd::bind);
        let (indoors, air) = (self.music.indoor_loops().iter(), self.air.to_string());
        let heard: Vec<_> = match &night {
            Some(night) => sources(night).collect(),
            None if air.is_empty() => indoors.map(|name| (name.as_str(), 0.0)).collect(),
            None => vec![(air.as_str(), 0.0)],
        };
        let mut volumes = VarDictionary::new();
        for (name, distance) in heard {
            let mix = self.music.ambience_mix(name);
            let volume = mix.map_or(0.0, |mix| mix.volume_at(distance));
            if volume > 0.0 {
                volumes.set(name, volume);
            }
        }
        volumes
    }

    /// The name of the bus that a loop plays on.
    #[func]
    fn bus(&self, name: String) -> StringName {
        let mix = self.music.ambience_mix(&name);
        mix.map(|mix| bus_name(mix.bus)).unwrap_or_default()
    }

    /// Renders a little more of a loop, in the key raised by `semitones`. Null until it is whole.
    #[func]
    fn render_more(&mut self, name: String, semitones: i32) -> Option<Gd<Clip>> {
        let wanted = (name, semitones);
        let mut rendering = match self.in_hand.take() {
            Some((begun, rendering)) if begun == wanted => rendering,
            _ => Rendering::ambience(&self.music, &wanted.0, semitones, Clip::RATE)?,
        };
        if rendering.advance(SLICE) {
            return Some(Clip::looping(rendering));
        }
        self.in_hand = Some((wanted, rendering));
        None
    }

    fn new(music: Arc<MusicConfig>, night: Option<Gd<Night>>) -> Gd<Self> {
        Gd::from_object(Self {
            music,
            night,
            air: GString::new(),
            in_hand: None,
        })
    }
}

/// Each loop that is sounding, and how far from her.
fn sources(night: &Night) -> impl Iterator<Item = (&str, f32)> {
    let (rules, witch) = (night.rules(), night.witch());
    let (island, party, here) = (rules.island(), rules.party(), witch.body.place);
    let bed = match island.ground_at(here) {
        // Crickets, frogs and insects sleep through it.
        _ if rules.sky().season == Season::Winter => "winter",
        // She crosses an area in seconds up there, too fast for its own bed to be worth rendering.
        _ if witch.flight == Flight::Aloft || party.is_over() => "night",
        Ground::Home => "home",
        Ground::Country(kind) => night.content().area_id(kind),
        Ground::Beach | Ground::Sea => "night",
    };
    let weather = match rules.sky().weather {
        Weather::Clear => None,
        Weather::Mist => Some("mist"),
        Weather::Rain => Some("rain"),
        Weather::Snow => Some("snow"),
    };
    let sea = ("sea", island.inland(here).max(0.0));
    let dawn = party.dawn_at().map(|_| "dawn_chorus");
    let pulse = party
        .pulse_along(rules.clock().beat())
        .map(|along| ("pulse", pulse_place(island, along).distance(here)));
    let everywhere = [Some(bed), weather, dawn]
        .into_iter()
        .flatten()
        .map(|name| (name, 0.0));
    everywhere
        .chain([sea])
        .chain(pulse)
        .chain(at_the_venue(night))
}

/// The loops of the party in her area, and how far from her. A fallen one is silent.
fn at_the_venue(night: &Night) -> Vec<(&'static str, f32)> {
    let (rules, here) = (night.rules(), night.witch().body.place);
    let party = rules.party();
    let Some(area) = night.witch().area.filter(|&area| !party.is_wild(area)) else {
        return Vec::new();
    };
    let venue = rules.venue(area);
    let mut guests = rules.guests_near(venue.floor, 0.0, 1.0);
    let has_guests = guests.any(|guest| !matches!(guest.doing, Doing::Arriving | Doing::Leaving));
    let is_playing = party.soundsystem_of(area).is_playing();
    let loops = [
        ("shoes", venue.floor, has_guests),
        ("picnic", venue.drinks, has_guests),
        ("fire", venue.fire, is_playing || area == AreaId::HOME),
        ("snores", venue.floor, party.is_over()),
    ];
    let sounding = loops.into_iter().filter(|&(.., is_sounding)| is_sounding);
    let heard = sounding.map(|(name, place, _)| (name, place.distance(here)));
    heard.collect()
}
