//! One witch's place in a night, for one frame.

use coven_rules::{Event, Legend, Night, Witch, WitchId};
use glam::Vec2;

/// All that the picture, the HUD and the sound may read.
#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    /// As it is shown.
    pub night: &'a Night,
    /// The witch whom the camera, the HUD and the listener follow.
    pub witch: &'a Witch,
    /// How far the frame is through the step after the last, from 0 to 1.
    pub blend: f32,
    events: &'a [Event],
}

impl<'a> Viewpoint<'a> {
    /// `events` are those of all the steps since the last frame.
    pub fn new(night: &'a Night, witch: WitchId, events: &'a [Event], blend: f32) -> Self {
        Self {
            night,
            witch: night.witch(witch),
            blend,
            events,
        }
    }

    /// What has happened since the last frame, to anyone.
    pub fn events(self) -> impl Iterator<Item = &'a Event> {
        self.events.iter()
    }

    /// Where she is drawn.
    pub fn here(self) -> Vec2 {
        self.witch.body.between_steps(self.blend)
    }

    /// The legend in whose circle she is, while that slows the world.
    pub fn becalming_legend(self) -> Option<&'a Legend> {
        let legend = self.night.legend_at(self.witch.body.place);
        legend.filter(|_| self.night.clock().time_scale() < 1.0)
    }
}
