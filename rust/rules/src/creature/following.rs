//! A leashed animal: keeping up with her, and travelling from afar.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::turn::Turn;
use super::{Activity, Creature, Leash, Side};
use crate::Timer;
use crate::motion::{across, direction, distance_to_segment, nearest};

/// A follower this near to its place stands still.
const AT_HEEL: f32 = 1.5;

/// A traveller's plan.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Route {
    /// Where its goal was when it planned.
    pub goal: Vec2,
    /// The place to pass through on the way, if a runestone lies in the straight line.
    pub via: Option<Vec2>,
}

impl Turn<'_> {
    /// What its leash is tied to: its sigil, or her.
    pub(super) fn anchor(&self, leash: Leash) -> Vec2 {
        leash
            .post
            .unwrap_or(self.witches[leash.witch.index()].body.place)
    }

    /// Its sigil, or its place in her posse.
    pub(super) fn own_place(&self, creature: &Creature, leash: Leash) -> Vec2 {
        let witch = &self.witches[leash.witch.index()];
        leash
            .post
            .unwrap_or_else(|| witch.place_for(creature.id, self.config))
    }

    /// A beaten follower or resident keeps its place until it is ready for more.
    pub(super) fn rest(&self, creature: &mut Creature, mut left: Timer, is_looking: bool) -> Vec2 {
        if is_looking {
            self.keep_up(creature);
        }
        if left.run(self.step) {
            creature.health = 1.0;
            creature.stand_down();
        } else {
            creature.activity = Activity::Resting(left);
        }
        match creature.side {
            Side::Leashed(leash) => self.follow(creature, leash),
            _ => Vec2::ZERO,
        }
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
            leash.travelling |= is_aloft || !creature.in_combat.is_running();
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
        Some(stone + across(direction(from, to), from - stone) * clearance * BERTH)
    }

    /// It keeps within the leash of her or of its sigil, running faster the tauter that is.
    pub(super) fn follow(&self, creature: &Creature, leash: Leash) -> Vec2 {
        let knobs = &self.config.leash;
        let (here, anchor) = (creature.body.place, self.anchor(leash));
        let speed = self.config.species(creature.species).speed;
        let speed = speed.max(knobs.slowest_traveller / knobs.travel_speed);
        if leash.travelling {
            let next = creature.route.and_then(|route| route.via).unwrap_or(anchor);
            return direction(here, next) * speed * knobs.travel_speed;
        }
        let goal = self.own_place(creature, leash);
        let half = knobs.length / 2.0;
        let slack = leash.post.map_or(AT_HEEL, |_| half);
        let tautness = ((here.distance(goal) - slack) / half).clamp(0.0, 1.0);
        let is_rallying =
            leash.post.is_none() && self.witches[leash.witch.index()].rally().is_some();
        let pace = if is_rallying {
            speed * knobs.travel_speed
        } else {
            speed
        };
        direction(here, goal) * pace * tautness
    }
}
