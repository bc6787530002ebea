//! The field of battle: where targets are, and which of them an attack covers.

use glam::Vec2;

use super::{Attacker, Blow, Hit, Target};
use crate::creature::{Creatures, Grid};
use crate::motion::{direction, distance_to_segment};
use crate::night::State;
use crate::{Activity, Config, Creature, Night, Party, Side, Soundsystem, Witch};

/// The ground that an attack is about to cover: all within `radius` of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Telegraph {
    /// The start of the line.
    pub from: Vec2,
    /// Its end, which for a circle is its start.
    pub to: Vec2,
    /// How far to either side.
    pub radius: f32,
    /// How near the attack is to landing, from 0 to 1.
    pub readiness: f32,
}

impl Telegraph {
    /// How far outside it `place` is; negative inside.
    pub fn clearance(&self, place: Vec2) -> f32 {
        distance_to_segment(place, self.from, self.to) - self.radius
    }
}

/// All within `radius` of a line.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
}

impl Reach {
    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self {
            from: centre,
            to: centre,
            radius,
        }
    }

    pub fn telegraph(self, readiness: f32) -> Telegraph {
        Telegraph {
            from: self.from,
            to: self.to,
            radius: self.radius,
            readiness,
        }
    }
}

/// Whether a beam that has lasted `elapsed` seconds hits in this step. It does so every `tick`.
pub(crate) fn is_beam_tick(elapsed: f32, step: f32, tick: f32) -> bool {
    /// Keeps rounding from adding a tick at the very end.
    const LATE: f32 = 0.01;
    let ticks_by = |seconds: f32| ((seconds - LATE) / tick + 1.0) as u32;
    ticks_by(elapsed + step) > ticks_by(elapsed)
}

/// Any kind of target, as an attacker sees it.
#[derive(Clone, Copy)]
pub(crate) struct Sighting {
    pub target: Target,
    pub place: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub facing: Vec2,
    pub is_touchable: bool,
    pub is_winding_up: bool,
}

impl Sighting {
    /// The clear ground between its body and `creature`'s.
    pub fn gap_from(&self, creature: &Creature, config: &Config) -> f32 {
        creature.body.place.distance(self.place) - self.radius - creature.radius(config)
    }

    /// Whether it is a witch who is flying away from `creature`.
    pub fn is_fleeing(&self, creature: &Creature) -> bool {
        /// Metres a second: any slower, and she is only sidling.
        const FLIGHT: f32 = 8.0;
        self.is_witch()
            && self
                .velocity
                .dot(direction(creature.body.place, self.place))
                > FLIGHT
    }

    pub fn is_witch(&self) -> bool {
        matches!(self.target, Target::Witch(_))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub config: &'a Config,
    pub party: &'a Party,
    pub witches: &'a [Witch],
    pub creatures: &'a Creatures,
    pub grid: &'a Grid,
}

impl Night {
    /// Only for use within a step, while the grid is fresh.
    pub(crate) fn strike_within(&mut self, reach: Reach, blow: Blow) {
        let field = Field::of(&self.config, &self.state, &self.grid);
        self.hits.extend(field.hits_within(reach, blow));
    }
}

impl<'a> Field<'a> {
    pub fn of(config: &'a Config, state: &'a State, grid: &'a Grid) -> Self {
        Self {
            config,
            party: &state.party,
            witches: &state.witches,
            creatures: &state.creatures,
            grid,
        }
    }

    /// `target`, if it is still there for `hunter` to attack.
    pub fn sight(self, target: Target, hunter: &Creature) -> Option<Sighting> {
        let attacker = Attacker::of(hunter);
        match target {
            Target::Witch(id) => self.sight_witch(&self.witches[id.index()], attacker),
            Target::Creature(id) => self.sight_creature(self.creatures.get(id)?, attacker),
            Target::Soundsystem(id) => sight_soundsystem(self.party.soundsystem(id), attacker),
        }
    }

    /// A hit on every foe that `reach` touches and that is not yet marked in `touched`.
    /// The marks are 64 bits, so in a great crowd a foe is now and then spared.
    pub fn trample(self, reach: Reach, blow: Blow, touched: &mut u64) -> impl Iterator<Item = Hit> {
        self.hits_within(reach, blow).filter(move |hit| {
            let mark = 1 << (hit.target.number() % u64::BITS);
            let is_new = *touched & mark == 0 && !matches!(hit.target, Target::Soundsystem(_));
            if is_new {
                *touched |= mark;
            }
            is_new
        })
    }

    /// A hit of `blow` on every foe that `reach` touches.
    pub fn hits_within(self, reach: Reach, blow: Blow) -> impl Iterator<Item = Hit> {
        let attacker = blow.attacker;
        let look = reach.from.distance(reach.to) / 2.0 + reach.radius;
        let creatures = self.grid.touching(reach.from.midpoint(reach.to), look);
        let creatures = creatures.map(move |entry| entry.creature(self.creatures));
        let witches = self
            .witches
            .iter()
            .filter_map(move |witch| self.sight_witch(witch, attacker));
        let creatures =
            creatures.filter_map(move |creature| self.sight_creature(creature, attacker));
        let besieged = if attacker.side == Side::Enraged {
            self.party.soundsystems()
        } else {
            &[]
        };
        let soundsystems = besieged
            .iter()
            .filter_map(move |system| sight_soundsystem(system, attacker));
        let touched = witches
            .chain(creatures)
            .chain(soundsystems)
            .filter(move |foe| {
                foe.is_touchable
                    && distance_to_segment(foe.place, reach.from, reach.to)
                        <= reach.radius + foe.radius
            });
        touched.map(move |foe| Hit {
            target: foe.target,
            blow,
            heading: direction(reach.from, foe.place),
        })
    }

    fn sight_witch(self, witch: &Witch, attacker: Attacker) -> Option<Sighting> {
        (attacker.fights_witches() && witch.is_within_reach()).then(|| Sighting {
            target: Target::Witch(witch.id),
            place: witch.body.place,
            velocity: witch.body.velocity,
            radius: self.config.witch.ground.radius,
            facing: witch.facing,
            is_touchable: witch.is_touchable(),
            is_winding_up: false,
        })
    }

    fn sight_creature(self, creature: &Creature, attacker: Attacker) -> Option<Sighting> {
        attacker.fights(creature).then(|| Sighting {
            target: Target::Creature(creature.id),
            place: creature.body.place,
            velocity: creature.body.velocity,
            radius: creature.radius(self.config),
            facing: creature.facing,
            is_touchable: !creature.is_out_of_reach(),
            is_winding_up: matches!(creature.activity, Activity::WindingUp { .. }),
        })
    }
}

fn sight_soundsystem(soundsystem: &Soundsystem, attacker: Attacker) -> Option<Sighting> {
    (attacker.side == Side::Enraged && soundsystem.is_playing()).then_some(Sighting {
        target: Target::Soundsystem(soundsystem.id),
        place: soundsystem.place,
        velocity: Vec2::ZERO,
        radius: soundsystem.radius,
        facing: Vec2::Y,
        is_touchable: true,
        is_winding_up: false,
    })
}
