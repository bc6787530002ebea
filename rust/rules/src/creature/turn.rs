//! One creature's turn: feel, look, decide, move.

use coven_core::Stream;
use glam::Vec2;

use super::{Activity, Creature, Creatures, Grid};
use crate::combat::{Field, Hit, Missile};
use crate::{Clock, Config, Event, Island, Night, Party, Timer, Witch};

/// What a creature can see, and the lists through which it touches anything but itself.
pub(super) struct Turn<'a> {
    pub config: &'a Config,
    pub island: &'a Island,
    pub clock: &'a Clock,
    pub party: &'a Party,
    pub witches: &'a mut [Witch],
    pub creatures: &'a Creatures,
    pub grid: &'a Grid,
    pub idling: &'a mut Stream,
    pub missiles: &'a mut Vec<Missile>,
    pub hits: &'a mut Vec<Hit>,
    pub events: &'a mut Vec<Event>,
}

pub(crate) fn act(night: &mut Night) {
    let state = &mut night.state;
    for position in 0..state.creatures.all().len() {
        // It acts on a copy, so that it can read all the others meanwhile.
        let mut creature = state.creatures.all()[position];
        let mut turn = Turn {
            config: &night.config,
            island: &state.island,
            clock: &state.clock,
            party: &state.party,
            witches: &mut state.witches,
            creatures: &state.creatures,
            grid: &night.grid,
            idling: &mut state.random.idling,
            missiles: &mut state.missiles,
            hits: &mut night.hits,
            events: &mut night.events,
        };
        turn.take(&mut creature);
        state.creatures.all_mut()[position] = creature;
    }
}

impl Turn<'_> {
    fn take(&mut self, creature: &mut Creature) {
        self.feel(creature);
        self.look_about(creature);
        if self.is_unwatched_idler(creature) {
            creature.body = crate::Body::at(creature.body.place);
            return;
        }
        creature.cooldown.tick();
        creature.in_combat.tick();
        creature.slowed.tick();
        let wanted = self.decide(creature);
        self.steer(creature, wanted);
    }

    /// Carries on with its activity, and gives the velocity that it wants.
    fn decide(&mut self, creature: &mut Creature) -> Vec2 {
        let knobs = &self.config.creatures.fighting;
        match &mut creature.activity {
            Activity::Pausing(_) | Activity::Strolling(_) | Activity::Sleeping => {
                self.idle(creature)
            }
            Activity::Fighting => self.fight(creature),
            Activity::WindingUp { .. } => self.wind_up(creature),
            Activity::Striking { .. } => self.strike(creature),
            Activity::Dazed(left) => {
                if left.tick() {
                    creature.activity = Activity::Fleeing(Timer::new(knobs.flee));
                }
                Vec2::ZERO
            }
            Activity::Fleeing(left) => {
                left.tick();
                creature.facing * knobs.flee_speed
            }
        }
    }

    pub fn field(&self) -> Field<'_> {
        Field {
            config: self.config,
            party: self.party,
            witches: self.witches,
            creatures: self.creatures,
            grid: self.grid,
        }
    }
}
