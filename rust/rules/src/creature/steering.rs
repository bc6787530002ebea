//! How a creature moves: toward what it wants, away from its neighbours.

use glam::Vec2;

use super::turn::Turn;
use super::{Activity, Creature, Side};
use crate::config::Pursuit;
use crate::motion::direction;

impl Turn<'_> {
    /// Moves one step, accelerating toward the `wanted` velocity.
    pub(super) fn steer(&self, creature: &mut Creature, wanted: Vec2, is_looking: bool) {
        creature.body.velocity = if creature.activity.is_headlong() {
            wanted
        } else {
            let wanted = wanted * creature.slowed.factor();
            creature
                .body
                .velocity
                .move_towards(wanted, self.acceleration(creature) * self.step)
        };
        if creature.target.is_none() && wanted != Vec2::ZERO {
            creature.facing = wanted.normalize_or(creature.facing);
        }
        // An idler that nobody was touching checks its neighbours only when it looks about.
        let is_alert = is_looking || creature.is_jostled || creature.target.is_some();
        let push = if is_alert {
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
        let is_galloping = species.pursuit == Pursuit::Gallop
            && creature.is_hunting_a_witch()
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
        let legends = if creature.side == Side::Enraged {
            self.legends
        } else {
            &[]
        };
        let entered = legends
            .iter()
            .find(|legend| legend.circle.holds(here) && legend.is_calm());
        entered.map_or(here, |legend| {
            let outward = direction(legend.circle.centre, here);
            let slide = outward.perp() * outward.perp().dot(creature.body.velocity).signum();
            legend.circle.centre
                + outward * legend.circle.radius
                + slide * self.march_speed(creature) * self.step
        })
    }

    /// The push away from neighbours, which keeps a crowd countable.
    fn elbow_room(&self, creature: &Creature) -> Vec2 {
        let is_fixed = matches!(
            creature.activity,
            Activity::Sleeping | Activity::Leaping { .. }
        );
        if is_fixed || creature.is_travelling() || !creature.is_standing() {
            return Vec2::ZERO;
        }
        let knobs = &self.config.creatures.spacing;
        let (here, radius) = (creature.body.place, creature.radius(self.config));
        let room = |other_radius: f32| knobs.factor * (radius + other_radius) + knobs.margin;
        // Two on one spot must part in opposite directions.
        let apart = |other| {
            if creature.id < other {
                Vec2::X
            } else {
                Vec2::NEG_X
            }
        };
        let around = self.grid.around(here, room(self.config.largest_radius()));
        let push = around.fold(Vec2::ZERO, |push, other| {
            let (room, away) = (room(other.radius), here - other.place);
            if away.length_squared() >= room * room || other.id == creature.id {
                return push;
            }
            push + away.normalize_or(apart(other.id)) * (2.0 - 2.0 * away.length() / room)
        });
        push.clamp_length_max(1.0) * knobs.push
    }
}
