//! An attack from start to finish: close in, wind up, release, follow through.

use glam::Vec2;

use super::turn::Turn;
use super::{Activity, Creature};
use crate::combat::{Blow, Hit, Missile, Reach, Sighting, Target, Telegraph};
use crate::motion::{direction, turn_toward};
use crate::{Config, Delivery, Happening, STEP, Timer};

/// A melee attack starts within this share of its lunge, so that a near miss still lands.
const SURE_LUNGE: f32 = 0.7;

impl Turn<'_> {
    pub(super) fn fight(&mut self, creature: &mut Creature) -> Vec2 {
        let Some(target) = self.sight_target(creature) else {
            creature.stand_down();
            return Vec2::ZERO;
        };
        creature.facing = direction(creature.body.place, target.place);
        if self.can_start(creature, &target) {
            self.start_wind_up(creature, &target);
        }
        self.approach(creature, &target)
    }

    fn sight_target(&self, creature: &Creature) -> Option<Sighting> {
        self.field().sight(creature.target?, creature)
    }

    fn can_start(&self, creature: &Creature, target: &Sighting) -> bool {
        let gap = target.gap_from(creature, self.config);
        let lunge = creature.lunge(self.config) * SURE_LUNGE;
        let is_fair = match target.target {
            // She must see it coming, and from one hunter at a time.
            Target::Witch(id) => {
                gap <= self.config.creatures.hunt.attack_within
                    && !self.witches[id.index()].engaged.is_running()
            }
            _ => true,
        };
        is_fair
            && !creature.cooldown.is_running()
            && gap <= creature.attack(self.config).range + lunge
    }

    fn start_wind_up(&mut self, creature: &mut Creature, target: &Sighting) {
        let attack = creature.attack(self.config);
        let mut seconds = attack.wind_up;
        if let Target::Witch(id) = target.target {
            if matches!(attack.delivery, Delivery::Shot { .. }) {
                seconds = seconds.min(self.config.creatures.hunt.shot_wind_up);
            }
            self.witches[id.index()].engaged =
                Timer::new(seconds + self.config.creatures.fighting.lunge);
        }
        creature.activity = Activity::WindingUp {
            left: Timer::new(seconds),
            seconds,
            aim: target.place,
        };
        creature.cooldown = Timer::new(attack.cooldown);
        creature.in_combat = Timer::new(self.config.leash.posse_holds);
        self.events
            .push(Happening::WoundUp(creature.who()).at(creature.body.place));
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
            aim = target.place + target.velocity * self.lead(creature, &target);
        }
        creature.facing = direction(creature.body.place, aim);
        if left.tick() {
            self.release(creature, aim);
            return Vec2::ZERO;
        }
        creature.activity = Activity::WindingUp { left, seconds, aim };
        // Hunters keep running through the wind-up, so that flying backwards is never enough.
        let is_chasing = creature.is_hunting_a_witch() && creature.lunge(self.config) > 0.0;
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
            Delivery::Lob { flight, .. } => flight * hunt.lob_lead,
            Delivery::Beam { .. } | Delivery::Pulse { .. } => 0.0,
        }
    }

    fn release(&mut self, creature: &mut Creature, aim: Vec2) {
        let attack = creature.attack(self.config);
        let (here, blow) = (creature.body.place, Blow::of(creature, self.config));
        let mut seconds = self.config.creatures.fighting.lunge;
        match attack.delivery {
            Delivery::Melee { .. } => {}
            Delivery::Shot { speed, .. } => {
                let speed = creature.shot_speed(speed, self.config);
                let flight = creature.shot_range(self.config) / speed;
                self.missiles
                    .push(Missile::new(blow, here, creature.facing * speed, flight));
            }
            Delivery::Lob { flight, .. } => {
                self.missiles
                    .push(Missile::new(blow, here, (aim - here) / flight, flight))
            }
            Delivery::Beam { seconds: lasts, .. } => seconds = lasts,
            Delivery::Pulse { radius } => {
                self.sweep(Reach::circle(here, radius), blow);
                self.events.push(Happening::Burst(radius).at(here));
            }
        }
        creature.activity = Activity::Striking {
            left: Timer::new(seconds),
            seconds,
        };
        self.events
            .push(Happening::Attacked(creature.who(), attack.delivery).at(here));
    }

    pub(super) fn strike(&mut self, creature: &mut Creature) -> Vec2 {
        let Activity::Striking { mut left, seconds } = creature.activity else {
            return Vec2::ZERO;
        };
        let elapsed = seconds - left.left();
        let is_over = left.tick();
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
                        sweep,
                    );
                }
                if ((elapsed / STEP).round() as u32).is_multiple_of((tick / STEP).round() as u32) {
                    let blow = Blow::of(creature, self.config).scaled(tick / seconds);
                    self.sweep(creature.lane(self.config), blow);
                }
            }
            _ => {}
        }
        Vec2::ZERO
    }

    /// It flies forward until it connects, and then has no target left to hit in this strike.
    fn lunge(&mut self, creature: &mut Creature) -> Vec2 {
        let Some(target) = self.sight_target(creature) else {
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
            heading: creature.facing,
        });
        creature.target = None;
        Vec2::ZERO
    }

    fn sweep(&mut self, reach: Reach, blow: Blow) {
        let mut hits = std::mem::take(self.hits);
        hits.extend(self.field().hits_within(reach, blow));
        *self.hits = hits;
    }
}

