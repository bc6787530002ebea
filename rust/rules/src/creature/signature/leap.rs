//! Moves that leave the ground: leaps, pounces and swoops.

use glam::Vec2;

use super::charge::GRAZE;
use crate::combat::{Blow, Reach, Sighting};
use crate::config::moves::{MoveKind, Swoop};
use crate::creature::turn::Turn;
use crate::motion::{direction, toward};
use crate::{Activity, Config, Creature, Delivery, Timer};

/// Metres a second at which a swooper climbs, and anything falls.
const CLIMB: f32 = 12.0;

/// A dive carries this far past its target.
const FOLLOW_THROUGH: f32 = 4.0;

impl Turn<'_> {
    pub(in crate::creature) fn leap(
        &mut self,
        creature: &mut Creature,
        mut left: Timer,
        seconds: f32,
        to: Vec2,
    ) -> Vec2 {
        let velocity = (to - creature.body.place) / left.left().max(self.step);
        let has_landed = left.run(self.step);
        let to_go = left.left() / seconds;
        creature.activity = Activity::Leaping { left, seconds, to };
        creature.altitude = match creature.move_kind(self.config) {
            Some(MoveKind::Leap(leap)) => leap.height * 4.0 * to_go * (1.0 - to_go),
            Some(MoveKind::Swoop(swoop)) => creature.altitude.min(swoop.height * to_go * to_go),
            _ => 0.0,
        };
        if !creature.slams(self.config) {
            let blow = Blow {
                delivery: Delivery::Melee { lunge: 0.0 },
                ..Blow::of(creature, self.config)
            };
            self.run_through(creature, blow);
        }
        if has_landed {
            self.land(creature, to);
            return Vec2::ZERO;
        }
        velocity
    }

    fn land(&mut self, creature: &mut Creature, place: Vec2) {
        let dives = creature.signature.dives + 1;
        creature.signature.break_off();
        creature.activity = Activity::Fighting;
        creature.body.velocity = Vec2::ZERO;
        self.cool_off(creature, 0.0);
        match (creature.move_kind(self.config), self.sight_target(creature)) {
            (Some(MoveKind::Swoop(swoop)), Some(target)) if dives < swoop.dives => {
                self.brace(creature, &target, swoop.wind_up);
                creature.signature.dives = dives;
            }
            (Some(MoveKind::Swoop(swoop)), _) => {
                creature.signature.lasting = Timer::new(swoop.low);
                self.cool_off(creature, swoop.low);
            }
            _ if creature.slams(self.config) => self.release(creature, place),
            _ => {}
        }
    }

    /// A swooper that hunts a witch circles her, out of reach, until it is ready to dive.
    pub(super) fn circle_overhead(
        &mut self,
        creature: &mut Creature,
        target: &Sighting,
        swoop: &Swoop,
    ) -> Option<Vec2> {
        if !creature.is_soaring() {
            return None;
        }
        let gap = target.gap_from(creature, self.config);
        let is_ready =
            !creature.signature.cooldown.is_running() && creature.altitude >= swoop.height;
        if is_ready && self.is_fair(target, gap) {
            self.brace(creature, target, swoop.wind_up);
        }
        let closing = (gap / swoop.circle - 1.0).clamp(-1.0, 1.0) * 2.0;
        let heading = creature.facing * closing + creature.facing.perp() * creature.handedness();
        Some(heading.normalize() * self.pace(creature, target, gap))
    }

    /// Brings it toward the height that it should be at, unless it is in mid-leap.
    pub(in crate::creature) fn hover(&self, creature: &mut Creature) {
        if creature.altitude == 0.0 && !creature.is_hunting_a_witch()
            || matches!(creature.activity, Activity::Leaping { .. })
        {
            return;
        }
        let height = match creature.move_kind(self.config) {
            Some(MoveKind::Swoop(swoop))
                if creature.is_soaring() && creature.signature.dives == 0 =>
            {
                swoop.height
            }
            _ => 0.0,
        };
        let is_near = (height - creature.altitude).abs() <= CLIMB * self.step;
        creature.altitude = if is_near {
            height
        } else {
            toward(creature.altitude, height, CLIMB * self.step)
        };
    }
}

impl Creature {
    /// Its flight through the air at `aim`.
    pub(super) fn take_off(&self, aim: Vec2, config: &Config) -> Activity {
        let to = self.landing_place(aim, config);
        let seconds = match self.move_kind(config) {
            Some(MoveKind::Leap(leap)) => leap.seconds,
            Some(MoveKind::Swoop(swoop)) => self.body.place.distance(to) / swoop.speed,
            _ => return Activity::Fighting,
        };
        Activity::Leaping {
            left: Timer::new(seconds),
            seconds,
            to,
        }
    }

    pub(super) fn leap_reach(&self, aim: Vec2, config: &Config) -> Reach {
        let to = match self.activity {
            Activity::Leaping { to, .. } => to,
            _ => self.landing_place(aim, config),
        };
        match self.attack(config).delivery {
            Delivery::Pulse { radius } if self.slams(config) => Reach::circle(to, radius),
            _ => Reach {
                from: self.body.place,
                to,
                radius: self.radius(config) + GRAZE,
            },
        }
    }

    fn landing_place(&self, aim: Vec2, config: &Config) -> Vec2 {
        let beyond = match self.move_kind(config) {
            Some(MoveKind::Leap(leap)) => leap.beyond.unwrap_or(0.0),
            _ => FOLLOW_THROUGH,
        };
        aim + direction(self.body.place, aim) * beyond
    }

    /// Whether it hits on landing, and not on the way.
    fn slams(&self, config: &Config) -> bool {
        matches!(self.move_kind(config), Some(MoveKind::Leap(leap)) if leap.beyond.is_none())
    }

    fn is_soaring(&self) -> bool {
        let is_free = self.activity == Activity::Fighting || self.signature.is_under_way;
        self.is_hunting_a_witch() && is_free && !self.signature.lasting.is_running()
    }
}
