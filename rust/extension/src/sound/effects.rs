//! The `Effects` class: turns a frame's events into clips to play, within the limit of voices.

use coven_music::VoiceLimiter;
use godot::prelude::*;

use super::bus_name;
use super::clip::Clip;
use super::library::Library;
use super::occasions::{Occasion, Occasions};
use crate::convert::vector2;
use crate::night::Night;

/// A clip that is to be played now.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Effect {
    /// The name of its recipe in `cues.json`.
    #[var(no_set)]
    cue: StringName,
    /// Which player is to play it, stopping whatever that was playing.
    #[var(no_set)]
    voice: u32,
    /// The clip.
    #[var(no_set)]
    clip: Option<Gd<Clip>>,
    /// The name of its bus.
    #[var(no_set)]
    bus: StringName,
    /// A factor, not decibels.
    #[var(no_set)]
    volume: f32,
    /// From -1, left, to 1, right.
    #[var(no_set)]
    pan: f32,
    /// Where on the island it comes from.
    #[var(no_set)]
    place: Vector2,
}

/// One night's sound effects and voices.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Effects {
    night: Gd<Night>,
    occasions: Occasions,
    library: Library,
    limiter: VoiceLimiter,
}

#[godot_api]
impl Effects {
    /// The effects of `night`.
    #[func]
    fn of(night: Gd<Night>) -> Gd<Self> {
        let music = night.bind().content().music.clone();
        Gd::from_object(Self {
            night,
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
        let night = self.night.clone();
        let night = night.bind();
        self.library.prepare(semitones);
        let occasions = self.occasions.follow(&night).into_iter();
        occasions
            .filter_map(|occasion| self.admit(&occasion, &night))
            .map(Gd::from_object)
            .collect()
    }

    fn admit(&mut self, occasion: &Occasion, night: &Night) -> Option<Effect> {
        let (music, cue, place) = (&night.content().music, &occasion.cue, occasion.place);
        let (mix, from_her) = (music.cue_mix(cue), place - night.witch().body.place);
        let volume = Some(mix.volume_at(from_her.length())).filter(|&volume| volume > 0.0)?;
        let (clip, now) = (self.library.clip(cue), night.rules().clock().seconds());
        let seconds = clip.bind().seconds();
        let admission = self
            .limiter
            .admit(music, cue, occasion.speaker, now, seconds)?;
        Some(Effect {
            cue: cue.name().into(),
            voice: admission.slot as u32,
            clip: Some(clip),
            bus: bus_name(mix.bus),
            volume,
            pan: mix.range.map_or(0.0, |_| music.hearing().pan(from_her.x)),
            place: vector2(place),
        })
    }
}
