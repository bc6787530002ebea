//! Help with throwing. It only suggests controls, so the rules and recordings know nothing of it.

use coven_rules::{Creature, Side, Talent};
use glam::Vec2;

use crate::Viewpoint;
use crate::guidance::Guidance;

/// The way to the winnable animal in range that is nearest to `aim` in angle, and within `degrees`.
pub fn aim_near(seat: Viewpoint, knobs: &Guidance, aim: Vec2, degrees: f32) -> Option<Vec2> {
    let off = |way: &Vec2| aim.angle_to(*way).abs();
    let near = courtable(seat, knobs.aim_reach).filter(|way| off(way) <= degrees.to_radians());
    near.min_by(|one, other| off(one).total_cmp(&off(other)))
}

/// The way to the nearest winnable animal in range.
pub fn aim_at_nearest(seat: Viewpoint, knobs: &Guidance) -> Option<Vec2> {
    courtable(seat, knobs.aim_reach).min_by(|one, other| one.length().total_cmp(&other.length()))
}

/// The ways to the animals, and the fallen friends, that a letter could reach. Taming a legend stays a secret.
fn courtable(seat: Viewpoint, reach: f32) -> impl Iterator<Item = Vec2> {
    let witch = seat.witch;
    let range = witch.talents[Talent::LetterRange] * reach;
    let is_suitor =
        |one: &&Creature| witch.can_act() && one.is_winnable() && one.side != Side::Happy;
    let creatures = seat.night.stirring_creatures().iter().filter(is_suitor);
    let fallen = seat
        .night
        .revivable_by(witch.id)
        .filter(|_| witch.can_act());
    (creatures.map(|creature| creature.body.place))
        .chain(fallen.map(|friend| friend.body.place))
        .map(|place| place - witch.body.place)
        .filter(move |way| way.length() <= range)
}
