//! What a seat hears: a cue for each event, the loops round her, and what the music is told.

mod cues;
mod loops;
mod occasions;
mod situation;

use coven_music::MusicConfig;
use coven_rules::WitchId;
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
    /// The witches whose players share her speakers, as on a couch. She may be among them.
    pub couch: &'a [WitchId],
}

impl Listener<'_> {
    /// Herself, and then each other witch of her couch who is on the island.
    pub fn ears(self) -> impl Iterator<Item = Self> {
        let friends = self.seat.friends();
        let beside = friends.filter(move |friend| self.couch.contains(&friend.id));
        let ears = std::iter::once(self.seat.witch).chain(beside);
        ears.map(move |witch| Self {
            seat: self.seat.seen_by(witch),
            ..self
        })
    }

    /// The one of those who hears a sound at `place` best.
    fn nearest_to(self, place: Vec2) -> Self {
        let remoteness = |ear: &Self| ear.here().distance_squared(place);
        let ears = self.ears();
        let nearest = ears.min_by(|one, other| remoteness(one).total_cmp(&remoteness(other)));
        nearest.unwrap_or(self)
    }

    fn here(self) -> Vec2 {
        self.seat.witch.body.place
    }
}
