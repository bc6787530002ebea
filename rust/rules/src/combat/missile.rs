//! Shots and lobs in flight.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Blow, Field, Reach, Target, Telegraph};
use crate::{Blast, Body, Delivery, Happening, Night, Side, SpeciesId, Timer};

/// A shot or a lob.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Missile {
    /// Where it is, or for a lob, the ground under it.
    pub body: Body,
    pub(crate) blow: Blow,
    pub(crate) left: Timer,
    pub(crate) flight: f32,
}

impl Missile {
    pub(crate) fn new(blow: Blow, from: Vec2, velocity: Vec2, flight: f32) -> Self {
        Self {
            body: Body::new(from, velocity),
            blow,
            left: Timer::new(flight),
            flight,
        }
    }

    /// One that comes down on `to` after `flight` seconds.
    pub(crate) fn lob(blow: Blow, from: Vec2, to: Vec2, flight: f32) -> Self {
        Self::new(blow, from, (to - from) / flight, flight)
    }

    /// The share of its flight that is behind it.
    pub fn flown(&self) -> f32 {
        self.left.progress(self.flight)
    }

    /// The species and side of whoever sent it.
    pub fn sender(&self) -> (SpeciesId, Side) {
        (self.blow.attacker.species, self.blow.attacker.side)
    }

    /// Its size: of a shot itself, or of a lob's splash.
    pub fn radius(&self) -> f32 {
        match self.blow.delivery {
            Delivery::Shot { radius, .. } | Delivery::Lob { radius, .. } => radius,
            _ => 0.0,
        }
    }

    /// Where it will burst, if it is a lob.
    pub fn splash(&self) -> Option<Telegraph> {
        let Delivery::Lob { radius, .. } = self.blow.delivery else {
            return None;
        };
        let landing = self.body.place + self.body.velocity * self.left.left();
        Some(Reach::circle(landing, radius).telegraph(self.flown()))
    }
}

pub(crate) fn fly_missiles(night: &mut Night) {
    let state = &mut night.state;
    let step = state.clock.world_step();
    let field = Field {
        config: &night.config,
        party: &state.party,
        witches: &state.witches,
        creatures: state.creatures.everyone(),
        grid: &night.grid,
    };
    state.missiles.retain_mut(|missile| {
        let from = missile.body.place;
        missile.body.advance(Vec2::ZERO, step);
        let (to, is_spent) = (missile.body.place, missile.left.run(step));
        match missile.blow.delivery {
            Delivery::Shot { radius, .. } => {
                // It stops at the first foe in its way.
                let first = night.hits.len();
                field.strike(Reach { from, to, radius }, &missile.blow, &mut night.hits);
                night.hits.truncate(first + 1);
                let hit = night.hits.get(first);
                let flies_on = hit.is_none_or(|hit| match hit.target {
                    Target::Creature(id) => state.creatures[id].dodges_shots(&night.config),
                    _ => false,
                });
                flies_on && !is_spent
            }
            Delivery::Lob { radius, .. } if is_spent => {
                field.strike(Reach::circle(to, radius), &missile.blow, &mut night.hits);
                let by = Blast::Attack(missile.blow.attacker);
                night.events.push(Happening::Burst { radius, by }.at(to));
                false
            }
            _ => !is_spent,
        }
    });
}
