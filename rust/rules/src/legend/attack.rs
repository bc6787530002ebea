//! A waking legend's attack: a lob or a beam at up to three targets, or a charge at one.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{LegendState, walk_home};
use crate::combat::{Attacker, Blow, Field, Missile, Reach, Sighting, Target, is_beam_tick};
use crate::motion::{direction, nearest, toward, turn_toward};
use crate::{
    Activity, Creature, Delivery, Happening, Legend, LegendWeapon, Night, Side, Telegraph, Timer,
};

const MOST_TARGETS: usize = 3;

/// The seconds between a beam's hits.
const BEAM_TICK: f32 = 0.2;

/// With nothing to attack, it looks again after this many seconds.
const LOOK_AGAIN: f32 = 0.5;

/// Its aim stops following its targets this many seconds before it lets go.
const AIM_LOCK: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Onslaught {
    cooldown: Timer,
    weapon: LegendWeapon,
    /// Each target, and the place aimed at.
    aims: [Option<(Target, Vec2)>; MOST_TARGETS],
}

impl Legend {
    /// The ground that its attack threatens. A lob's splashes pass to its missiles once thrown.
    pub fn telegraphs<'a>(&'a self, night: &'a Night) -> impl Iterator<Item = Telegraph> + 'a {
        let body = &night.state.creatures[self.creature];
        let readiness = match body.activity {
            Activity::WindingUp { left, seconds, .. } => Some(1.0 - left.left() / seconds),
            Activity::Striking { .. } | Activity::Charging(_) => Some(1.0),
            _ => None,
        };
        let aims = self.onslaught.aims.iter().flatten();
        aims.filter_map(move |&(_, aim)| Some(self.reach(body, aim, night).telegraph(readiness?)))
    }

    fn reach(&self, body: &Creature, aim: Vec2, night: &Night) -> Reach {
        /// A beam carries this many metres past its target.
        const CARRY: f32 = 20.0;
        let (knobs, from) = (&night.config.legends, body.body.place);
        match self.onslaught.weapon {
            LegendWeapon::Lob => Reach::circle(aim, knobs.attack.lob_radius),
            LegendWeapon::Beam => Reach {
                from,
                to: aim + direction(from, aim) * CARRY,
                radius: knobs.attack.beam_width / 2.0,
            },
            LegendWeapon::Charge => Reach {
                from,
                to: from + body.facing * knobs.charge.lane,
                radius: knobs.charge.width / 2.0,
            },
        }
    }
}

/// One legend's part in a step, on copies of its body and its attack.
struct Giant<'a> {
    night: &'a mut Night,
    index: usize,
    body: Creature,
    onslaught: Onslaught,
    step: f32,
}

/// Carries on with its attack, and gives its velocity.
pub(super) fn carry_on(night: &mut Night, index: usize) -> Vec2 {
    let legend = &night.legends()[index];
    let (body, onslaught) = (night.state.creatures[legend.creature], legend.onslaught);
    let step = night.clock().world_step();
    let mut giant = Giant {
        night,
        index,
        body,
        onslaught,
        step,
    };
    let velocity = giant.act();
    let Giant {
        body, onslaught, ..
    } = giant;
    night.state.creatures[body.id] = body;
    night.state.legends[index].onslaught = onslaught;
    velocity.unwrap_or_else(|| walk_home(night, index))
}

