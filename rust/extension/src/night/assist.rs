//! Help with throwing. It only suggests controls, so the rules and recordings know nothing of it.

use coven_rules::{Creature, Level, Talent};
use glam::Vec2;
use godot::prelude::*;

use super::Night;
use crate::convert::{vec2, vector2};

/// A letter is only suggested for an animal within this share of its range.
const SURE_RANGE: f32 = 0.75;

#[godot_api(secondary)]
impl Night {
    /// The way to the winnable animal in range that is nearest to `aim` in angle, and within
    /// `degrees` of it; zero if there is none.
    #[func]
    fn aim_near(&self, aim: Vector2, degrees: f32) -> Vector2 {
        let off = |way: &Vec2| vec2(aim).angle_to(*way).abs();
        let near = self
            .courtable()
            .filter(|way| off(way) <= degrees.to_radians());
        let best = near.min_by(|one, other| off(one).total_cmp(&off(other)));
        vector2(best.unwrap_or_default())
    }

    /// The way to the nearest winnable animal in range; zero if there is none.
    #[func]
    fn aim_at_nearest(&self) -> Vector2 {
        let by_length = |one: &Vec2, other: &Vec2| one.length().total_cmp(&other.length());
        vector2(self.courtable().min_by(by_length).unwrap_or_default())
    }

    /// The ways to the animals that a letter could reach. Taming a legend stays a secret.
    fn courtable(&self) -> impl Iterator<Item = Vec2> {
        let witch = self.witch();
        let range = witch.talents[Talent::LetterRange] * SURE_RANGE;
        let is_open = |creature: &&Creature| {
            witch.can_act() && creature.is_winnable() && creature.level != Level::Legend
        };
        let creatures = self.rules().stirring_creatures().iter().filter(is_open);
        creatures
            .map(|creature| creature.body.place - witch.body.place)
            .filter(move |way| way.length() <= range)
    }
}
