//! What the music is told of a night: how far it has come, and what she can hear from where she is.

use coven_music::{Family, Situation};
use coven_rules::{Doing, Flight, LegendState, Power, Side, Soundsystem};
use glam::Vec2;

use crate::night::Night;

/// The music counts the boot in this many speakers, however many home has.
const SPEAKERS: usize = 12;

pub fn nearest_playing(night: &Night) -> Option<&Soundsystem> {
    let distance =
        |soundsystem: &&Soundsystem| soundsystem.place.distance(night.witch().body.place);
    night
        .rules()
        .party()
        .playing()
        .min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

pub fn siege_heard(night: &Night) -> Option<Vec2> {
    let (here, earshot) = (
        night.witch().body.place,
        night.content().music.hearing().siege,
    );
    let mut places = night.besieged().map(|soundsystem| soundsystem.place);
    places.find(|place| place.distance(here) < earshot)
}

/// Happy and posted animals dance, and so do guests. Followers do not count, since they never leave.
fn hears_dancers(night: &Night) -> bool {
    let (rules, here) = (night.rules(), night.witch().body.place);
    let earshot = night.content().music.hearing().dancers;
    let animals = rules.stirring_creatures().iter();
    let animals = animals.filter(|animal| animal.side == Side::Happy || animal.post().is_some());
    let guests = rules.guests_near(here, earshot, 1.0);
    let guests = guests.filter(|guest| guest.doing == Doing::Dancing);
    let mut places =
        (animals.map(|animal| animal.body.place)).chain(guests.map(|guest| guest.place));
    places.any(|place| place.distance(here) < earshot)
}

fn hears_an_angry_legend(night: &Night) -> bool {
    let here = night.witch().body.place;
    let earshot = night.content().music.hearing().angry_legend;
    night.rules().legends().iter().any(|legend| {
        legend.state == LegendState::Angry && legend.circle.centre.distance(here) < earshot
    })
}

fn family_of_her_circle(night: &Night) -> Option<Family> {
    let species = night
        .content()
        .species_id(night.becalming_legend()?.species);
    night.content().music.family_of(species)
}

pub fn situation(night: &Night) -> Situation {
    let (rules, witch) = (night.rules(), night.witch());
    let (party, config) = (rules.party(), rules.config());
    let speakers = party.speakers().iter();
    let booted = speakers.filter(|speaker| speaker.power != Power::Dormant);
    Situation {
        beat: rules.clock().beat(),
        bpm: rules.clock().tempo(),
        pace: 1.0,
        wave: party.wave(),
        step: config.arc_step(party.wave()) as u8,
        next_step: config.arc_step(party.wave() + 1) as u8,
        next_wave_beat: party.next_wave_beat(),
        speakers: (booted.count() * SPEAKERS / party.speakers().len()) as u8,
        siege: siege_heard(night).is_some(),
        dancers: hears_dancers(night),
        angry_legend: hears_an_angry_legend(night),
        knockouts: witch.knockouts,
        knocked_out: matches!(witch.flight, Flight::KnockedOut(_)),
        circle: family_of_her_circle(night),
        damage: nearest_playing(night).map_or(0.0, |nearest| 1.0 - nearest.health),
        dawn: party.dawn_at().is_some(),
        party_over: party.is_over(),
    }
}
