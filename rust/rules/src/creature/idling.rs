//! What a creature does with nothing to fight: stroll, stare, follow, or go home to sleep.

use glam::Vec2;

use super::turn::Turn;
use super::{Activity, Creature, Leash, Level, Mood, Side};
use crate::motion::{direction, nearest, scatter};
use crate::{Timer, Witch};

/// A stroll ends this near its goal, in body radii: others may be standing on the spot.
const ARRIVED: f32 = 2.0;

impl Turn<'_> {
    /// Idlers far from every witch stand still. It depends on the state, never on the camera.
    pub(super) fn is_unwatched_idler(&self, creature: &Creature) -> bool {
        let watched_within = self.config.creatures.idling.watched_within;
        let is_far = |witch: &Witch| {
            witch.body.place.distance_squared(creature.body.place) > watched_within * watched_within
        };
        matches!(creature.side, Side::Wild | Side::Happy)
            && matches!(
                creature.activity,
                Activity::Pausing(_) | Activity::Strolling(_) | Activity::Sleeping
            )
            && self.witches.iter().all(is_far)
    }

    pub(super) fn idle(&mut self, creature: &mut Creature) -> Vec2 {
        if self.is_bedtime() {
            return self.go_to_bed(creature);
        }
        let is_staring = matches!(self.party.mood(creature.home), Mood::Staring(_))
            && creature.level != Level::Baby;
        let here = creature.body.place;
        let witches = self.witches.iter().filter(|witch| witch.is_within_reach());
        let witch =
            nearest(witches.map(|witch| (witch.body.place, witch.body.place.distance(here))));
        match (creature.side, witch) {
            (Side::Leashed(leash), _) => self.follow(creature, leash),
            (Side::Wild, Some(witch)) if is_staring => {
                creature.facing = direction(here, witch);
                Vec2::ZERO
            }
            (Side::Happy, Some(witch)) if witch.distance(here) <= self.config.leash.rune_call => {
                let knobs = &self.config.leash;
                let is_in_easy_reach = witch.distance(here) <= knobs.rune_reach * 0.7;
                direction(here, witch)
                    * if is_in_easy_reach {
                        0.0
                    } else {
                        knobs.rune_trot
                    }
            }
            _ => self.wander(creature),
        }
    }

    fn wander(&mut self, creature: &mut Creature) -> Vec2 {
        let knobs = &self.config.creatures.idling;
        let here = creature.body.place;
        match creature.activity {
            Activity::Strolling(goal)
                if goal.distance(here) > ARRIVED * creature.radius(self.config) =>
            {
                // One that a fight has drawn far off hurries back.
                let is_far = goal.distance(here) > 2.0 * knobs.stroll;
                let speed = if is_far {
                    self.march_speed(creature)
                } else {
                    knobs.amble
                };
                return direction(here, goal) * speed;
            }
            Activity::Pausing(mut left) => {
                creature.activity = if left.tick() {
                    Activity::Strolling(self.next_stroll(creature))
                } else {
                    Activity::Pausing(left)
                };
            }
            _ => {
                let [shortest, longest] = knobs.pause;
                creature.activity =
                    Activity::Pausing(Timer::new(self.idling.between(shortest, longest)));
            }
        }
        Vec2::ZERO
    }

    fn next_stroll(&mut self, creature: &Creature) -> Vec2 {
        let knobs = &self.config.creatures.idling;
        let stone = self.island.area(creature.home).stone;
        let goal = creature.body.place + scatter(self.idling, [knobs.stroll / 2.0, knobs.stroll]);
        let [nearest, furthest] = knobs.range;
        stone + direction(stone, goal) * stone.distance(goal).clamp(nearest, furthest)
    }

    /// It keeps within the leash of her or of its sigil, running faster the tauter that is.
    fn follow(&self, creature: &Creature, leash: Leash) -> Vec2 {
        let knobs = &self.config.leash;
        let anchor = leash
            .post
            .unwrap_or(self.witches[leash.witch.index()].body.place);
        let slack = knobs.length / 2.0;
        let tautness = ((creature.body.place.distance(anchor) - slack) / slack).clamp(0.0, 1.0);
        let hurry = if leash.travelling {
            knobs.travel_speed
        } else {
            tautness
        };
        direction(creature.body.place, anchor) * self.config.species(creature.species).speed * hurry
    }

    fn is_bedtime(&self) -> bool {
        let wind_down = f64::from(self.config.party.wind_down);
        self.party
            .over_at()
            .is_some_and(|over_at| self.clock.seconds() >= over_at + wind_down)
    }

    fn go_to_bed(&self, creature: &mut Creature) -> Vec2 {
        let stone = self.island.area(creature.home).stone;
        if creature.body.place.distance(stone) <= self.config.creatures.idling.range[1] {
            creature.activity = Activity::Sleeping;
        }
        match creature.activity {
            Activity::Sleeping => Vec2::ZERO,
            _ => direction(creature.body.place, stone) * self.march_speed(creature),
        }
    }
}