impl Giant<'_> {
    /// Its velocity; `None` between attacks.
    fn act(&mut self) -> Option<Vec2> {
        let is_ready = self.onslaught.cooldown.run(self.step);
        match self.body.activity {
            Activity::WindingUp { left, seconds, .. } => self.wind_up(left, seconds),
            Activity::Striking { left, seconds } => self.beam(left, seconds),
            Activity::Charging(left) => return Some(self.charge(left)),
            Activity::Braking => return Some(self.brake()),
            _ if is_ready => self.begin(),
            _ => return None,
        }
        Some(Vec2::ZERO)
    }

    fn begin(&mut self) {
        self.onslaught = self.plan();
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
        self.body.activity = Activity::WindingUp {
            left: Timer::new(seconds),
            seconds,
            aim,
        };
        self.announce(Happening::WoundUp(self.body.who()));
    }

    fn plan(&self) -> Onslaught {
        let night = &*self.night;
        let (here, knobs) = (self.body.body.place, &night.config.legends.attack);
        let mut plan = Onslaught {
            cooldown: Timer::new(knobs.every),
            ..Onslaught::default()
        };
        let in_reach = |target| {
            self.sight(target)
                .filter(|seen| seen.place.distance(here) <= knobs.reach)
        };
        let witches = || {
            night
                .witches()
                .iter()
                .filter_map(|witch| in_reach(Target::Witch(witch.id)))
        };
        if night.legends()[self.index].state == LegendState::Angry && witches().next().is_none() {
            let systems = night
                .party()
                .playing()
                .map(|system| (system, system.place.distance(here)));
            plan.aims[0] =
                nearest(systems).map(|system| (Target::Soundsystem(system.id), system.place));
            return plan;
        }
        // A leashed legend never moves, so it throws.
        let weapon = night.config.species(self.body.species).legend;
        let is_tethered =
            weapon == LegendWeapon::Charge && matches!(self.body.side, Side::Leashed(_));
        plan.weapon = if is_tethered {
            LegendWeapon::Lob
        } else {
            weapon
        };
        let count = if plan.weapon == LegendWeapon::Charge {
            1
        } else {
            MOST_TARGETS
        };
        for index in 0..count {
            let is_new = |seen: &Sighting| {
                plan.aims
                    .iter()
                    .flatten()
                    .all(|&(chosen, _)| chosen != seen.target)
            };
            let animals = night
                .state
                .creatures
                .stirring()
                .iter()
                .filter_map(|other| in_reach(Target::Creature(other.id)));
            let nearest_animal = || {
                nearest(
                    animals
                        .filter(is_new)
                        .map(|seen| (seen, seen.place.distance(here))),
                )
            };
            plan.aims[index] = witches()
                .find(is_new)
                .or_else(nearest_animal)
                .map(|seen| (seen.target, seen.place));
        }
        plan
    }

    fn sight(&self, target: Target) -> Option<Sighting> {
        Field::of(&self.night.config, &self.night.state, &self.night.grid).sight(target, &self.body)
    }

    fn wind_up(&mut self, mut left: Timer, seconds: f32) {
        if left.left() > AIM_LOCK {
            let follow =
                |(target, aim)| (target, self.sight(target).map_or(aim, |seen| seen.place));
            self.onslaught.aims = self.onslaught.aims.map(|aim| aim.map(follow));
        }
        let aim = self.onslaught.aims[0].map_or(self.body.body.place, |(_, aim)| aim);
        self.body.facing = direction(self.body.body.place, aim);
        self.body.activity = if left.run(self.step) {
            self.release(aim)
        } else {
            Activity::WindingUp { left, seconds, aim }
        };
    }

    fn release(&mut self, aim: Vec2) -> Activity {
        let (here, blow) = (self.body.body.place, self.blow());
        self.announce(Happening::Attacked(self.body.who(), blow.delivery));
        let knobs = &self.night.config.legends;
        match self.onslaught.weapon {
            LegendWeapon::Lob => {
                let flight = knobs.attack.lob_flight;
                let lob = |&(_, aim): &(Target, Vec2)| {
                    Missile::new(blow, here, (aim - here) / flight, flight)
                };
                self.night
                    .state
                    .missiles
                    .extend(self.onslaught.aims.iter().flatten().map(lob));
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
                self.body.stunt.touched = 0;
                let getting_going = knobs.charge.speed / knobs.charge.acceleration;
                Activity::Charging(Timer::new(
                    here.distance(aim) / knobs.charge.speed + getting_going,
                ))
            }
        }
    }

    fn blow(&self) -> Blow {
        let (attack, charge) = (
            &self.night.config.legends.attack,
            &self.night.config.legends.charge,
        );
        let mut blow = Blow {
            attacker: Attacker::of(&self.body),
            delivery: Delivery::Lob {
                radius: attack.lob_radius,
                flight: attack.lob_flight,
            },
            damage: attack.damage,
            battering: attack.bombardment,
            is_charge: false,
            knockback: 0.0,
            slow: None,
        };
        // Only the enraged harm a soundsystem, so a bombardment counts as theirs.
        if matches!(self.onslaught.aims[0], Some((Target::Soundsystem(_), _))) {
            blow.attacker.side = Side::Enraged;
        }
        let beam = Delivery::Beam {
            width: attack.beam_width,
            seconds: attack.beam_seconds,
            tick: BEAM_TICK,
            sweep: 0.0,
        };
        match self.onslaught.weapon {
            LegendWeapon::Lob => blow,
            LegendWeapon::Beam => Blow {
                delivery: beam,
                ..blow.scaled(BEAM_TICK / attack.beam_seconds)
            },
            LegendWeapon::Charge => Blow {
                knockback: charge.knockback,
                ..blow.charging()
            },
        }
    }

    fn beam(&mut self, mut left: Timer, seconds: f32) {
        if is_beam_tick(seconds - left.left(), self.step, BEAM_TICK) {
            for (_, aim) in self.onslaught.aims.into_iter().flatten() {
                let reach = self.night.legends()[self.index].reach(&self.body, aim, self.night);
                self.night.strike_within(reach, self.blow());
            }
        }
        self.body.activity = if left.run(self.step) {
            Activity::Pausing(Timer::default())
        } else {
            Activity::Striking { left, seconds }
        };
    }

    fn charge(&mut self, mut left: Timer) -> Vec2 {
        let (night, blow) = (&*self.night, self.blow());
        let knobs = &night.config.legends.charge;
        let (from, to) = self.body.body.last_step();
        if let Some(seen) = self.onslaught.aims[0].and_then(|(target, _)| self.sight(target)) {
            self.body.facing = turn_toward(
                self.body.facing,
                direction(to, seen.place),
                knobs.turning * self.step,
            );
        }
        let speed = toward(
            self.body.body.velocity.length(),
            knobs.speed,
            knobs.acceleration * self.step,
        );
        let lane = Reach {
            from,
            to,
            radius: knobs.width / 2.0,
        };
        let field = Field::of(&self.night.config, &self.night.state, &self.night.grid);
        self.night
            .hits
            .extend(field.trample(lane, blow, &mut self.body.stunt.touched));
        self.body.activity = if left.run(self.step) {
            Activity::Braking
        } else {
            Activity::Charging(left)
        };
        self.body.facing * speed
    }

    fn brake(&mut self) -> Vec2 {
        let knobs = &self.night.config.legends.charge;
        let slowing = knobs.speed * knobs.speed / (2.0 * knobs.braking);
        let velocity = self
            .body
            .body
            .velocity
            .move_towards(Vec2::ZERO, slowing * self.step);
        if velocity == Vec2::ZERO {
            self.body.activity = Activity::Retreating;
        }
        velocity
    }

    fn announce(&mut self, what: Happening) {
        self.night.events.push(what.at(self.body.body.place));
    }
}
