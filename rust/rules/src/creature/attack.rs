//! An attack from start to finish: close in, wind up, release, follow through.

use glam::Vec2;

use super::turn::Turn;
use super::{Activity, Creature};
use crate::combat::{Blow, Hit, Missile, Reach, Sighting, Target, is_beam_tick};
use crate::limits::{MOST_MISSILES, push_within};
use crate::motion::{direction, turn_toward};
use crate::{Blast, Delivery, Happening, Timer};

/// An attack with less range than this is made at close quarters.
const CLOSE_QUARTERS: f32 = 10.0;

impl Turn<'_> {
    pub(super) fn fight(&mut self, creature: &mut Creature) -> Vec2 {
        let Some(target) = self.sight_target(creature) else {
            creature.stand_down();
            return Vec2::ZERO;
        };
        let bearing = target.bearing_from(creature, self.config);
        creature.facing = bearing.toward;
        if let Some(wanted) = self.try_signature(creature, &target) {
            return wanted;
        }
        if self.can_start(creature, &target, bearing.gap) {
            self.start_wind_up(creature, &target);
        }
        self.approach_on(bearing, creature, &target)
    }

    #[inline(always)]
    pub(super) fn sight_target(&self, creature: &Creature) -> Option<Sighting> {
        self.field().sight(creature.target?, creature)
    }

    fn can_start(&self, creature: &Creature, target: &Sighting, gap: f32) -> bool {
        self.is_its_moment(creature, target)
            && gap <= creature.reach(self.config)
            && self.is_fair(target, gap)
    }

    /// A witch must see an attack coming, and from one hunter at a time.
    pub(super) fn is_fair(&self, target: &Sighting, gap: f32) -> bool {
        match target.target {
            Target::Witch(id) => {
                gap <= self.config.creatures.hunt.attack_within
                    && !self.witches[id.index()].engaged.is_running()
            }
            _ => target.is_touchable,
        }
    }

    fn start_wind_up(&mut self, creature: &mut Creature, target: &Sighting) {
        let attack = creature.attack(self.config);
        let seconds = match attack.delivery {
            Delivery::Shot { .. } if target.is_witch() => {
                attack.wind_up.min(self.config.creatures.hunt.shot_wind_up)
            }
            _ => attack.wind_up,
        };
        self.warn(creature, target, seconds);
    }

    /// Begins a wind-up of `seconds`, for its attack or its signature move.
    pub(super) fn warn(&mut self, creature: &mut Creature, target: &Sighting, seconds: f32) {
        // On the beat, so that listening helps her dodge.
        let seconds = if creature.side.is_hostile() {
            self.clock.stretched(seconds)
        } else {
            seconds
        };
        if let Target::Witch(id) = target.target {
            self.witches[id.index()].engaged =
                Timer::new(seconds + self.config.creatures.fighting.lunge);
        }
        creature.activity = Activity::WindingUp {
            left: Timer::new(seconds),
            seconds,
            aim: target.place,
        };
        creature.cooldown = Timer::new(creature.attack(self.config).cooldown);
        creature.in_combat = Timer::new(self.config.leash.posse_holds);
        self.announce(
            Happening::WoundUp {
                animal: creature.who(),
            },
            creature,
        );
    }

    pub(super) fn wind_up(&mut self, creature: &mut Creature) -> Vec2 {
        let Activity::WindingUp {
            mut left,
            seconds,
            mut aim,
        } = creature.activity
        else {
            return Vec2::ZERO;
        };
        let target = self.sight_target(creature);
        if let Some(target) = target.filter(|_| left.left() > self.config.creatures.hunt.aim_lock) {
            let lead = self
                .signature_lead(creature, &target)
                .unwrap_or_else(|| self.lead(creature, &target));
            aim = target.place + target.velocity * lead;
        }
        creature.facing = direction(creature.body.place, aim);
        if left.run(self.step) {
            if creature.signature.is_under_way {
                return self.launch(creature, aim);
            }
            self.release(creature, aim);
            return Vec2::ZERO;
        }
        creature.activity = Activity::WindingUp { left, seconds, aim };
        let is_fleeing = target.is_some_and(|target| target.is_fleeing(creature));
        if let Some(speed) = creature.backing_off(self.config).filter(|_| !is_fleeing) {
            return -creature.facing * speed;
        }
        // Hunters keep running through the wind-up, so that flying backwards is never enough.
        let must_close =
            creature.signature.is_under_way || creature.attack(self.config).range < CLOSE_QUARTERS;
        let is_chasing = creature.is_hunting_a_witch() && must_close;
        target
            .filter(|_| is_chasing)
            .map_or(Vec2::ZERO, |target| self.approach(creature, &target))
    }

    /// The seconds of its target's movement that it allows for.
    fn lead(&self, creature: &Creature, target: &Sighting) -> f32 {
        let hunt = &self.config.creatures.hunt;
        let distance = creature.body.place.distance(target.place);
        match creature.attack(self.config).delivery {
            Delivery::Melee { .. } => hunt.aim_lock + self.config.creatures.fighting.lunge / 2.0,
            Delivery::Shot { speed, .. } => {
                hunt.aim_lock + distance / creature.shot_speed(speed, self.config)
            }
            Delivery::Lob { flight, .. } => hunt.aim_lock + flight * hunt.lob_lead,
            Delivery::Beam { .. } | Delivery::Pulse { .. } => 0.0,
        }
    }

    pub(super) fn release(&mut self, creature: &mut Creature, aim: Vec2) {
        let attack = creature.attack(self.config);
        let (here, blow) = (creature.body.place, Blow::of(creature, self.config));
        let mut seconds = self.config.creatures.fighting.lunge;
        creature.signature.touched = 0;
        match attack.delivery {
            Delivery::Melee { .. } => {}
            Delivery::Shot { speed, .. } => {
                let speed = creature.shot_speed(speed, self.config);
                let flight = creature.shot_range(self.config) / speed;
                let shot = Missile::new(blow, here, creature.facing * speed, flight);
                push_within(MOST_MISSILES, self.missiles, shot);
            }
            Delivery::Lob { flight, .. } => {
                let lob = Missile::lob(blow, here, aim, flight);
                push_within(MOST_MISSILES, self.missiles, lob);
            }
            Delivery::Beam { seconds: lasts, .. } => seconds = lasts,
            Delivery::Pulse { radius } => {
                self.sweep(Reach::circle(here, radius), blow);
                let by = Blast::Attack(blow.attacker);
                self.events.push(Happening::Burst { radius, by }.at(here));
            }
        }
        creature.activity = Activity::Striking {
            left: Timer::new(seconds),
            seconds,
        };
        self.events.push(
            Happening::Attacked {
                animal: creature.who(),
                with: attack.delivery,
            }
            .at(here),
        );
    }

    pub(super) fn strike(&mut self, creature: &mut Creature) -> Vec2 {
        let Activity::Striking { mut left, seconds } = creature.activity else {
            return Vec2::ZERO;
        };
        let elapsed = seconds - left.left();
        let is_over = left.run(self.step);
        creature.activity = if is_over {
            Activity::Fighting
        } else {
            Activity::Striking { left, seconds }
        };
        match creature.attack(self.config).delivery {
            Delivery::Melee { .. } if is_over => creature.body.velocity = Vec2::ZERO,
            Delivery::Melee { .. } => return self.lunge(creature),
            Delivery::Beam { tick, sweep, .. } => {
                if let Some(target) = self.sight_target(creature) {
                    creature.facing = turn_toward(
                        creature.facing,
                        direction(creature.body.place, target.place),
                        sweep * self.step,
                    );
                }
                if is_beam_tick(elapsed, self.step, tick) {
                    let blow = Blow::of(creature, self.config).scaled(tick / seconds);
                    self.sweep(creature.lane(self.config), blow);
                }
            }
            _ => {}
        }
        Vec2::ZERO
    }

    /// It flies forward until it connects, and then stops.
    fn lunge(&mut self, creature: &mut Creature) -> Vec2 {
        let Some(target) = self
            .sight_target(creature)
            .filter(|_| creature.signature.touched == 0)
        else {
            return Vec2::ZERO;
        };
        if target.gap_from(creature, self.config) > creature.bite_reach(self.config)
            || !target.is_touchable
        {
            return creature.facing * creature.lunge(self.config)
                / self.config.creatures.fighting.lunge;
        }
        self.hits.push(Hit {
            target: target.target,
            blow: Blow::of(creature, self.config),
            from: creature.body.place,
            heading: creature.facing,
        });
        creature.signature.touched = u64::MAX;
        Vec2::ZERO
    }

    pub(super) fn sweep(&mut self, reach: Reach, blow: Blow) {
        let mut hits = std::mem::take(self.hits);
        self.field().strike(reach, &blow, &mut hits);
        *self.hits = hits;
    }
}
