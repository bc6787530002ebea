//! What a creature does with nothing to fight: stroll, nap, stare, or go home to sleep.

use std::f32::consts::TAU;

use glam::Vec2;

use super::turn::Turn;
use super::{Activity, Creature, Haunt, Level, Mood, Side};
use crate::motion::{direction, factor_if, nearest, scatter};
use crate::{Happening, Temper, Timer};

/// A stroll ends this near its goal, in body radii: others may be standing on the spot.
const ARRIVED: f32 = 2.0;

/// A baby that has noticed a witch moves this much faster than it ambles.
const SCURRY: f32 = 3.0;

impl Turn<'_> {
    pub(super) fn idle(&mut self, creature: &mut Creature) -> Vec2 {
        if self.is_bedtime() {
            return self.go_to_bed(creature);
        }
        if let Activity::Napping(left) = creature.activity {
            return self.nap(creature, left);
        }
        if let Some(wanted) = self.join_the_lap(creature) {
            return wanted;
        }
        let here = creature.body.place;
        let witches = self.witches.iter().filter(|witch| witch.is_within_reach());
        let witch = nearest(
            witches.map(|witch| (witch.body.place, witch.body.place.distance_squared(here))),
        );
        let reaction = match (creature.side, witch) {
            (Side::Leashed(leash), _) => Some(self.follow(creature, leash)),
            (Side::Wild, Some(witch)) if creature.level == Level::Baby => {
                self.notice(creature, witch)
            }
            (Side::Wild, Some(witch)) => self.stare(creature, witch),
            (Side::Happy, Some(witch)) => self.offer_rune(creature, witch),
            _ => None,
        };
        reaction.unwrap_or_else(|| self.wander(creature))
    }

    /// At dawn, all who are at home fall in behind her, and go once round the dancefloor.
    fn join_the_lap(&self, creature: &Creature) -> Option<Vec2> {
        /// The places in the line, which wrap round into rings.
        const PLACES: u32 = 17;
        let (lap, home) = (
            self.party.lap(self.clock, self.config)?,
            &self.config.island.home,
        );
        let here = creature.body.place;
        if creature.side.is_hostile() || here.length() > 2.0 * home.speaker_ring {
            return None;
        }
        let number = creature.id.number();
        let turns = lap - (number % PLACES) as f32 / PLACES as f32;
        let radius =
            home.dancefloor_radius + (number % 2) as f32 * 3.0 * creature.radius(self.config);
        let leader = self.witches.iter().find(|witch| witch.presence.is_here())?;
        let lead = leader.body.place.normalize_or(Vec2::Y);
        let goal = Vec2::from_angle(turns * TAU).rotate(lead) * radius;
        Some(((goal - here) * 2.0).clamp_length_max(self.config.species(creature.species).sprint))
    }

    fn stare(&self, creature: &mut Creature, witch: Vec2) -> Option<Vec2> {
        matches!(self.party.mood(creature.home), Mood::Staring(_)).then(|| {
            creature.facing = direction(creature.body.place, witch);
            Vec2::ZERO
        })
    }

    /// A curious baby comes for a look, and a shy one edges away. Neither strays far from home.
    fn notice(&self, creature: &mut Creature, witch: Vec2) -> Option<Vec2> {
        let knobs = &self.config.creatures.idling;
        let (here, haunt) = (creature.body.place, creature.haunt);
        let distance = here.distance(witch);
        if distance > knobs.notice {
            return None;
        }
        creature.facing = direction(here, witch);
        let urge = match self.config.species(creature.species).temper {
            Temper::Curious => (distance - knobs.curious_to).clamp(0.0, 1.0),
            Temper::Shy => (distance - knobs.shy_of).clamp(-1.0, 0.0),
        };
        let wanted = creature.facing * urge * self.amble(creature) * SCURRY;
        let outward = here - haunt.centre;
        let would_stray = outward.length() > 1.5 * haunt.range[1] && outward.dot(wanted) > 0.0;
        Some(if would_stray { Vec2::ZERO } else { wanted })
    }

    /// A happy animal trots the last few metres to her, so that its rune is never fiddly.
    fn offer_rune(&self, creature: &Creature, witch: Vec2) -> Option<Vec2> {
        let knobs = &self.config.leash;
        let distance = witch.distance(creature.body.place);
        let is_in_easy_reach = distance <= knobs.rune_reach * 0.7;
        let speed = if is_in_easy_reach {
            0.0
        } else {
            knobs.rune_trot
        };
        (distance <= knobs.rune_call).then(|| direction(creature.body.place, witch) * speed)
    }

    fn wander(&mut self, creature: &mut Creature) -> Vec2 {
        let here = creature.body.place;
        match creature.activity {
            Activity::Strolling(goal)
                if goal.distance(here) > ARRIVED * creature.radius(self.config) =>
            {
                // One that a fight has drawn far off hurries back.
                let is_far = goal.distance(here) > 2.0 * self.config.creatures.idling.stroll;
                let speed = if is_far {
                    self.march_speed(creature)
                } else {
                    self.amble(creature)
                };
                return direction(here, goal) * speed;
            }
            Activity::Pausing(mut left) => {
                creature.activity = if left.run(self.step) {
                    Activity::Strolling(self.next_stroll(creature))
                } else {
                    Activity::Pausing(left)
                };
            }
            _ => creature.activity = self.next_pause(creature),
        }
        Vec2::ZERO
    }

    fn amble(&self, creature: &Creature) -> f32 {
        let knobs = &self.config.creatures.idling;
        knobs.amble * factor_if(self.config.species(creature.species).brisk, knobs.brisk)
    }

    fn next_pause(&mut self, creature: &Creature) -> Activity {
        let knobs = &self.config.creatures.idling;
        let naps = self.can_nap(creature) && self.idling.chance(knobs.nap_chance);
        let [shortest, longest] = if naps { knobs.nap } else { knobs.pause };
        let left = Timer::new(self.idling.between(shortest, longest));
        if naps {
            Activity::Napping(left)
        } else {
            Activity::Pausing(left)
        }
    }

    fn next_stroll(&mut self, creature: &Creature) -> Vec2 {
        let stroll = self.config.creatures.idling.stroll;
        let Haunt {
            centre,
            range: [nearest, furthest],
        } = creature.haunt;
        let from = self.light_for(creature).unwrap_or(creature.body.place);
        let goal = from + scatter(self.idling, [stroll / 2.0, stroll]);
        centre + direction(centre, goal) * centre.distance(goal).clamp(nearest, furthest)
    }

    fn can_nap(&self, creature: &Creature) -> bool {
        creature.side == Side::Wild && !matches!(self.party.mood(creature.home), Mood::Hunting(_))
    }

    fn nap(&mut self, creature: &mut Creature, mut left: Timer) -> Vec2 {
        if left.run(self.step) || !self.can_nap(creature) {
            self.wake(creature);
        } else {
            creature.activity = Activity::Napping(left);
        }
        Vec2::ZERO
    }

    pub(super) fn wake(&mut self, creature: &mut Creature) {
        creature.activity = Activity::Waking(Timer::new(self.config.creatures.idling.waking));
        self.announce(
            Happening::Woke {
                animal: creature.who(),
            },
            creature,
        );
    }

    pub(super) fn retreat(&self, creature: &mut Creature) -> Vec2 {
        let Haunt { centre, range } = creature.haunt;
        if creature.body.place.distance(centre) <= range[1] + self.config.creatures.fighting.aggro {
            creature.stand_down();
        }
        direction(creature.body.place, centre) * self.config.species(creature.species).speed
    }

    fn is_bedtime(&self) -> bool {
        let wind_down = f64::from(self.config.party.wind_down);
        self.party
            .over_at()
            .is_some_and(|over_at| self.clock.seconds() >= over_at + wind_down)
    }

    fn go_to_bed(&self, creature: &mut Creature) -> Vec2 {
        let Haunt { centre, range } = creature.haunt;
        if let Side::Leashed(leash) = &mut creature.side {
            leash.travelling = false;
        }
        if creature.activity == Activity::Sleeping
            || creature.body.place.distance(centre) <= range[1]
        {
            creature.activity = Activity::Sleeping;
            return Vec2::ZERO;
        }
        creature.activity = Activity::Strolling(centre);
        direction(creature.body.place, centre) * self.march_speed(creature)
    }
}
