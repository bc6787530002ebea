//! What the music is told of a night: how far it has come, and what she can hear from where she is.

use coven_music::{Families, Family, Situation};
use coven_rules::{Doing, Happening, LegendState, Side, Soundsystem, SpeciesId, Witch};
use glam::Vec2;

use super::Listener;
use crate::hud::speakers_unbooted;

/// The music counts the boot in this many speakers, however many home has.
const SPEAKERS: usize = 12;

/// How loud and how muffled the music is where she is, or on a couch, where it is heard best.
#[derive(Clone, Copy, Debug, Default)]
pub struct MusicMix {
    hurt_at: Option<f64>,
}

impl MusicMix {
    /// Takes in a frame.
    pub fn follow(&mut self, ear: Listener) {
        let mut events = ear.ears().flat_map(|ear| ear.seat.own_events());
        if events.any(|event| matches!(event.what, Happening::WitchHurt { .. })) {
            self.hurt_at = Some(ear.seat.night.clock().seconds());
        }
    }

    /// A factor, not decibels.
    pub fn volume(&self, ear: Listener) -> f32 {
        /// Longer than any duck lasts.
        const LONG_AGO: f64 = 60.0;
        let night = ear.seat.night;
        let since_hurt = self.hurt_at.map_or(LONG_AGO, |then| {
            (night.clock().seconds() - then).min(LONG_AGO)
        });
        let by_place = |ear: Listener| {
            let inland = night.island().inland(ear.here());
            let by_the_sea = coven_music::beach_volume(ear.music, inland);
            ear.place_mix().volume.min(by_the_sea)
        };
        ear.ears().map(by_place).fold(0.0, f32::max)
            * coven_music::hurt_volume(ear.music, since_hurt as f32)
    }

    /// The cutoff of its low-pass filter, in Hz.
    pub fn low_pass(&self, ear: Listener) -> f32 {
        ear.ears().map(Self::low_pass_for).fold(0.0, f32::max)
    }

    fn low_pass_for(ear: Listener) -> f32 {
        let (open, beat) = (ear.place_mix().low_pass_hz, ear.seat.night.clock().beat());
        let passage = ear.seat.witch.passage;
        passage.map_or(open, |passage| {
            open.min(coven_music::gate_low_pass(
                ear.music,
                passage.progress(beat),
            ))
        })
    }
}

impl<'a> Listener<'a> {
    /// For a night that passes at `speed` against real time.
    pub fn situation(self, speed: f32) -> Situation {
        let (night, witch) = (self.seat.night, self.seat.witch);
        let (party, config, clock) = (night.party(), night.config(), night.clock());
        let booted = party.speakers().len() - speakers_unbooted(night);
        let witches = || self.ears().map(|ear| ear.seat.witch);
        let drops = witches().filter_map(|it| it.hype.drop);
        Situation {
            beat: clock.beat(),
            bpm: clock.tempo(),
            pace: clock.time_scale() * speed,
            wave: party.wave(),
            step: config.arc_step(party.wave()) as u8,
            next_step: config.arc_step(party.wave() + 1) as u8,
            next_wave_beat: party.next_wave_beat(),
            speakers: (booted * SPEAKERS / party.speakers().len()) as u8,
            siege: self.siege_heard().is_some(),
            dancers: self.ears().any(Self::hears_dancers),
            angry_legend: self.ears().any(Self::hears_an_angry_legend),
            voices: self.voices(),
            duet: witches().any(|it| !it.gifts.duets.is_empty()),
            headliner: night
                .headliner()
                .and_then(|legend| self.family_of(legend.species)),
            gig: party.gig().is_some(),
            drop_beat: drops.map(|drop| drop.lands).reduce(f64::max),
            knockouts: witch.knockouts,
            knocked_out: witches().all(Witch::is_knocked_out),
            circle: self.family_of_her_circle(),
            damage: self
                .nearest_playing()
                .map_or(0.0, |nearest| 1.0 - nearest.health),
            dawn: party.dawn_at().is_some(),
            party_over: party.is_over(),
        }
    }

    /// The place of a siege that is near enough for its alarm to be in the music.
    pub fn siege_heard(self) -> Option<Vec2> {
        let mut places = self
            .seat
            .night
            .sieges()
            .map(|soundsystem| soundsystem.place);
        let earshot = self.music.hearing().siege;
        places.find(|&place| place.distance(self.nearest_to(place).here()) < earshot)
    }

    fn place_mix(self) -> coven_music::PlaceMix {
        // Until the first speaker boots, the music comes from her decks.
        let decks = self.seat.night.island().treehouse();
        let source = self
            .nearest_playing()
            .map_or(decks, |nearest| nearest.place);
        coven_music::mix_by_place(self.music, source.distance(self.here()))
    }

    fn nearest_playing(self) -> Option<&'a Soundsystem> {
        let distance = |soundsystem: &&Soundsystem| soundsystem.place.distance(self.here());
        let playing = self.seat.night.party().playing();
        playing.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    /// Happy and posted animals dance, and so do guests. Followers do not count, since they never leave.
    fn hears_dancers(self) -> bool {
        let (night, earshot) = (self.seat.night, self.music.hearing().dancers);
        let animals = night.stirring_creatures().iter();
        let animals =
            animals.filter(|animal| animal.side == Side::Happy || animal.post().is_some());
        let guests = night.guests_near(self.here(), earshot, 1.0);
        let guests = guests.filter(|guest| guest.doing == Doing::Dancing);
        let mut places =
            (animals.map(|animal| animal.body.place)).chain(guests.map(|guest| guest.place));
        places.any(|place| place.distance(self.here()) < earshot)
    }

    fn hears_an_angry_legend(self) -> bool {
        let earshot = self.music.hearing().angry_legend;
        self.seat.night.legends().iter().any(|legend| {
            legend.state == LegendState::Angry
                && legend.circle.centre.distance(self.here()) < earshot
        })
    }

    fn family_of_her_circle(self) -> Option<Family> {
        self.family_of(self.seat.becalming_legend()?.species)
    }

    /// Those of her stack, of the residents that she is near, and of the legends that she has won.
    fn voices(self) -> Families {
        let (night, earshot) = (self.seat.night, self.music.hearing().dancers);
        let residents = night.party().residents().iter();
        let near = residents.filter(|resident| resident.post.distance(self.here()) < earshot);
        let animals = night
            .stack_of(self.seat.witch)
            .chain(near.filter_map(|resident| night.creature(resident.animal)));
        let won = night
            .legends()
            .iter()
            .filter(|legend| legend.state == LegendState::Won);
        let species = animals
            .map(|animal| animal.species)
            .chain(won.map(|legend| legend.species));
        species
            .filter_map(|species| self.family_of(species))
            .collect()
    }

    fn family_of(self, species: SpeciesId) -> Option<Family> {
        self.music
            .family_of(self.seat.night.config().species_id(species))
    }
}