impl Creature {
    /// The ground that its attack threatens: during the wind-up, and while a beam lasts.
    pub fn telegraph(&self, config: &Config) -> Option<Telegraph> {
        let delivery = self.attack(config).delivery;
        let (aim, readiness) = match self.activity {
            Activity::WindingUp { left, seconds, aim } => (aim, 1.0 - left.left() / seconds),
            Activity::Striking { .. } if matches!(delivery, Delivery::Beam { .. }) => {
                (self.body.place, 1.0)
            }
            _ => return None,
        };
        let reach = match delivery {
            Delivery::Lob { radius, .. } => Reach::circle(aim, radius),
            Delivery::Pulse { radius } => Reach::circle(self.body.place, radius),
            _ => self.lane(config),
        };
        Some(reach.telegraph(readiness))
    }

    fn lane(&self, config: &Config) -> Reach {
        let attack = self.attack(config);
        let (length, radius) = match attack.delivery {
            Delivery::Shot { radius, .. } => (self.shot_range(config), radius),
            Delivery::Beam { width, .. } => (attack.range + self.radius(config), width / 2.0),
            _ => (
                self.lunge(config),
                self.radius(config) + self.bite_reach(config),
            ),
        };
        Reach {
            from: self.body.place,
            to: self.body.place + self.facing * length,
            radius,
        }
    }

    fn lunge(&self, config: &Config) -> f32 {
        match self.attack(config).delivery {
            Delivery::Melee { lunge } => {
                lunge * self.against_her(config.creatures.hunt.lunge_length)
            }
            _ => 0.0,
        }
    }

    /// How far past its body a lunge connects: half its range, the rest being the lunge's to close.
    fn bite_reach(&self, config: &Config) -> f32 {
        self.attack(config).range / 2.0 * self.against_her(config.creatures.hunt.lunge_width)
    }

    fn shot_speed(&self, speed: f32, config: &Config) -> f32 {
        speed * self.against_her(config.creatures.hunt.shot_speed)
    }

    /// Shots carry past the range at which they start, to catch a target that is leaving.
    fn shot_range(&self, config: &Config) -> f32 {
        const CARRY: f32 = 1.7;
        self.attack(config).range * CARRY
    }

    fn against_her(&self, factor: f32) -> f32 {
        if self.is_hunting_a_witch() {
            factor
        } else {
            1.0
        }
    }
}
