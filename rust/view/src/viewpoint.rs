//! One witch's place in a night, for one frame.

use coven_rules::{Event, Legend, Night, Presence, Witch, WitchId};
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
    /// What `witch` sees of the frame that `session` has just played. While the night lacks her,
    /// as it does before she arrives, it is what the first witch sees.
    pub fn of(session: &'a Session, witch: WitchId) -> Self {
        let night = session.night();
        let witch = night.witches().get(witch.index());
        Self {
            night,
            witch: witch.unwrap_or(night.witch(WitchId::FIRST)),
            blend: session.blend(),
            events: session.shown(),
        }
    }

    /// The same frame, as another witch of the night sees it.
    pub(crate) fn seen_by(self, witch: &'a Witch) -> Self {
        Self { witch, ..self }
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

    /// The other witches on the island, with those who are away.
    pub fn friends(self) -> impl Iterator<Item = &'a Witch> {
        on_the_island(self.night).filter(move |other| other.id != self.witch.id)
    }

    /// Whether she has any of those. Without them the night looks as a solo one does.
    pub fn has_company(self) -> bool {
        self.friends().next().is_some()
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

/// The witches who are not gone.
pub(crate) fn on_the_island(night: &Night) -> impl Iterator<Item = &Witch> + Clone {
    let witches = night.witches().iter();
    witches.filter(|witch| witch.presence != Presence::Gone)
}
