//! The `Effects` class: turns a frame's cues into clips to play, within the limit of voices.

use coven_music::VoiceLimiter;
use coven_view::sound::{Occasions, Sounding};
use godot::prelude::*;

use super::bus_name;
use super::clip::Clip;
use super::library::Library;
use crate::convert::vector2;
use crate::night::Seat;
use crate::record::record;

record! {
    /// A clip that is to be played now.
    pub struct Effect {
        /// The name of its recipe in `cues.json`.
        cue: StringName,
        /// Which player is to play it, stopping whatever that was playing.
        voice: u32,
        clip: Option<Gd<Clip>>,
        bus: StringName,
        /// A factor, not decibels.
        volume: f32,
        /// From -1, left, to 1, right.
        pan: f32,
        /// Where on the island it comes from.
        place: Vector2,
    }
}

/// The sound effects and voices that one seat hears.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Effects {
    seat: Gd<Seat>,
    occasions: Occasions,
    library: Library,
    limiter: VoiceLimiter,
}

#[godot_api]
impl Effects {
    #[func]
    fn of(seat: Gd<Seat>) -> Gd<Self> {
        let music = seat.bind().content().music.clone();
        Gd::from_object(Self {
            seat,
            occasions: Occasions::default(),
            limiter: VoiceLimiter::new(&music),
            library: Library::new(music, 0),
        })
    }

    /// How many players are needed.
    #[func]
    fn voices(&self) -> u32 {
        self.limiter.slots() as u32
    }

    /// What to play for the last frame, in the key raised by `semitones`.
    #[func]
    fn hear(&mut self, semitones: i32) -> Array<Gd<Effect>> {
        self.library.prepare(semitones);
        let (seat, content) = (self.seat.clone(), self.seat.bind().content());
        let mut effects = Array::new();
        seat.bind().listen(|ear| {
            let now = ear.seat.night.clock().seconds();
            let mut admit = |heard: &Sounding| {
                let clip = self.library.clip(&heard.cue);
                let seconds = clip.bind().seconds();
                let admission =
                    self.limiter
                        .admit(ear.music, &heard.cue, heard.speaker, now, seconds)?;
                Some(Gd::from_object(Effect {
                    cue: heard.cue.name().into(),
                    voice: admission.slot as u32,
                    clip: Some(clip),
                    bus: bus_name(heard.bus),
                    volume: heard.volume,
                    pan: heard.pan,
                    place: vector2(heard.place),
                }))
            };
            let fireworks = &content.look.fireworks;
            self.occasions
                .follow(ear, fireworks, |heard| effects.extend(admit(heard)));
        });
        effects
    }
}
