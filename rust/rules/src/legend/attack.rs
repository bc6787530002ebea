//! A waking legend's attack from start to finish: wind up, and then lob, beam or charge.

use glam::Vec2;

use super::onslaught::{BEAM_TICK, Onslaught};
use super::{LegendState, walk_home};
use crate::combat::{Blow, Field, Missile, Reach, Sighting, Target, is_beam_tick};
use crate::limits::{MOST_MISSILES, push_within};
use crate::motion::{direction, toward, turn_toward};
use crate::{Activity, Creature, Happening, LegendWeapon, Night, Timer};

/// With nothing to attack, it looks again after this many seconds.
const LOOK_AGAIN: f32 = 0.5;

/// Its aim stops following its targets this many seconds before it lets go.
const AIM_LOCK: f32 = 0.5;

/// One legend's part in a step, on copies of its body and its attack.
struct Giant<'a> {
    night: &'a mut Night,
    state: LegendState,
    creature: Creature,
    onslaught: Onslaught,
    step: f32,
}

/// Carries on with its attack, and gives its velocity.
pub(super) fn carry_on(night: &mut Night, index: usize) -> Vec2 {
    let legend = &night.legends()[index];
    let mut giant = Giant {
        state: legend.state,
        creature: night.state.creatures[legend.creature],
        onslaught: legend.onslaught,
        step: night.clock().world_step(),
        night,
    };
    let velocity = giant.act();
    let (creature, onslaught) = (giant.creature, giant.onslaught);
    night.state.creatures[creature.id] = creature;
    night.state.legends[index].onslaught = onslaught;
    velocity.unwrap_or_else(|| walk_home(night, index))
}

impl Giant<'_> {
    /// Its velocity; `None` between attacks.
    fn act(&mut self) -> Option<Vec2> {
        let is_ready = self.onslaught.cooldown.run(self.step);
        match self.creature.activity {
            Activity::WindingUp { left, seconds, .. } => self.wind_up(left, seconds),
            Activity::Striking { left, seconds } => self.beam(left, seconds),
            Activity::Charging(left) => return Some(self.charge(left)),
            Activity::Braking => return Some(self.brake()),
            Activity::Dancing(left) => self.dance(left),
            _ if is_ready => self.begin(),
            _ => return None,
        }
        Some(Vec2::ZERO)
    }

    fn dance(&mut self, mut left: Timer) {
        self.creature.activity = if left.run(self.step) {
            Activity::Retreating
        } else {
            Activity::Dancing(left)
        };
    }

    fn begin(&mut self) {
        self.onslaught = Onslaught::plan(&self.creature, self.state, self.night);
        let knobs = &self.night.config.legends;
        let Some((_, aim)) = self.onslaught.aims[0] else {
            self.onslaught.cooldown = Timer::new(LOOK_AGAIN);
            return;
        };
        let is_charge = self.onslaught.weapon == LegendWeapon::Charge;
        let seconds = if is_charge {
            knobs.charge.wind_up
        } else {
            knobs.attack.wind_up
        };
        let seconds = self.night.clock().stretched(seconds);
        self.creature.activity = Activity::WindingUp {
            left: Timer::new(seconds),
            seconds,
            aim,
        };
        self.announce(Happening::WoundUp {
            animal: self.creature.who(),
        });
    }

    fn sight(&self, target: Target) -> Option<Sighting> {
        self.night.field().sight(target, &self.creature)
    }

    fn blow(&self) -> Blow {
        self.onslaught.blow(&self.creature, &self.night.config)
    }

    fn wind_up(&mut self, mut left: Timer, seconds: f32) {
        if left.left() > AIM_LOCK {
            let follow =
                |(target, aim)| (target, self.sight(target).map_or(aim, |seen| seen.place));
            self.onslaught.aims = self.onslaught.aims.map(|aim| aim.map(follow));
        }
        let aim = self.onslaught.aims[0].map_or(self.creature.body.place, |(_, aim)| aim);
        self.creature.facing = direction(self.creature.body.place, aim);
        self.creature.activity = if left.run(self.step) {
            self.release(aim)
        } else {
            Activity::WindingUp { left, seconds, aim }
        };
    }

    fn release(&mut self, aim: Vec2) -> Activity {
        let (here, blow) = (self.creature.body.place, self.blow());
        self.announce(Happening::Attacked {
            animal: self.creature.who(),
            with: blow.delivery,
        });
        let knobs = &self.night.config.legends;
        match self.onslaught.weapon {
            LegendWeapon::Lob => {
                for (_, aim) in self.onslaught.aims.into_iter().flatten() {
                    let lob = Missile::lob(blow, here, aim, knobs.attack.lob_flight);
                    push_within(MOST_MISSILES, &mut self.night.state.missiles, lob);
                }
                Activity::Pausing(Timer::default())
            }
            LegendWeapon::Beam => {
                let seconds = knobs.attack.beam_seconds;
                Activity::Striking {
                    left: Timer::new(seconds),
                    seconds,
                }
            }
            LegendWeapon::Charge => {
                self.creature.signature.touched = 0;
                let getting_going = knobs.charge.speed / knobs.charge.acceleration;
                Activity::Charging(Timer::new(
                    here.distance(aim) / knobs.charge.speed + getting_going,
                ))
            }
        }
    }

    fn beam(&mut self, mut left: Timer, seconds: f32) {
        if is_beam_tick(seconds - left.left(), self.step, BEAM_TICK) {
            for (_, aim) in self.onslaught.aims.into_iter().flatten() {
                let reach = self
                    .onslaught
                    .reach(&self.creature, aim, &self.night.config);
                self.night.strike_within(reach, self.blow());
            }
        }
        self.creature.activity = if left.run(self.step) {
            Activity::Pausing(Timer::default())
        } else {
            Activity::Striking { left, seconds }
        };
    }

    fn charge(&mut self, mut left: Timer) -> Vec2 {
        let (night, blow) = (&*self.night, self.blow());
        let knobs = &night.config.legends.charge;
        let (from, to) = self.creature.body.last_step();
        if let Some(seen) = self.onslaught.aims[0].and_then(|(target, _)| self.sight(target)) {
            self.creature.facing = turn_toward(
                self.creature.facing,
                direction(to, seen.place),
                knobs.turning * self.step,
            );
        }
        let speed = toward(
            self.creature.body.velocity.length(),
            knobs.speed,
            knobs.acceleration * self.step,
        );
        let lane = Reach {
            from,
            to,
            radius: knobs.width / 2.0,
        };
        let field = Field::of(&self.night.config, &self.night.state, &self.night.grid);
        let touched = &mut self.creature.signature.touched;
        field.trample(lane, &blow, touched, &mut self.night.hits);
        self.creature.activity = if left.run(self.step) {
            Activity::Braking
        } else {
            Activity::Charging(left)
        };
        self.creature.facing * speed
    }

    fn brake(&mut self) -> Vec2 {
        let knobs = &self.night.config.legends.charge;
        let slowing = knobs.speed * knobs.speed / (2.0 * knobs.braking);
        let velocity = self
            .creature
            .body
            .velocity
            .move_towards(Vec2::ZERO, slowing * self.step);
        if velocity == Vec2::ZERO {
            self.creature.activity = Activity::Retreating;
        }
        velocity
    }

    fn announce(&mut self, what: Happening) {
        self.night.events.push(what.at(self.creature.body.place));
    }
}
