//! The loops that she hears from where she is.

use std::sync::Arc;

use coven_music::{MusicConfig, Rendering};
use godot::prelude::*;

use super::bus_name;
use super::clip::Clip;
use crate::content::Content;
use crate::night::Seat;
use crate::record::record;

/// The work of one frame, in frames of one note: a millisecond or two.
const SLICE: usize = 60_000;

record! {
    /// A loop that she can hear.
    pub struct HeardLoop {
        title: GString,
        /// A factor above 0, not decibels.
        volume: f32,
    }
}

/// The sounds of the forest or of her bedroom, as loops by name.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Ambience {
    music: Arc<MusicConfig>,
    /// None indoors.
    seat: Option<Gd<Seat>>,
    /// One of a pack's airs, which plays in place of the bedroom's loops. Empty for none.
    #[var]
    air: GString,
    /// The loop that is being rendered, by its name and key.
    in_hand: Option<((String, i32), Rendering)>,
}

#[godot_api]
impl Ambience {
    /// What she hears in a night.
    #[func]
    fn of(seat: Gd<Seat>) -> Gd<Self> {
        let music = seat.bind().content().music.clone();
        Self::new(music, Some(seat))
    }

    /// What she hears between nights. Null if the content has a problem.
    #[func]
    fn indoors(content: Gd<Content>) -> Option<Gd<Self>> {
        Some(Self::new(content.bind().loaded()?.music_so_far(), None))
    }

    /// The loops that she can hear.
    #[func]
    fn heard(&self) -> Array<Gd<HeardLoop>> {
        let hear = |(name, distance): (&str, f32)| {
            let (title, volume) = (
                name.into(),
                self.music.ambience_mix(name)?.volume_at(distance),
            );
            (volume > 0.0).then(|| Gd::from_object(HeardLoop { title, volume }))
        };
        match &self.seat {
            Some(seat) => seat
                .bind()
                .listen(|ear| ear.loops().into_iter().filter_map(hear).collect()),
            None if self.air.is_empty() => self
                .music
                .indoor_loops()
                .iter()
                .filter_map(|name| hear((name, 0.0)))
                .collect(),
            None => hear((&self.air.to_string(), 0.0)).into_iter().collect(),
        }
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

    fn new(music: Arc<MusicConfig>, seat: Option<Gd<Seat>>) -> Gd<Self> {
        Gd::from_object(Self {
            music,
            seat,
            air: GString::new(),
            in_hand: None,
        })
    }
}
