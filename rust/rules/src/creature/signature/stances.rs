//! The moves that need no wind-up: ambush, burrow, dig in, block, slime and flash.

use glam::Vec2;

use crate::combat::{Attacker, Blow, Reach, Sighting};
use crate::config::moves::MoveKind;
use crate::creature::turn::Turn;
use crate::limits::{MOST_SLIME, push_within};
use crate::motion::direction;
use crate::{Activity, Circle, Creature, Slime, Timer};

/// The wind-up of an attack from ambush or after a block: just long enough to be seen.
const SUDDEN: f32 = 0.25;

impl Turn<'_> {
    /// Begins `kind`, if the time is right for it.
    pub(super) fn take_stance(
        &mut self,
        creature: &mut Creature,
        target: &Sighting,
        kind: &MoveKind,
    ) {
        let (here, attacker) = (creature.body.place, Attacker::of(creature));
        let gap = target.gap_from(creature, self.config);
        match kind {
            MoveKind::Ambush(ambush) if gap > ambush.within && is_unsuspected(creature, target) => {
                creature.activity = Activity::Lurking(Timer::new(ambush.patience));
            }
            MoveKind::Burrow(burrow) if gap > burrow.beyond => {
                creature.activity = Activity::Burrowing(Timer::new(burrow.seconds));
                self.perform(creature, 0.0);
            }
            MoveKind::DigIn(dig_in) if gap <= dig_in.within => {
                creature.signature.lasting = Timer::new(dig_in.seconds);
                self.perform(creature, dig_in.seconds);
            }
            MoveKind::Block(block) if gap <= block.within && target.is_winding_up => {
                creature.activity = Activity::Blocking(Timer::new(block.seconds));
                self.perform(creature, block.seconds);
            }
            MoveKind::Slime(slime) => {
                let patch = Slime {
                    patch: Circle::new(here, slime.radius),
                    left: Timer::new(slime.lasts),
                    blow: Blow::slowing(attacker, slime.slow, slime.radius),
                };
                push_within(MOST_SLIME, self.slime, patch);
                self.cool_off(creature, 0.0);
            }
            MoveKind::Flash(flash) if gap <= flash.radius => {
                let blow = Blow::slowing(attacker, flash.slow, flash.radius);
                self.sweep(Reach::circle(here, flash.radius), blow);
                self.perform(creature, 0.0);
            }
            _ => {}
        }
    }

    pub(in crate::creature) fn lurk(&mut self, creature: &mut Creature, mut left: Timer) -> Vec2 {
        let (Some(MoveKind::Ambush(ambush)), Some(target)) =
            (creature.move_kind(self.config), self.sight_target(creature))
        else {
            creature.stand_down();
            return Vec2::ZERO;
        };
        let is_near = target.gap_from(creature, self.config) <= ambush.within;
        if !left.run(self.step) && !is_near && is_unsuspected(creature, &target) {
            creature.activity = Activity::Lurking(left);
            return Vec2::ZERO;
        }
        creature.activity = Activity::Fighting;
        creature.signature.lasting = Timer::new(ambush.seconds);
        self.perform(creature, ambush.seconds);
        if ambush.strikes {
            self.strike_at_once(creature, &target);
        }
        Vec2::ZERO
    }

    pub(in crate::creature) fn burrow(&mut self, creature: &mut Creature, mut left: Timer) -> Vec2 {
        let (Some(MoveKind::Burrow(burrow)), Some(target)) =
            (creature.move_kind(self.config), self.sight_target(creature))
        else {
            creature.stand_down();
            return Vec2::ZERO;
        };
        let gap = target.gap_from(creature, self.config);
        creature.facing = direction(creature.body.place, target.place);
        if left.run(self.step) || gap <= creature.reach(self.config) / 2.0 {
            // It surfaces with its usual attack ready.
            creature.activity = Activity::Fighting;
            creature.cooldown = Timer::default();
            self.cool_off(creature, 0.0);
        } else {
            creature.activity = Activity::Burrowing(left);
        }
        creature.facing * self.pace(creature, &target, gap) * burrow.haste
    }

    pub(in crate::creature) fn block(&mut self, creature: &mut Creature, mut left: Timer) -> Vec2 {
        if !left.run(self.step) {
            creature.activity = Activity::Blocking(left);
            return Vec2::ZERO;
        }
        creature.activity = Activity::Fighting;
        if let Some(target) = self.sight_target(creature) {
            self.strike_at_once(creature, &target);
        }
        Vec2::ZERO
    }

    fn strike_at_once(&mut self, creature: &mut Creature, target: &Sighting) {
        let gap = target.gap_from(creature, self.config);
        if gap <= creature.reach(self.config) && self.is_fair(target, gap) {
            self.warn(creature, target, SUDDEN);
        }
    }
}

/// An ambush is no use once blows have been struck, or on a witch who is leaving.
fn is_unsuspected(creature: &Creature, target: &Sighting) -> bool {
    !creature.in_combat.is_running() && !target.is_fleeing(creature)
}
