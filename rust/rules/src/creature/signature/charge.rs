//! Charges and rolls: all momentum, so they turn wide, overshoot and skid.

use glam::Vec2;

use crate::combat::{Blow, Reach};
use crate::config::moves::{Charge, MoveKind};
use crate::creature::turn::Turn;
use crate::motion::{direction, toward, turn_toward};
use crate::{Activity, Config, Creature, Timer};

/// A telegraph shows this many seconds of the run ahead.
const SHOWN: f32 = 1.2;

/// How far past its body a rush connects.
pub(super) const GRAZE: f32 = 0.6;

impl Turn<'_> {
    pub(in crate::creature) fn charge(&mut self, creature: &mut Creature, mut left: Timer) -> Vec2 {
        let Some(MoveKind::Charge(charge)) = creature.move_kind(self.config) else {
            return Vec2::ZERO;
        };
        let top_speed = creature.charge_speed(charge, self.config);
        let speed = toward(
            creature.body.velocity.length(),
            top_speed,
            charge.acceleration * self.step,
        );
        let way = self
            .sight_target(creature)
            .map(|target| direction(creature.body.place, target.place));
        match way.filter(|way| way.dot(creature.facing) > 0.0 && creature.signature.touched == 0) {
            Some(way) => {
                creature.facing = turn_toward(creature.facing, way, charge.turning * self.step)
            }
            None => left = Timer::new(left.left().min(charge.overshoot / top_speed)),
        }
        self.run_through(
            creature,
            Blow::of(creature, self.config)
                .scaled(charge.factor)
                .charging(),
        );
        creature.activity = if left.run(self.step) {
            Activity::Braking
        } else {
            Activity::Charging(left)
        };
        creature.facing * speed
    }

    pub(in crate::creature) fn brake(&mut self, creature: &mut Creature) -> Vec2 {
        let Some(MoveKind::Charge(charge)) = creature.move_kind(self.config) else {
            return Vec2::ZERO;
        };
        let velocity = creature
            .body
            .velocity
            .move_towards(Vec2::ZERO, charge.braking * self.step);
        if velocity == Vec2::ZERO {
            creature.signature.break_off();
            self.cool_off(creature, 0.0);
            creature.activity = match creature.signature.touched {
                0 => Activity::Winded(Timer::new(self.config.creatures.fighting.winded)),
                _ => Activity::Fighting,
            };
        }
        velocity
    }

    /// Hits each foe in the ground that it last covered, once in a rush.
    pub(super) fn run_through(&mut self, creature: &mut Creature, blow: Blow) {
        let (from, to) = creature.body.last_step();
        let reach = Reach {
            from,
            to,
            radius: creature.radius(self.config) + GRAZE,
        };
        let mut hits = std::mem::take(self.hits);
        let touched = &mut creature.signature.touched;
        self.field().trample(reach, &blow, touched, &mut hits);
        *self.hits = hits;
    }
}

impl Creature {
    fn charge_speed(&self, charge: &Charge, config: &Config) -> f32 {
        let after_her = config.witch.ground.speed * config.creatures.hunt.charge_speed;
        if self.is_hunting_a_witch() {
            charge.speed.max(after_her)
        } else {
            charge.speed
        }
    }

    pub(super) fn charge_lane(&self, charge: &Charge, config: &Config) -> Reach {
        let seconds = match self.activity {
            Activity::Charging(left) => left.left().min(SHOWN),
            _ => SHOWN,
        };
        Reach {
            from: self.body.place,
            to: self.body.place + self.facing * self.charge_speed(charge, config) * seconds,
            radius: self.radius(config) + GRAZE,
        }
    }

    /// Its speed backwards, if it is a ram taking a run-up.
    pub(in crate::creature) fn backing_off(&self, config: &Config) -> Option<f32> {
        match self.move_kind(config)? {
            MoveKind::Charge(charge) if self.signature.is_under_way && charge.backs_off > 0.0 => {
                Some(charge.backs_off)
            }
            _ => None,
        }
    }
}
