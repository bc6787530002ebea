//! The `Conductor` class: follows a night and renders its music, ahead of time.

use coven_music::{Deck, Frame, Situation};
use coven_view::sound::MusicMix;
use godot::prelude::*;

use crate::night::{Seat, Spot, spot};

/// Plays one night's set, as one seat hears it.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Conductor {
    seat: Gd<Seat>,
    deck: Deck,
    situation: Situation,
    frames: Vec<Frame>,
    mix: MusicMix,
}

#[godot_api]
impl Conductor {
    /// It renders at `sample_rate`.
    #[func]
    fn of(seat: Gd<Seat>, sample_rate: u32) -> Gd<Self> {
        let (music, seed) = (
            seat.bind().content().music.clone(),
            seat.bind().view(|it| it.night.island().seed()),
        );
        Gd::from_object(Self {
            seat,
            deck: Deck::new(music, seed, sample_rate),
            situation: Situation::default(),
            mix: MusicMix::default(),
            frames: Vec::new(),
        })
    }

    /// Takes in this frame of the night, and gives the samples that top up a queue holding
    /// `queued` with `room` for more. `speed` is the night's against real time; at 0 the tape stops.
    #[func]
    fn play(&mut self, queued: u32, room: u32, speed: f32) -> PackedVector2Array {
        self.situation = self.seat.bind().listen(|ear| {
            self.mix.follow(ear);
            ear.situation(speed)
        });
        self.seat
            .bind()
            .night()
            .bind_mut()
            .set_list
            .note(&self.situation);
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
        self.seat.bind().listen(|ear| self.mix.volume(ear))
    }

    /// The cutoff of the music's low-pass filter, from where she is, in Hz.
    #[func]
    fn low_pass(&self) -> f32 {
        self.seat.bind().listen(|ear| self.mix.low_pass(ear))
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
    fn siege_heard(&self) -> Option<Gd<Spot>> {
        let heard = self
            .situation
            .siege
            .then(|| self.seat.bind().listen(|ear| ear.siege_heard()));
        spot(heard.flatten())
    }

    /// How far the key that is being heard is raised.
    #[func]
    fn semitones(&self) -> i32 {
        self.deck.semitones()
    }
}
