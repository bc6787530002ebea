//! How a creature moves: toward what it wants, away from its neighbours.

use glam::Vec2;

use super::turn::Turn;
use super::{Activity, Creature};
use crate::combat::{Sighting, Target};
use crate::motion::direction;
use crate::{Delivery, STEP};

impl Turn<'_> {
    /// Moves one step, accelerating toward the `wanted` velocity.
    pub(super) fn steer(&self, creature: &mut Creature, wanted: Vec2) {
        if matches!(creature.activity, Activity::Striking { .. }) {
            creature.body.velocity = wanted;
        } else {
            let most = self.config.species(creature.species).acceleration * STEP;
            creature.body.velocity = creature
                .body
                .velocity
                .move_towards(wanted * creature.slowed.factor(), most);
        }
        if creature.target.is_none() {
            creature.facing = wanted.normalize_or(creature.facing);
        }
        let knockback = creature
            .knockback
            .spend(self.config.creatures.fighting.knockback_decay);
        creature.body.advance(knockback + self.elbow_room(creature));
        creature.body.place = self.island.ashore(creature.body.place);
    }

    /// The velocity that brings it to fighting distance of its target, and circles there.
    pub(super) fn approach(&self, creature: &Creature, target: &Sighting) -> Vec2 {
        let knobs = &self.config.creatures.fighting;
        let attack = creature.attack(self.config);
        let toward = direction(creature.body.place, target.place);
        let gap = target.gap_from(creature, self.config);
        let hold = match attack.delivery {
            Delivery::Melee { lunge } if target.is_witch() => lunge * knobs.hold_range,
            _ => attack.range * knobs.hold_range,
        };
        let closing = ((gap - hold) / hold.max(1.0)).clamp(-0.5, 1.0);
        let handedness = if creature.id.number().is_multiple_of(2) {
            1.0
        } else {
            -1.0
        };
        let circling = match target.target {
            Target::Soundsystem(_) => 0.0,
            _ => knobs.circling * handedness * (1.0 - closing.abs()),
        };
        (toward * closing + toward.perp() * circling) * self.pace(creature, target, gap)
    }

    fn pace(&self, creature: &Creature, target: &Sighting, gap: f32) -> f32 {
        let knobs = &self.config.creatures.fighting;
        let species = self.config.species(creature.species);
        match target.target {
            Target::Witch(_) => species.sprint * self.config.creatures.hunt.chase_speed,
            Target::Soundsystem(_) if gap > knobs.march_full_within => self.march_speed(creature),
            Target::Creature(_) if gap > knobs.sprint_beyond => species.sprint,
            _ => species.speed,
        }
    }

    pub(super) fn march_speed(&self, creature: &Creature) -> f32 {
        self.config.species(creature.species).speed * self.config.creatures.fighting.march_speed
    }

    /// The push away from neighbours, which keeps a crowd countable.
    fn elbow_room(&self, creature: &Creature) -> Vec2 {
        if creature.is_travelling()
            || !creature.is_standing()
            || creature.activity == Activity::Sleeping
        {
            return Vec2::ZERO;
        }
        let knobs = &self.config.creatures.spacing;
        let (here, radius) = (creature.body.place, creature.radius(self.config));
        let room = |other_radius: f32| knobs.factor * (radius + other_radius) + knobs.margin;
        let mut push = Vec2::ZERO;
        for other in self
            .grid
            .near(self.creatures, here, room(self.config.largest_radius()))
        {
            let room = room(other.radius(self.config));
            let distance = here.distance(other.body.place);
            if distance < room && other.id != creature.id && !other.is_travelling() {
                // Two on one spot must part in opposite directions.
                let apart = if creature.id < other.id {
                    Vec2::X
                } else {
                    Vec2::NEG_X
                };
                push +=
                    (here - other.body.place).normalize_or(apart) * (2.0 - 2.0 * distance / room);
            }
        }
        push.clamp_length_max(1.0) * knobs.push
    }
}
