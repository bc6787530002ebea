//! One creature's turn: feel, look, decide, move.

use coven_core::Stream;
use glam::Vec2;

use super::spacing::{self, Forecast};
use super::{Activity, Creature, CreatureId, Grid, Level, Others};
use crate::combat::{Field, Hit, Missile};
use crate::leash::Berries;
use crate::legend::CircleMap;
use crate::party::BEATS_PER_BAR;
use crate::{
    Clock, Config, Event, Happening, Island, Legend, Night, Party, STEP, Slime, Timer, Witch,
};

/// Turns are taken this many at a time: few enough that they and their targets stay in the cache.
pub(super) const BATCH: usize = 128;

/// What a creature can see, and the lists through which it touches anything but itself.
pub(super) struct Turn<'a> {
    pub config: &'a Config,
    pub island: &'a Island,
    pub clock: &'a Clock,
    pub party: &'a Party,
    pub legends: &'a [Legend],
    pub circles: &'a CircleMap,
    pub witches: &'a mut [Witch],
    pub creatures: Others<'a>,
    pub grid: &'a Grid,
    pub forecast: &'a Forecast,
    pub idling: &'a mut Stream,
    pub berries: &'a mut Berries,
    pub slime: &'a mut Vec<Slime>,
    pub missiles: &'a mut Vec<Missile>,
    pub hits: &'a mut Vec<Hit>,
    pub events: &'a mut Vec<Event>,
    pub fled: &'a mut Vec<CreatureId>,
    /// The world's seconds in this step.
    pub step: f32,
    pub steps_per_look: u32,
    pub is_bar_line: bool,
}

pub(crate) fn act(night: &mut Night) {
    let steps_per_look = (night.config.creatures.fighting.reaction / STEP).round() as u32;
    let is_bar_line = night.clock().is_on(BEATS_PER_BAR);
    let state = &mut night.state;
    let count = state.creatures.stirring().len();
    let mut forecasts = [Forecast::default(); BATCH];
    for position in 0..count {
        if position.is_multiple_of(BATCH) {
            let batch = &state.creatures.stirring()[position..count.min(position + BATCH)];
            state
                .creatures
                .fetch(batch.iter().map(|hunter| hunter.target));
            spacing::forecast(batch, &night.grid, &night.config, &mut forecasts);
        }
        let (creature, others) = state.creatures.single_out(position);
        let mut turn = Turn {
            config: &night.config,
            island: &state.island,
            clock: &state.clock,
            party: &state.party,
            legends: &state.legends,
            circles: &night.circles,
            witches: &mut state.witches,
            creatures: others,
            grid: &night.grid,
            forecast: &forecasts[position % BATCH],
            idling: &mut state.random.idling,
            berries: &mut state.berries,
            slime: &mut state.slime,
            missiles: &mut state.missiles,
            hits: &mut night.hits,
            events: &mut night.events,
            fled: &mut night.fled,
            step: state.clock.world_step(),
            steps_per_look,
            is_bar_line,
        };
        if creature.level != Level::Legend {
            turn.take(creature);
        }
    }
}

impl Turn<'_> {
    fn take(&mut self, creature: &mut Creature) {
        let is_looking = self
            .clock
            .is_turn(creature.id.number(), self.steps_per_look);
        self.feel(creature);
        self.recover(creature);
        if is_looking {
            self.look_about(creature);
        }
        if self.is_bar_line && creature.is_evolving(self.config) {
            creature.evolve(self.events);
        }
        let wanted = self.decide(creature, is_looking);
        self.steer(creature, wanted, is_looking);
    }

    fn recover(&self, creature: &mut Creature) {
        for timer in [
            &mut creature.cooldown,
            &mut creature.in_combat,
            &mut creature.provoked,
            &mut creature.sidestepped,
        ] {
            timer.run(self.step);
        }
        creature.slowed.run(self.step);
        creature.signature.run(self.step);
    }

    /// Carries on with its activity, and gives the velocity that it wants.
    fn decide(&mut self, creature: &mut Creature, is_looking: bool) -> Vec2 {
        match creature.activity {
            Activity::Pausing(_)
            | Activity::Strolling(_)
            | Activity::Napping(_)
            | Activity::Sleeping => self.idle(creature),
            Activity::Retreating => self.retreat(creature),
            Activity::Foraging(bush) => self.forage(creature, bush),
            Activity::Fighting => self.fight(creature),
            Activity::WindingUp { .. } => self.wind_up(creature),
            Activity::Striking { .. } => self.strike(creature),
            Activity::Charging(left) => self.charge(creature, left),
            Activity::Braking => self.brake(creature),
            Activity::Leaping { left, seconds, to } => self.leap(creature, left, seconds, to),
            Activity::Lurking(left) => self.lurk(creature, left),
            Activity::Burrowing(left) => self.burrow(creature, left),
            Activity::Blocking(left) => self.block(creature, left),
            Activity::Resting(left) => self.rest(creature, left, is_looking),
            _ => self.wait(creature),
        }
    }

    /// The activities that only run their time out.
    fn wait(&mut self, creature: &mut Creature) -> Vec2 {
        let knobs = &self.config.creatures.fighting;
        let next = match &mut creature.activity {
            Activity::Fleeing(left) | Activity::DancingOff(left) => {
                if left.run(self.step) {
                    self.fled.push(creature.id);
                }
                return creature.facing * knobs.flee_speed;
            }
            Activity::Dazed(left) => left
                .run(self.step)
                .then_some(Activity::Fleeing(Timer::new(knobs.flee))),
            Activity::Stunned(left) | Activity::Winded(left) => {
                left.run(self.step).then_some(Activity::Fighting)
            }
            Activity::Waking(left) | Activity::Eating(left) | Activity::Dancing(left) => left
                .run(self.step)
                .then_some(Activity::Pausing(Timer::default())),
            _ => None,
        };
        if let Some(Activity::Fleeing(_)) = next {
            self.announce(
                Happening::RanOff {
                    animal: creature.who(),
                },
                creature,
            );
        }
        creature.activity = next.unwrap_or(creature.activity);
        Vec2::ZERO
    }

    pub fn announce(&mut self, what: Happening, creature: &Creature) {
        self.events.push(what.at(creature.body.place));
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
