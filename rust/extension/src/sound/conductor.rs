//! The `Conductor` class: follows a night and renders its music, ahead of time.

use coven_music::{Deck, Frame, PlaceMix, Situation};
use coven_rules::Happening;
use godot::prelude::*;

use super::situation::{nearest_playing, siege_heard, situation};
use crate::convert::vector2;
use crate::night::Night;

/// Plays one night's set.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Conductor {
    night: Gd<Night>,
    deck: Deck,
    situation: Situation,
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
            situation: Situation::default(),
            frames: Vec::new(),
            hurt_at: f64::MIN,
        })
    }

    /// Takes in this frame of the night, and gives the samples that top up a queue holding
    /// `queued` with `room` for more. `speed` is the night's against real time; at 0 the tape stops.
    #[func]
    fn play(&mut self, queued: u32, room: u32, speed: f32) -> PackedVector2Array {
        let night = self.night.bind();
        let clock = night.rules().clock();
        let events = night.playthrough().events();
        if events.iter().any(|event| matches!(event.what, Happening::WitchHurt { witch, .. } if witch == night.witch().id)) {
            self.hurt_at = clock.seconds();
        }
        self.situation = Situation {
            pace: clock.time_scale() * speed,
            ..situation(&night)
        };
        drop(night);
        self.night.bind_mut().set_list.note(&self.situation);
        self.deck.follow(&self.situation, queued as usize);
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
        let inland = rules.island().inland(night.witch().body.place);
        let since_hurt = (rules.clock().seconds() - self.hurt_at).min(60.0) as f32;
        let by_the_sea = coven_music::beach_volume(music, inland);
        self.place_mix().volume.min(by_the_sea) * coven_music::hurt_volume(music, since_hurt)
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

    /// The beats by which what is heard trails the rules' clock; none once the party is over.
    #[func]
    fn beat_lag(&self) -> f64 {
        if self.situation.party_over {
            0.0
        } else {
            self.situation.beat - self.deck.heard_beat()
        }
    }

    /// Sets the seconds from the end of the queue to the player's ears.
    #[func]
    fn set_latency(&mut self, seconds: f32) {
        self.deck.set_latency(seconds);
    }

    /// The place of the siege whose alarm is in the music, if there is one.
    #[func]
    fn sieges_heard(&self) -> PackedVector2Array {
        let night = self.night.bind();
        let heard = self.situation.siege.then(|| siege_heard(&night)).flatten();
        heard.into_iter().map(vector2).collect()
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
