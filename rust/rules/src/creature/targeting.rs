//! Whom a creature goes for.

use glam::Vec2;

use super::turn::Turn;
use super::{Activity, Creature, Level, Mood, Side};
use crate::Witch;
use crate::combat::Target;
use crate::motion::{direction, nearest};

impl Turn<'_> {
    /// Picks a target. Creatures take turns to look, which is both their reaction time and what
    /// keeps a step cheap.
    pub(super) fn look_about(&mut self, creature: &mut Creature) {
        let is_free = creature.activity.is_idle()
            || matches!(
                creature.activity,
                Activity::Fighting | Activity::Foraging(_)
            );
        if !is_free || creature.provoked.is_running() && creature.target.is_some() {
            return;
        }
        self.keep_up(creature);
        match self.choose_target(creature) {
            Some(_) if matches!(creature.activity, Activity::Napping(_)) => self.wake(creature),
            Some(target) => {
                let is_new_fight = creature.target.replace(target).is_none();
                creature.activity = Activity::Fighting;
                self.muster(creature, is_new_fight);
            }
            None if creature.target.is_some() => self.give_up(creature),
            None => self.look_for_berries(creature),
        }
    }

    /// A wild animal that a chase has drawn out of its area runs home.
    fn give_up(&self, creature: &mut Creature) {
        creature.stand_down();
        if creature.side == Side::Wild
            && self.island.area_at(creature.body.place) != Some(creature.home)
        {
            creature.activity = Activity::Retreating;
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
                    .map(|foe| (foe, foe.1.distance_squared(here)));
                let foes = nearest(foes)
                    .into_iter()
                    .filter(|&(_, place)| self.is_its_ground(creature, place));
                let witches = self
                    .witches
                    .iter()
                    .filter(|witch| self.hunts(creature, witch))
                    .map(as_target);
                nearest_to(here, foes.chain(witches))
            }
            Side::Happy => nearest_to(
                here,
                self.foes(
                    creature,
                    creature.haunt.centre,
                    self.config.leash.guard_radius,
                ),
            ),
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
        let foes = self.grid.foes_near(creature, centre, radius);
        foes.map(|foe| (Target::Creature(foe.id), foe.place))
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
