//! How a creature moves: toward what it wants, away from its neighbours.

use glam::Vec2;

use super::turn::Turn;
use super::{Creature, Side};
use crate::config::Pursuit;
use crate::motion::{across, direction, moved_toward};

impl Turn<'_> {
    /// Moves one step, accelerating toward the `wanted` velocity.
    pub(super) fn steer(&self, creature: &mut Creature, wanted: Vec2, is_looking: bool) {
        creature.body.velocity = if creature.activity.is_headlong() {
            wanted
        } else {
            let wanted = wanted * creature.slowed.factor();
            let most = self.acceleration(creature) * self.step;
            moved_toward(creature.body.velocity, wanted, most)
        };
        if creature.target.is_none() && wanted != Vec2::ZERO {
            creature.facing = wanted.normalize_or(creature.facing);
        }
        let push = if creature.is_alert() || is_looking {
            self.elbow_room(creature)
        } else {
            Vec2::ZERO
        };
        creature.is_jostled = push != Vec2::ZERO;
        let knockback = creature
            .knockback
            .spend(self.config.creatures.fighting.knockback_decay, self.step);
        creature.body.advance(knockback + push, self.step);
        creature.body.place = self.island.ashore(self.outside_calm_circles(creature));
        self.hover(creature);
    }

    fn acceleration(&self, creature: &Creature) -> f32 {
        let species = self.config.species(creature.species);
        let is_galloping = creature.is_hunting_a_witch()
            && species.pursuit == Pursuit::Gallop
            && creature.body.velocity.dot(creature.facing) > species.speed;
        if is_galloping {
            self.config.creatures.hunt.gallop_acceleration
        } else {
            species.acceleration
        }
    }

    pub(super) fn march_speed(&self, creature: &Creature) -> f32 {
        let knobs = &self.config.creatures.fighting;
        (self.config.species(creature.species).speed * knobs.march_speed).max(knobs.slowest_march)
    }

    /// The enraged cannot enter a calm circle, and slide round its edge.
    fn outside_calm_circles(&self, creature: &Creature) -> Vec2 {
        let here = creature.body.place;
        if !self.circles.may_hold(here) || creature.side != Side::Enraged {
            return here;
        }
        let entered = self
            .legends
            .iter()
            .find(|legend| legend.circle.holds(here) && legend.is_calm());
        entered.map_or(here, |legend| {
            let outward = direction(legend.circle.centre, here);
            let slide = across(outward, creature.body.velocity);
            legend.circle.centre
                + outward * legend.circle.radius
                + slide * self.march_speed(creature) * self.step
        })
    }
}
