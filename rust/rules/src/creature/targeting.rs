//! Whom a creature goes for.

use glam::Vec2;

use super::turn::Turn;
use super::{Activity, Creature, Level, Mood, Side};
use crate::combat::{Attacker, Target};
use crate::motion::{direction, nearest};
use crate::{STEP, Witch};

impl Turn<'_> {
    /// Picks a target. Creatures take turns to look, which is both their reaction time and what
    /// keeps a step cheap.
    pub(super) fn look_about(&self, creature: &mut Creature) {
        let interval = (self.config.creatures.fighting.reaction / STEP).round() as u64;
        let is_its_turn =
            (self.clock.steps() + u64::from(creature.id.number())).is_multiple_of(interval);
        let is_free = matches!(
            creature.activity,
            Activity::Pausing(_) | Activity::Strolling(_) | Activity::Fighting
        );
        if !is_its_turn || !is_free {
            return;
        }
        self.keep_up(creature);
        match self.choose_target(creature) {
            Some(target) => {
                creature.target = Some(target);
                creature.activity = Activity::Fighting;
            }
            None if creature.target.is_some() => creature.stand_down(),
            None => {}
        }
    }

    /// A leashed animal drops out of the posse when left far behind, and rejoins on catching up.
    fn keep_up(&self, creature: &mut Creature) {
        let Side::Leashed(leash) = &mut creature.side else {
            return;
        };
        let [joins, drops_out] = self.config.leash.posse;
        let witch = &self.witches[leash.witch.index()];
        let distance = creature
            .body
            .place
            .distance(leash.post.unwrap_or(witch.body.place));
        let is_out_of_touch = leash.post.is_none() && !witch.is_within_reach() && distance > joins;
        if is_out_of_touch || distance > drops_out {
            leash.travelling |= !creature.in_combat.is_running();
        } else if distance <= joins {
            leash.travelling = false;
        }
    }

    fn choose_target(&self, creature: &Creature) -> Option<Target> {
        if creature.level == Level::Baby || creature.is_travelling() || self.party.is_over() {
            return None;
        }
        let here = creature.body.place;
        let aggro = self.config.creatures.fighting.aggro;
        match creature.side {
            Side::Wild => {
                let foes = self
                    .foes(creature, here, aggro)
                    .filter(|&(_, place)| self.is_its_ground(creature, place));
                let witches = self
                    .witches
                    .iter()
                    .filter(|witch| self.hunts(creature, witch))
                    .map(as_target);
                nearest_to(here, foes.chain(witches))
            }
            Side::Happy => {
                let stone = self.island.area(creature.home).stone;
                nearest_to(
                    here,
                    self.foes(creature, stone, self.config.leash.guard_radius),
                )
            }
            Side::Leashed(leash) => match leash.post {
                Some(post) => nearest_to(
                    here,
                    self.foes(creature, post, self.config.leash.guard_radius),
                ),
                None => self.defend(creature, &self.witches[leash.witch.index()]),
            },
            Side::Enraged => {
                let is_near = |witch: &&Witch| {
                    witch.is_within_reach() && witch.body.place.distance(here) <= aggro
                };
                let witches = self.witches.iter().filter(is_near).map(as_target);
                let soundsystems = || {
                    self.party
                        .playing()
                        .map(|system| (Target::Soundsystem(system.id), system.place))
                };
                nearest_to(here, self.foes(creature, here, aggro).chain(witches))
                    .or_else(|| nearest_to(here, soundsystems()))
            }
        }
    }

    /// Followers go first for whatever is going for her.
    fn defend(&self, creature: &Creature, witch: &Witch) -> Option<Target> {
        if !witch.is_within_reach() {
            return None;
        }
        let foes = || {
            self.foes(
                creature,
                witch.body.place,
                self.config.creatures.fighting.aggro,
            )
        };
        let is_her_attacker = |&(target, _): &(Target, Vec2)| matches!(target, Target::Creature(id) if self.creatures[id].is_hunting_a_witch());
        let here = creature.body.place;
        nearest_to(here, foes().filter(is_her_attacker)).or_else(|| nearest_to(here, foes()))
    }

    fn foes(
        &self,
        creature: &Creature,
        centre: Vec2,
        radius: f32,
    ) -> impl Iterator<Item = (Target, Vec2)> {
        let attacker = Attacker::of(creature);
        let foes = self
            .grid
            .near(self.creatures, centre, radius)
            .filter(move |other| attacker.fights(other));
        foes.map(|foe| (Target::Creature(foe.id), foe.body.place))
    }

    fn hunts(&self, creature: &Creature, witch: &Witch) -> bool {
        matches!(self.party.mood(creature.home), Mood::Hunting(_))
            && witch.is_within_reach()
            && self.is_its_ground(creature, witch.body.place)
    }

    /// Whether `place` is in its area, or not far past the border.
    fn is_its_ground(&self, creature: &Creature, place: Vec2) -> bool {
        let stone = self.island.area(creature.home).stone;
        let past_border = self
            .config
            .creatures
            .hunt
            .past_border
            .min(place.distance(stone));
        self.island
            .area_at(place + direction(place, stone) * past_border)
            == Some(creature.home)
    }
}

fn as_target(witch: &Witch) -> (Target, Vec2) {
    (Target::Witch(witch.id), witch.body.place)
}

fn nearest_to(here: Vec2, targets: impl Iterator<Item = (Target, Vec2)>) -> Option<Target> {
    nearest(targets.map(|(target, place)| (target, here.distance_squared(place))))
}
