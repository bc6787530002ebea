//! How a leashed animal finds berries, heals on them and grows.

use glam::Vec2;

use super::turn::Turn;
use super::{Activity, Creature, Side};
use crate::motion::direction;
use crate::{BushId, Config, Event, Happening, Timer};

impl Turn<'_> {
    pub(super) fn look_for_berries(&self, creature: &mut Creature) {
        let Side::Leashed(leash) = creature.side else {
            return;
        };
        let is_hungry = creature.is_hungry(self.config);
        if !is_hungry || leash.travelling || !creature.activity.is_idle() || self.party.is_over() {
            return;
        }
        let here = creature.body.place;
        let reach = self.config.leash.berries.reach;
        // A follower stands off to one side, so a bush that she leads it to counts as well.
        let anchor = self.anchor(leash);
        let is_led = leash.post.is_some()
            || here.distance(self.own_place(creature, leash)) <= self.config.leash.length;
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
            creature.eat(self.config);
            creature.activity = Activity::Eating(Timer::new(self.config.leash.berries.eating));
            self.events.push(
                Happening::Ate {
                    animal: creature.who(),
                }
                .at(place),
            );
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

    pub(crate) fn is_hungry(&self, config: &Config) -> bool {
        let needed = self.berries_needed(config);
        self.health < 1.0 || needed.is_some_and(|needed| self.berries < needed)
    }

    pub(crate) fn eat(&mut self, config: &Config) {
        self.health = 1.0;
        self.berries = (self.berries + 1).min(self.berries_needed(config).unwrap_or(0));
    }

    pub(crate) fn evolve(&mut self, events: &mut Vec<Event>) {
        self.level = self.level.next().unwrap_or(self.level);
        (self.berries, self.health) = (0, 1.0);
        events.push(Happening::Evolved { animal: self.who() }.at(self.body.place));
    }
}
