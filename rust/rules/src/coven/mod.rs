//! Witches who come and go in the course of a night.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Happening, Night, Setup, Spell, Timer, Witch, WitchId, WitchSetup, gifts};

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
    pub fn present_witches(&self) -> impl Iterator<Item = &Witch> {
        let witches = self.witches().iter();
        witches.filter(|witch| witch.presence.is_here())
    }
}

pub(crate) fn hear_announcements(night: &mut Night) {
    for index in 0..night.announced.len() {
        let announcement = night.announced[index];
        if let Some(happening) = hear(night, announcement) {
            let place = match announcement {
                Announcement::Pings { east, south, .. } => Vec2::new(east.into(), south.into()),
                _ => night.witch(announcement.witch()).body.place,
            };
            night.events.push(happening.at(place));
        }
    }
    night.announced.clear();
}

fn hear(night: &mut Night, announcement: Announcement) -> Option<Happening> {
    let (witch, roster) = (announcement.witch(), night.witches().len());
    if announcement.roster_after(roster) > roster {
        night.state.setup.witches.push(WitchSetup::default());
        let presence = Presence::Gone;
        let newcomer = Witch {
            presence,
            ..Witch::new(witch, night)
        };
        night.state.witches.push(newcomer);
        gifts::reckon_gifts(night, witch);
        night.reserve_capacity();
    }
    let her = night.state.witches.get_mut(witch.index())?;
    Some(match (announcement, her.presence) {
        (Announcement::Arrives { spell, .. }, Presence::Away(_) | Presence::Gone) => {
            (her.presence, her.casting.spell) = (Presence::Here, spell);
            night.state.setup.witches[witch.index()].spell = spell;
            Happening::Arrived { witch }
        }
        (Announcement::GoesAway { .. }, Presence::Here) => {
            her.presence = Presence::Away(Timer::new(30.0));
            Happening::WentAway { witch }
        }
        (Announcement::Leaves { .. }, Presence::Here | Presence::Away(_)) => {
            her.presence = Presence::Gone;
            Happening::Left { witch }
        }
        (Announcement::Pings { .. }, Presence::Here) => Happening::Pinged { witch },
        _ => return None,
    })
}
