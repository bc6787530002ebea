//! The rules with several witches: who is here, and how the night grows with them.

mod arriving;
mod leaving;
mod revival;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Happening, Night, Setup, Spell, Timer, Witch, WitchId};
pub(crate) use revival::{keep_waiting, revive};

/// What the rules are told between two steps, beside the controls.
///
/// Any is sound: one that does not fit the night does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "a variant explains any field that needs it")]
pub enum Announcement {
    /// A player takes up a witch who is not here, or adds the roster's next.
    Arrives { witch: WitchId, spell: Spell },
    /// Her player has fallen silent, and may well be back.
    GoesAway { witch: WitchId },
    /// Her player has given up her seat.
    Leaves { witch: WitchId },
    /// She marks a place for her friends, in whole metres from the dancefloor.
    Pings {
        witch: WitchId,
        east: i16,
        south: i16,
    },
}

/// Whether a witch has a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Presence {
    /// She has.
    #[default]
    Here,
    /// She waits where she was, out of harm's way. When the timer ends she is gone.
    Away(Timer),
    /// She is nowhere on the island, and what she carried is posted.
    Gone,
}

impl Announcement {
    /// Whom it is about.
    pub fn witch(self) -> WitchId {
        match self {
            Self::Arrives { witch, .. }
            | Self::GoesAway { witch }
            | Self::Leaves { witch }
            | Self::Pings { witch, .. } => witch,
        }
    }

    /// How many witches a roster of `before` has after it.
    pub fn roster_after(self, before: usize) -> usize {
        let is_new = matches!(self, Self::Arrives { witch, .. } if witch.index() == before);
        (before + usize::from(is_new)).min(Setup::MOST_WITCHES)
    }
}

impl Presence {
    /// Whether she has a player.
    pub fn is_here(&self) -> bool {
        *self == Self::Here
    }
}

impl Night {
    /// Has `announcement` take effect as the next step begins.
    pub fn announce(&mut self, announcement: Announcement) {
        self.announced.push(announcement);
    }

    /// The witches who have a player.
    pub fn present_witches(&self) -> impl Iterator<Item = &Witch> + Clone {
        let witches = self.witches().iter();
        witches.filter(|witch| witch.presence.is_here())
    }

    /// Those of them who are not `witch`.
    pub fn friends_of(&self, witch: WitchId) -> impl Iterator<Item = &Witch> + Clone {
        self.present_witches()
            .filter(move |other| other.id != witch)
    }

    /// Whether it has ever had more than one witch.
    pub fn is_coven(&self) -> bool {
        self.witches().len() > 1
    }

    /// 1 for a lone witch, and `share` more for each other who is present.
    pub(crate) fn scaled_by_friends(&self, share: f32) -> f32 {
        1.0 + share * self.present_witches().skip(1).count() as f32
    }
}

/// Counts down those who are away, and then takes in the announcements in order.
pub(crate) fn call_the_roll(night: &mut Night) {
    for id in night.witch_ids() {
        if let Presence::Away(left) = &mut night.state.witches[id.index()].presence
            && left.tick()
        {
            leaving::leave(night, id);
        }
    }
    for index in 0..night.announced.len() {
        hear(night, night.announced[index]);
    }
    night.announced.clear();
}

fn hear(night: &mut Night, announcement: Announcement) {
    let (witch, roster) = (announcement.witch(), night.witches().len());
    if announcement.roster_after(roster) > roster {
        arriving::enrol(night, witch);
    }
    let Some(her) = night.witches().get(witch.index()) else {
        return;
    };
    match (announcement, her.presence) {
        (Announcement::Arrives { spell, .. }, Presence::Away(_) | Presence::Gone) => {
            arriving::arrive(night, witch, spell);
        }
        (Announcement::GoesAway { .. }, Presence::Here) => leaving::go_away(night, witch),
        (Announcement::Leaves { .. }, Presence::Here | Presence::Away(_)) => {
            leaving::leave(night, witch);
        }
        (Announcement::Pings { east, south, .. }, Presence::Here) => {
            let place = night.island().ashore(Vec2::new(east.into(), south.into()));
            night.events.push(Happening::Pinged { witch }.at(place));
        }
        _ => {}
    }
}
