//! What the HUD, the map and the harness read of each witch.

use coven_rules::{Presence, WitchId};
use coven_view::coven::BadgeShape;
use godot::prelude::*;

use super::{Night, Seat};
use crate::convert::vector2;
use crate::record::{constants, record};

record! {
    /// One witch, as her friends see her.
    pub struct WitchFigures {
        /// Her place in the roster, from 0.
        number: u32,
        /// Her player's, or else her badge's in the player's language. It is plain text.
        name: GString,
        badge: Option<Gd<WitchBadge>>,
        place: Vector2,
        /// One of this class's constants.
        presence: i32,
        hits: u8,
        is_knocked_out: bool,
        /// For how long a letter could still revive her; 0 if none can.
        seconds_to_revive: f32,
        /// Whether her player is at this machine.
        is_own: bool,
    }

    /// What tells a witch from the rest.
    pub struct WitchBadge {
        colour: Color,
        /// One of this class's constants.
        shape: i32,
    }
}

/// A `Presence`, without its timer.
enum Whereabouts {
    Here,
    Away,
    Gone,
}

constants! {
    WitchFigures from Whereabouts {
        HERE = Here,
        AWAY = Away,
        GONE = Gone,
    }
}

constants! {
    WitchBadge from BadgeShape {
        STAR = Star,
        MOON = Moon,
        DIAMOND = Diamond,
        SQUARE = Square,
    }
}

impl WitchFigures {
    /// One whom the shown night lacks is gone.
    pub fn of(night: &Night, id: WitchId) -> Gd<Self> {
        let (rules, badge) = (night.rules(), night.content.look.coven.badge_of(id));
        let witch = rules.witches().get(id.index());
        let presence = match witch.map(|it| it.presence) {
            Some(Presence::Here) => Whereabouts::Here,
            Some(Presence::Away(_)) => Whereabouts::Away,
            Some(Presence::Gone) | None => Whereabouts::Gone,
        };
        let place = witch.map(|it| it.body.between_steps(night.session.blend()));
        Gd::from_object(Self {
            number: id.index() as u32,
            name: (&night.name_of(id)).into(),
            badge: Some(Gd::from_object(WitchBadge {
                colour: Color::from_rgb(badge.colour.x, badge.colour.y, badge.colour.z),
                shape: badge.shape as i32,
            })),
            place: vector2(place.unwrap_or_default()),
            presence: presence as i32,
            hits: witch.map_or(0, |it| it.hits),
            is_knocked_out: witch.is_some_and(|it| it.is_knocked_out()),
            seconds_to_revive: witch.and_then(|it| rules.revivable_for(it)).unwrap_or(0.0),
            is_own: night.own_witches.contains(&id),
        })
    }
}

#[godot_api(secondary)]
impl Night {
    /// The whole roster, with those who are gone.
    #[func]
    fn witches(&self) -> Array<Gd<WitchFigures>> {
        let roster = self.rules().witch_ids();
        roster.map(|id| WitchFigures::of(self, id)).collect()
    }
}

#[godot_api(secondary)]
impl Seat {
    #[func]
    fn herself(&self) -> Gd<WitchFigures> {
        WitchFigures::of(&self.night().bind(), self.witch())
    }

    /// The other witches on the island, with those who are away.
    #[func]
    fn friends(&self) -> Array<Gd<WitchFigures>> {
        let night = self.night();
        let figures = |id| WitchFigures::of(&night.bind(), id);
        self.view(|seat| seat.friends().map(|it| figures(it.id)).collect())
    }

    /// Whether she has any of those.
    #[func]
    fn has_company(&self) -> bool {
        self.view(|seat| seat.has_company())
    }
}
