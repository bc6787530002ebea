//! The ley line: one outward spiral through every runestone.

use std::f32::consts::TAU;

use coven_core::{Seed, Stream};
use glam::Vec2;

use super::Island;
use crate::Config;
use crate::motion::distance_to_segment;

/// Untangling reverses at most this many stones at once, so the route stays a spiral.
const LONGEST_REVERSAL: usize = 6;

/// A gain, in metres, too small to be worth having. It keeps rounding from looping for ever.
const NEGLIGIBLE: f32 = 0.1;

/// The stones in the order that the pulse visits them.
pub(super) fn spiral(seed: Seed, stones: &[Vec2], config: &Config) -> Vec<Vec2> {
    let mut random = Stream::new(seed, "route");
    let start = Vec2::from_angle(random.unit() * TAU);
    let handedness = *random.pick(&[-1.0, 1.0]);
    // The ragged rim joins the last full ring; as a turn of its own it would be all long legs.
    let last_ring = config.island.radius.floor() - 1.0;
    let turns_to = |stone: &Vec2| {
        let angle = libm::atan2f(start.perp_dot(*stone), start.dot(*stone));
        let part_turn = (handedness * angle / TAU).rem_euclid(1.0);
        let rings_out = stone.length() / config.island.area_width - 1.0;
        // Each turn takes a whole ring, leaning outward as it goes so that it meets the next.
        (rings_out - 0.4 * (part_turn - 0.25))
            .round()
            .clamp(0.0, last_ring)
            + part_turn
    };
    let mut route = stones.to_vec();
    route.sort_by(|one, other| turns_to(one).total_cmp(&turns_to(other)));
    untangle(&mut route, 2.0 * config.island.home.speaker_ring);
    route
}

/// Shortens the route by small changes until none is left to make, which also undoes crossings.
fn untangle(route: &mut [Vec2], home_clearance: f32) {
    let cost = |from: Vec2, to: Vec2| {
        let over_home = distance_to_segment(Vec2::ZERO, from, to) < home_clearance;
        from.distance(to) * if over_home { 10.0 } else { 1.0 }
    };
    while reverse_a_stretch(route, cost) || move_a_straggler(route, cost) {}
}

fn reverse_a_stretch(route: &mut [Vec2], cost: impl Fn(Vec2, Vec2) -> f32) -> bool {
    for first in 1..route.len() {
        for last in first + 1..(first + LONGEST_REVERSAL).min(route.len() - 1) {
            let (before, after) = (route[first - 1], route[last + 1]);
            let as_is = cost(before, route[first]) + cost(route[last], after);
            let reversed = cost(before, route[last]) + cost(route[first], after);
            if reversed < as_is - NEGLIGIBLE {
                route[first..=last].reverse();
                return true;
            }
        }
    }
    false
}

/// Hands a stone over to another turn of the spiral, if that at least halves its detour.
fn move_a_straggler(route: &mut [Vec2], cost: impl Fn(Vec2, Vec2) -> f32) -> bool {
    let detour = |from, stone, to| cost(from, stone) + cost(stone, to) - cost(from, to);
    for index in 1..route.len() {
        let (before, stone) = (route[index - 1], route[index]);
        let saved = route
            .get(index + 1)
            .map_or(cost(before, stone), |&after| detour(before, stone, after));
        let is_better =
            |&leg: &usize| detour(route[leg - 1], stone, route[leg]) < saved / 2.0 - NEGLIGIBLE;
        match (1..index).chain(index + 2..route.len()).find(is_better) {
            Some(leg) if leg < index => route[leg..=index].rotate_right(1),
            Some(leg) => route[index..leg].rotate_left(1),
            None => continue,
        }
        return true;
    }
    false
}

impl Island {
    /// The point on the ley line `along` waves from home: 2.5 is midway from stone 2 to stone 3.
    pub fn on_ley_line(&self, along: f32) -> Vec2 {
        let last = self.areas.len() - 1;
        let along = along.clamp(0.0, last as f32);
        let leg = (along as usize).min(last - 1);
        let stop = |index: usize| match index.min(last) {
            0 => self.areas[1].stone.normalize() * self.speaker_ring,
            index => self.areas[index].stone,
        };
        curve(
            [leg.saturating_sub(1), leg, leg + 1, leg + 2].map(stop),
            along - leg as f32,
        )
    }
}

/// A Catmull-Rom curve between the middle two points.
fn curve([before, from, to, after]: [Vec2; 4], share: f32) -> Vec2 {
    let (leaving, arriving) = ((to - before) / 2.0, (after - from) / 2.0);
    let rest = 1.0 - share;
    let ends = from.lerp(to, share * share * (3.0 - 2.0 * share));
    ends + (leaving * rest - arriving * share) * share * rest
}
