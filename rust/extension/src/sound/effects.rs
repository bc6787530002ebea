//! The `Effects` class: turns a frame's events into clips to play, within the limit of voices.

use std::collections::BTreeMap;

use coven_music::{Bus, Cue, VoiceLimiter};
use coven_rules::Event;
use godot::classes::AudioStreamWav;
use godot::prelude::*;

use super::cues::{animal_in, cues_for};
use super::{CLIP_RATE, clip};
use crate::night::Night;

/// Clips are rendered again after this many have been kept, so that memory stays level.
const MOST_KEPT: usize = 300;

/// Something this many metres to one side is heard wholly on that side.
const FULL_PAN: f32 = 45.0;

/// A clip that is to be played now.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Effect {
    /// Which player is to play it, stopping whatever that was playing.
    #[var(no_set)]
    voice: u32,
    /// The clip.
    #[var(no_set)]
    clip: Option<Gd<AudioStreamWav>>,
    /// The name of its bus.
    #[var(no_set)]
    bus: StringName,
    /// A factor, not decibels.
    #[var(no_set)]
    volume: f32,
    /// From -1, left, to 1, right.
    #[var(no_set)]
    pan: f32,
}

/// One night's sound effects and voices.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Effects {
    night: Gd<Night>,
    limiter: VoiceLimiter,
    /// By cue and key.
    clips: BTreeMap<(Cue, i32), Gd<AudioStreamWav>>,
    takes: u8,
}

#[godot_api]
impl Effects {
    /// The effects of `night`.
    #[func]
    fn of(night: Gd<Night>) -> Gd<Self> {
        let limiter = VoiceLimiter::new(&night.bind().content().music);
        Gd::from_object(Self {
            night,
            limiter,
            clips: BTreeMap::new(),
            takes: 0,
        })
    }

    /// How many players are needed.
    #[func]
    fn voices(&self) -> u32 {
        self.limiter.slots() as u32
    }

    /// What to play for the last frame's events, in the key raised by `semitones`.
    #[func]
    fn hear(&mut self, semitones: i32) -> Array<Gd<Effect>> {
        let night = self.night.clone();
        let night = night.bind();
        let mut effects = Array::new();
        for event in night.playthrough().events() {
            self.takes = (self.takes + 1) % Cue::TAKES;
            for cue in cues_for(event.what, &night, self.takes) {
                effects.extend(
                    self.admit(cue, semitones, event, &night)
                        .map(Gd::from_object),
                );
            }
        }
        effects
    }

    fn admit(&mut self, cue: Cue, semitones: i32, event: &Event, night: &Night) -> Option<Effect> {
        let music = &night.content().music;
        let (mix, from_her) = (music.cue_mix(&cue), event.place - night.witch().body.place);
        let volume = Some(mix.volume_at(from_her.length())).filter(|&volume| volume > 0.0)?;
        if self.clips.len() > MOST_KEPT {
            self.clips.clear();
        }
        let render = || clip(&coven_music::render_cue(music, &cue, semitones, CLIP_RATE));
        let clip = self
            .clips
            .entry((cue.clone(), semitones))
            .or_insert_with(render)
            .clone();
        let speaker = animal_in(event.what).map(|who| who.id.number().into());
        let admission = self.limiter.admit(
            music,
            &cue,
            speaker,
            night.rules().clock().seconds(),
            clip.get_length() as f32,
        )?;
        let pan = if mix.range.is_some() {
            (from_her.x / FULL_PAN).clamp(-1.0, 1.0)
        } else {
            0.0
        };
        Some(Effect {
            voice: admission.slot as u32,
            clip: Some(clip),
            bus: bus_name(mix.bus).into(),
            volume,
            pan,
        })
    }
}

fn bus_name(bus: Bus) -> &'static str {
    match bus {
        Bus::Effects => "Effects",
        Bus::Voices => "Voices",
        Bus::Ambience => "Ambience",
        Bus::Interface => "Interface",
    }
}
