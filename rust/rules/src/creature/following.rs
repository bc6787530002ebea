//! A leashed animal: keeping up with her, travelling from afar, and eating berries.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::turn::Turn;
use super::{Activity, Creature, Leash, Level, Side};
use crate::motion::{direction, distance_to_segment, nearest};
use crate::{BushId, Config, Event, Happening, Timer};

/// A traveller's plan.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Route {
    /// Where its goal was when it planned.
    goal: Vec2,
    /// The place to pass through on the way, if a runestone lies in the straight line.
    via: Option<Vec2>,
}

impl Turn<'_> {
    fn anchor(&self, leash: Leash) -> Vec2 {
        leash
            .post
            .unwrap_or(self.witches[leash.witch.index()].body.place)
    }

    /// It drops out of the posse when left far behind, and rejoins on catching up.
    pub(super) fn keep_up(&self, creature: &mut Creature) {
        let Side::Leashed(mut leash) = creature.side else {
            return;
        };
        let [joins, drops_out] = self.config.leash.posse;
        let distance = creature.body.place.distance(self.anchor(leash));
        let is_aloft = leash.post.is_none() && !self.witches[leash.witch.index()].is_within_reach();
        if distance <= joins || self.party.is_over() {
            leash.travelling = false;
        } else if is_aloft || distance > drops_out {
            leash.travelling |= !creature.in_combat.is_running();
        }
        creature.side = Side::Leashed(leash);
        creature.route = leash
            .travelling
            .then(|| self.route(creature, self.anchor(leash)));
    }

    /// Its route, planned afresh if its goal has moved or it has reached its turning.
    fn route(&self, creature: &Creature, goal: Vec2) -> Route {
        let (here, replan) = (creature.body.place, self.config.leash.replan);
        let is_good = |route: &Route| {
            route.goal.distance(goal) < replan
                && route.via.is_none_or(|via| via.distance(here) > replan)
        };
        creature.route.filter(is_good).unwrap_or_else(|| Route {
            goal,
            via: self.way_round_stones(here, goal),
        })
    }

    /// A place beside the first runestone that lies in the way, which keeps it to the borders.
    fn way_round_stones(&self, from: Vec2, to: Vec2) -> Option<Vec2> {
        /// It turns this much wider than it must, so that the legs to either side clear too.
        const BERTH: f32 = 1.3;
        let clearance = self.config.leash.route_clearance;
        let stones = self.island.areas()[1..].iter().map(|area| area.stone);
        let in_the_way = stones.filter(|&stone| {
            distance_to_segment(stone, from, to) < clearance
                && stone.distance(from).min(stone.distance(to)) > clearance
        });
        let stone = nearest(in_the_way.map(|stone| (stone, stone.distance(from))))?;
        let across = direction(from, to).perp();
        Some(stone + across * across.dot(from - stone).signum() * clearance * BERTH)
    }

    /// It keeps within the leash of her or of its sigil, running faster the tauter that is.
    pub(super) fn follow(&self, creature: &Creature, leash: Leash) -> Vec2 {
        let knobs = &self.config.leash;
        let (here, anchor) = (creature.body.place, self.anchor(leash));
        let speed = self
            .config
            .species(creature.species)
            .speed
            .max(knobs.slowest_traveller / knobs.travel_speed);
        if leash.travelling {
            let next = creature.route.and_then(|route| route.via).unwrap_or(anchor);
            return direction(here, next) * speed * knobs.travel_speed;
        }
        // Each follower makes for its own side of her, or a posse would run in one heap.
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let side = Vec2::from_angle(creature.id.number() as f32 * GOLDEN_ANGLE);
        let spread = leash.post.map_or(knobs.spread, |_| 0.0);
        let goal = anchor + side * knobs.length * spread;
        let half = knobs.length / 2.0;
        let slack = half * (1.0 - spread) * (1.0 - spread);
        let tautness = ((here.distance(goal) - slack) / half).clamp(0.0, 1.0);
        direction(here, goal) * speed * tautness
    }

    pub(super) fn look_for_berries(&self, creature: &mut Creature) {
        let Side::Leashed(leash) = creature.side else {
            return;
        };
        let can_grow = creature
            .berries_needed(self.config)
            .is_some_and(|needed| creature.berries < needed);
        let is_hungry = can_grow || creature.health < 1.0;
        if !is_hungry || leash.travelling || !creature.activity.is_idle() || self.party.is_over() {
            return;
        }
        let here = creature.body.place;
        let reach = self.config.leash.berries.reach;
        // A follower stands off to one side, so a bush that she leads it to counts as well.
        let anchor = self.anchor(leash);
        let is_led = leash.post.is_some() || here.distance(anchor) <= self.config.leash.length;
        let places = [here, if is_led { anchor } else { here }];
        if let Some(bush) = self.berries.ripe_near(self.island, places, reach) {
            creature.activity = Activity::Foraging(bush);
        }
    }

    pub(super) fn forage(&mut self, creature: &mut Creature, bush: BushId) -> Vec2 {
        /// How far past its body it can reach a berry.
        const NECK: f32 = 1.5;
        let (here, place) = (creature.body.place, self.island.bush(bush));
        if !self.berries.is_ripe(bush) {
            creature.stand_down();
        } else if here.distance(place) > creature.radius(self.config) + NECK {
            return direction(here, place) * self.config.species(creature.species).speed / 2.0;
        } else {
            self.berries.pick(bush, self.island);
            creature.health = 1.0;
            creature.berries =
                (creature.berries + 1).min(creature.berries_needed(self.config).unwrap_or(0));
            creature.activity = Activity::Eating(Timer::new(self.config.leash.berries.eating));
            self.events.push(Happening::Ate(creature.who()).at(place));
        }
        Vec2::ZERO
    }
}

impl Creature {
    /// The berries that take it to its next level; `None` if it can grow no more.
    pub fn berries_needed(&self, config: &Config) -> Option<u32> {
        let value = |level| config.fighting_value(self.species, level);
        let gain = value(self.level.next()?) - value(self.level);
        Some(((gain / config.leash.berries.value).round() as u32).max(1))
    }

    /// Whether it has eaten enough, and will grow on the next bar line.
    pub fn is_evolving(&self, config: &Config) -> bool {
        self.berries > 0 && self.is_standing() && self.berries_needed(config) == Some(self.berries)
    }

    pub(crate) fn evolve(&mut self, events: &mut Vec<Event>) {
        self.level = self.level.next().unwrap_or(self.level);
        (self.berries, self.health) = (0, 1.0);
        events.push(Happening::Evolved(self.who()).at(self.body.place));
    }
}

impl Level {
    /// The level that it grows into. An adult is the limit.
    pub(crate) fn next(self) -> Option<Self> {
        match self {
            Self::Baby => Some(Self::Young),
            Self::Young => Some(Self::Adult),
            Self::Adult | Self::Legend => None,
        }
    }
}
