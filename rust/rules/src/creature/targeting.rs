//! Whom a creature goes for.

use glam::Vec2;

use super::turn::Turn;
use super::{Activity, Creature, Level, Mood, Search, Side};
use crate::combat::{Attacker, Target};
use crate::motion::{direction, nearest};
use crate::{Circle, Witch};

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
        let guard = |centre| {
            let foe = self.nearest_foe(
                creature,
                centre,
                self.party.guard_radius(centre, self.config),
            );
            foe.map(|(target, _)| target)
        };
        match creature.side {
            Side::Wild => self.hold_its_ground(creature),
            Side::Happy => guard(creature.haunt.centre),
            Side::Leashed(leash) => match leash.post {
                Some(post) => guard(post),
                None => self.defend(creature, &self.witches[leash.witch.index()]),
            },
            Side::Enraged => self.besiege(creature),
        }
    }

    /// The wild go for the nearest intruder.
    fn hold_its_ground(&self, creature: &Creature) -> Option<Target> {
        let (here, aggro) = (creature.body.place, self.config.creatures.fighting.aggro);
        let foe = self.nearest_foe(creature, here, aggro);
        let foe = foe.filter(|&(_, place)| self.is_its_ground(creature, place));
        let is_hunted = |witch: &&Witch| self.hunts(creature, witch);
        let witches = self.witches.iter().filter(is_hunted).map(as_target);
        nearest_to(here, foe.into_iter().chain(witches))
    }

    /// The enraged go for whoever is near, or else march on the nearest soundsystem.
    fn besiege(&self, creature: &Creature) -> Option<Target> {
        let (here, aggro) = (creature.body.place, self.config.creatures.fighting.aggro);
        let foe = self.nearest_foe(creature, here, aggro);
        let is_near =
            |witch: &&Witch| witch.is_fair_game() && witch.body.place.distance(here) <= aggro;
        let witches = self.witches.iter().filter(is_near).map(as_target);
        nearest_to(here, foe.into_iter().chain(witches)).or_else(|| {
            let playing = self.party.playing();
            let soundsystems = playing.map(|system| (Target::Soundsystem(system.id), system.place));
            nearest_to(here, soundsystems)
        })
    }

    /// Followers go first for a headliner or a closed heart that they counter, and then for whatever is going for her.
    fn defend(&self, creature: &Creature, witch: &Witch) -> Option<Target> {
        /// A foe counts as this many metres nearer for each.
        const COUNTERED: f32 = 30.0;
        const HUNTING_HER: f32 = 20.0;
        const CLOSED: f32 = 15.0;
        const HEADLINING: f32 = 60.0;
        if !witch.is_within_reach() || witch.rally().is_some() {
            return None;
        }
        let (centre, radius) = (witch.body.place, self.config.creatures.fighting.aggro);
        let foes = Search::touching(Circle { centre, radius }).foes_of(Attacker::of(creature));
        let foes = self
            .grid
            .find(foes)
            .filter_map(|foe| foe.creature(self.creatures));
        nearest(foes.map(|foe| {
            let counters = self.config.counters(creature.species, foe.species);
            let is_its_headliner = counters && foe.level == Level::Legend;
            let appeal = f32::from(is_its_headliner) * HEADLINING
                + f32::from(foe.is_hunting_a_witch()) * HUNTING_HER
                + f32::from(foe.is_closed()) * (CLOSED + f32::from(counters) * COUNTERED);
            (
                Target::Creature(foe.id),
                creature.body.place.distance(foe.body.place) - appeal,
            )
        }))
    }

    /// The foe that is nearest to it, of those within `radius` of `centre`.
    fn nearest_foe(
        &self,
        creature: &Creature,
        centre: Vec2,
        radius: f32,
    ) -> Option<(Target, Vec2)> {
        // Only her own animals stand between the enraged and the music.
        let has_music = || self.party.playing().next().is_some();
        let spared = (creature.side == Side::Enraged && has_music()).then_some(Side::Happy);
        let foe = self
            .grid
            .nearest_foe(creature, Circle { centre, radius }, spared)?;
        Some((
            Target::Creature(foe.creature(self.creatures)?.id),
            foe.place,
        ))
    }

    fn hunts(&self, creature: &Creature, witch: &Witch) -> bool {
        matches!(self.party.mood(creature.home), Mood::Hunting(_))
            && witch.is_fair_game()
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
