//! The `Conductor` class: follows a night and renders its music, ahead of time.

use coven_music::{Deck, Frame, PlaceMix, Situation};
use coven_rules::{Flight, Happening, LegendState, Power, Side, Soundsystem};
use godot::prelude::*;

use crate::night::Night;

/// Within these many metres of her, each changes the music.
const SIEGE_HEARD: f32 = 120.0;
const DANCERS_HEARD: f32 = 30.0;
const LEGEND_HEARD: f32 = 200.0;

/// Plays one night's set.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Conductor {
    night: Gd<Night>,
    deck: Deck,
    frames: Vec<Frame>,
    hurt_at: f64,
}

#[godot_api]
impl Conductor {
    /// The conductor of `night`, rendering at `sample_rate`.
    #[func]
    fn of(night: Gd<Night>, sample_rate: u32) -> Gd<Self> {
        let (music, seed) = (
            night.bind().content().music.clone(),
            night.bind().rules().island().seed(),
        );
        Gd::from_object(Self {
            night,
            deck: Deck::new(music, seed, sample_rate),
            frames: Vec::new(),
            hurt_at: f64::MIN,
        })
    }

    /// Takes in this frame of the night, and gives the samples that top up a queue holding
    /// `queued` with `room` for more. While the night `is_stopped`, so is the tape.
    #[func]
    fn play(&mut self, queued: u32, room: u32, is_stopped: bool) -> PackedVector2Array {
        let night = self.night.bind();
        let clock = night.rules().clock();
        if night
            .playthrough()
            .events()
            .iter()
            .any(|event| event.what == Happening::WitchHurt(night.witch().id))
        {
            self.hurt_at = clock.seconds();
        }
        let pace = if is_stopped { 0.0 } else { clock.time_scale() };
        self.deck.follow(
            &Situation {
                pace,
                ..situation(&night)
            },
            queued as usize,
        );
        self.frames
            .resize(self.deck.wanted().min(room as usize), Frame::default());
        self.deck.render(&mut self.frames);
        self.frames
            .iter()
            .map(|&[left, right]| Vector2::new(left, right))
            .collect()
    }

    /// The factor on the music's volume, from where she is.
    #[func]
    fn volume(&self) -> f32 {
        let night = self.night.bind();
        let (music, rules) = (&night.content().music, night.rules());
        let seaward = rules.config().island.coast.beach * 2.0
            - rules.island().inland(night.witch().body.place);
        let since_hurt = (rules.clock().seconds() - self.hurt_at).min(60.0) as f32;
        self.place_mix().volume
            * coven_music::beach_volume(music, seaward)
            * coven_music::hurt_volume(music, since_hurt)
    }

    /// The cutoff of the music's low-pass filter, from where she is, in Hz.
    #[func]
    fn low_pass(&self) -> f32 {
        self.place_mix().low_pass_hz
    }

    /// The name of the section that is being heard; empty before the first.
    #[func]
    fn section(&self) -> String {
        self.deck
            .block()
            .map(|block| block.section.clone())
            .unwrap_or_default()
    }

    /// The beat that is being heard.
    #[func]
    fn heard_beat(&self) -> f64 {
        self.deck.heard_beat()
    }

    /// How far the key that is being heard is raised.
    #[func]
    fn semitones(&self) -> i32 {
        self.deck.semitones()
    }

    fn place_mix(&self) -> PlaceMix {
        let night = self.night.bind();
        let here = night.witch().body.place;
        // Until the first speaker boots, the music comes from her decks.
        let source = nearest_playing(&night)
            .map_or(night.rules().island().treehouse(), |nearest| nearest.place);
        coven_music::mix_by_place(&night.content().music, source.distance(here))
    }
}

fn nearest_playing(night: &Night) -> Option<&Soundsystem> {
    let distance =
        |soundsystem: &&Soundsystem| soundsystem.place.distance(night.witch().body.place);
    night
        .rules()
        .party()
        .playing()
        .min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

fn situation(night: &Night) -> Situation {
    let (rules, witch) = (night.rules(), night.witch());
    let (party, config, here) = (rules.party(), rules.config(), witch.body.place);
    let booted = party
        .speakers()
        .iter()
        .filter(|speaker| speaker.power != Power::Dormant)
        .count();
    let mut near = rules
        .stirring_creatures()
        .iter()
        .filter(|creature| creature.body.place.distance(here) < DANCERS_HEARD);
    let mut angry = rules
        .legends()
        .iter()
        .filter(|legend| legend.state == LegendState::Angry);
    let circle = rules
        .legend_at(here)
        .filter(|_| rules.clock().time_scale() < 1.0);
    Situation {
        beat: rules.clock().beat(),
        bpm: rules.clock().tempo(),
        pace: 1.0,
        wave: party.wave(),
        step: config.arc_step(party.wave()) as u8,
        next_step: config.arc_step(party.wave() + 1) as u8,
        next_wave_beat: party.next_wave_beat(),
        speakers: (booted * 12 / party.speakers().len()) as u8,
        siege: night
            .besieged()
            .any(|soundsystem| soundsystem.place.distance(here) < SIEGE_HEARD),
        dancers: near.any(|creature| creature.side == Side::Happy),
        angry_legend: angry.any(|legend| legend.circle.centre.distance(here) < LEGEND_HEARD),
        knockouts: witch.knockouts,
        knocked_out: matches!(witch.flight, Flight::KnockedOut(_)),
        circle: circle.and_then(|legend| {
            night
                .content()
                .music
                .family_of(night.content().species_id(legend.species))
        }),
        damage: nearest_playing(night).map_or(0.0, |nearest| 1.0 - nearest.health),
        dawn: party.dawn_at().is_some(),
        party_over: party.is_over(),
    }
}
