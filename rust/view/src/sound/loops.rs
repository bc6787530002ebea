//! The loops that she hears from where she is.

use coven_rules::{AreaId, Doing, Flight, Ground, Season, Weather};
use smallvec::SmallVec;

use super::Listener;
use crate::Viewpoint;

impl<'a> Listener<'a> {
    /// The [`loops`] of her whole couch, each once, and as far off as its nearest witch has it.
    pub fn loops(self) -> SmallVec<[(&'a str, f32); 16]> {
        let mut heard: SmallVec<[(&str, f32); 16]> = SmallVec::new();
        for (name, distance) in self.ears().flat_map(|ear| loops(ear.seat)) {
            match heard.iter_mut().find(|(known, _)| *known == name) {
                Some((_, nearest)) => *nearest = nearest.min(distance),
                None => heard.push((name, distance)),
            }
        }
        heard
    }
}

/// Each loop that is sounding, by its name, and how far from her.
pub fn loops(seat: Viewpoint<'_>) -> impl Iterator<Item = (&str, f32)> {
    let (night, witch) = (seat.night, seat.witch);
    let (island, party, here) = (night.island(), night.party(), witch.body.place);
    let bed = match island.ground_at(here) {
        // Crickets, frogs and insects sleep through it.
        _ if night.sky().season == Season::Winter => "winter",
        // She crosses an area in seconds up there, too fast for its own bed to be worth rendering.
        _ if witch.flight == Flight::Aloft || party.is_over() => "night",
        Ground::Home => "home",
        Ground::Country(kind) => night.config().area_id(kind),
        Ground::Beach | Ground::Sea => "night",
    };
    let weather = match night.sky().weather {
        Weather::Clear => None,
        Weather::Mist => Some("mist"),
        Weather::Rain => Some("rain"),
        Weather::Snow => Some("snow"),
    };
    let sea = ("sea", island.inland(here).max(0.0));
    let dawn = party.dawn_at().map(|_| "dawn_chorus");
    let pulse = party
        .pulse_along(night.clock().beat())
        .map(|along| ("pulse", island.pulse_place(along).distance(here)));
    let everywhere = [Some(bed), weather, dawn]
        .into_iter()
        .flatten()
        .map(|name| (name, 0.0));
    everywhere
        .chain([sea])
        .chain(pulse)
        .chain(at_the_venue(seat))
}

/// The loops of the party in her area, and how far from her. A fallen one is silent.
fn at_the_venue(seat: Viewpoint<'_>) -> SmallVec<[(&str, f32); 4]> {
    let (night, here) = (seat.night, seat.witch.body.place);
    let party = night.party();
    let Some(area) = seat.witch.area.filter(|&area| !party.is_wild(area)) else {
        return SmallVec::new();
    };
    let venue = night.venue(area);
    let mut guests = night.guests_near(venue.floor, 0.0, 1.0);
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
