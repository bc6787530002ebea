//! Her height: leaving the decks, rising and landing.

use serde::{Deserialize, Serialize};

use super::Witch;
use crate::{Body, Button, Config, Controls, Event, Happening, Island, STEP, Talent, Timer};

/// Which height she flies at. The numbers run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Flight {
    /// In the treehouse.
    AtDecks,
    /// Floating down from it, this far through.
    SteppingDown(f32),
    /// Among the trees.
    Ground,
    /// On the way up, at this share of the height.
    Rising(f32),
    /// Above the trees: safe, but unable to act.
    Aloft,
    /// On the way down, at this share of the height.
    Landing(f32),
    /// Out until the timer ends.
    KnockedOut(Timer),
}

impl Flight {
    /// Her height, from 0 on the ground to 1 over the treetops.
    pub fn risen(self) -> f32 {
        match self {
            Self::Rising(risen) | Self::Landing(risen) => risen,
            Self::Aloft => 1.0,
            _ => 0.0,
        }
    }
}

impl Witch {
    /// How near she is to being able to rise, from 0 to 1. She leaves the ground only at 1.
    pub fn rise_readiness(&self, config: &Config) -> f32 {
        if self.stagger.is_running() {
            0.0
        } else if self.grounded.is_running() {
            (1.0 - self.grounded.left() / config.witch.treetops.grounded).max(0.0)
        } else {
            1.0
        }
    }
}

pub(super) fn change_height(
    witch: &mut Witch,
    controls: Controls,
    island: &Island,
    config: &Config,
    events: &mut Vec<Event>,
) {
    let knobs = &config.witch;
    let (id, place) = (witch.id, witch.body.place);
    let mut announce = |what: Happening, flight| {
        events.push(what.at(place));
        flight
    };
    let pressed = controls.has(Button::Rise);
    let may_rise = witch.can_act() && !witch.grounded.is_running();
    let climb = STEP / witch.talents[Talent::RiseTime];
    witch.flight = match witch.flight {
        Flight::AtDecks if controls.leaves_decks() => announce(
            Happening::LeftDecks { witch: id },
            Flight::SteppingDown(0.0),
        ),
        Flight::SteppingDown(done) if done >= 1.0 => Flight::Ground,
        Flight::SteppingDown(done) => {
            Flight::SteppingDown((done + STEP / knobs.step_down).min(1.0))
        }
        Flight::Ground if pressed && may_rise => {
            announce(Happening::Rose { witch: id }, Flight::Rising(0.0))
        }
        Flight::Ground if pressed => announce(Happening::Refused { witch: id }, Flight::Ground),
        Flight::Rising(risen) if risen >= 1.0 => Flight::Aloft,
        Flight::Rising(risen) => Flight::Rising((risen + climb / knobs.treetops.rise).min(1.0)),
        Flight::Aloft if pressed => announce(Happening::Landed { witch: id }, Flight::Landing(1.0)),
        Flight::Landing(risen) if risen <= 0.0 => {
            witch.grounded = Timer::new(knobs.treetops.grounded);
            Flight::Ground
        }
        Flight::Landing(risen) => Flight::Landing((risen - climb / knobs.treetops.land).max(0.0)),
        Flight::KnockedOut(left) => come_round(witch, left, island, config),
        unchanged => unchanged,
    };
}

/// She spends the last of a knockout at her decks, with every hit restored.
fn come_round(witch: &mut Witch, mut left: Timer, island: &Island, config: &Config) -> Flight {
    if left.left() <= config.witch.knockout.teleport {
        witch.body = Body::at(island.decks());
        witch.hits = config.witch.health.hits;
    }
    if left.tick() {
        Flight::AtDecks
    } else {
        Flight::KnockedOut(left)
    }
}
