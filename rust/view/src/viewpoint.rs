//! One witch's place in a night, for one frame.

use coven_rules::{Event, Legend, Night, Witch, WitchId};
use coven_session::{Session, Stamped};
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
    events: &'a [Stamped],
}

impl<'a> Viewpoint<'a> {
    /// What `witch` sees of the frame that `session` has just played.
    pub fn of(session: &'a Session, witch: WitchId) -> Self {
        let night = session.night();
        Self {
            night,
            witch: night.witch(witch),
            blend: session.blend(),
            events: session.shown(),
        }
    }

    /// What has happened since the last frame, to anyone.
    pub fn events(self) -> impl Iterator<Item = &'a Event> {
        self.events.iter().map(|stamped| &stamped.event)
    }

    /// The same without what another witch did or suffered.
    pub fn own_events(self) -> impl Iterator<Item = &'a Event> {
        self.events()
            .filter(move |event| self.is_hers_or_nobodys(event))
    }

    pub(crate) fn is_hers_or_nobodys(self, event: &Event) -> bool {
        event
            .what
            .witch()
            .is_none_or(|witch| witch == self.witch.id)
    }

    /// The events, each with its step.
    pub fn stamped_events(self) -> &'a [Stamped] {
        self.events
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
