//! What a seat hears: a cue for each event, the loops round her, and what the music is told.

mod cues;
mod loops;
mod occasions;
mod situation;

use coven_music::MusicConfig;
use glam::Vec2;

use crate::Viewpoint;
pub use loops::loops;
pub use occasions::{Occasions, Sounding};
pub use situation::MusicMix;

/// A seat, with the config that says how far each sound carries.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Listener<'a> {
    pub seat: Viewpoint<'a>,
    pub music: &'a MusicConfig,
}

impl Listener<'_> {
    fn here(self) -> Vec2 {
        self.seat.witch.body.place
    }
}
