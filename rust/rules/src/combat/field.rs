//! The field of battle: where targets are, and which of them an attack covers.

use glam::Vec2;

use super::{Attacker, Blow, Hit, Reach, Target};
use crate::creature::{Grid, Others, Search};
use crate::motion::direction;
use crate::state::State;
use crate::{Activity, Config, Creature, Night, Party, Side, Soundsystem, Witch};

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

/// How a target lies from its hunter.
#[derive(Clone, Copy)]
pub(crate) struct Bearing {
    /// A unit vector.
    pub toward: Vec2,
    /// The clear ground between their bodies.
    pub gap: f32,
}

impl Sighting {
    #[inline]
    pub fn bearing_from(&self, creature: &Creature, config: &Config) -> Bearing {
        Bearing {
            toward: direction(creature.body.place, self.place),
            gap: self.gap_from(creature, config),
        }
    }

    /// The clear ground between its body and `creature`'s.
    #[inline]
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
    pub creatures: Others<'a>,
    pub grid: &'a Grid,
}

impl Night {
    /// Only for use within a step, while the grid is fresh.
    pub(crate) fn strike_within(&mut self, reach: Reach, blow: Blow) {
        let field = Field::of(&self.config, &self.state, &self.grid);
        field.strike(reach, &blow, &mut self.hits);
    }

    pub(crate) fn field(&self) -> Field<'_> {
        Field::of(&self.config, &self.state, &self.grid)
    }
}

impl<'a> Field<'a> {
    pub fn of(config: &'a Config, state: &'a State, grid: &'a Grid) -> Self {
        Self {
            config,
            party: &state.party,
            witches: &state.witches,
            creatures: state.creatures.everyone(),
            grid,
        }
    }

    /// `target`, if it is still there for `hunter` to attack.
    #[inline(always)]
    pub fn sight(self, target: Target, hunter: &Creature) -> Option<Sighting> {
        let attacker = Attacker::of(hunter);
        match target {
            Target::Witch(id) => self.sight_witch(&self.witches[id.index()], attacker),
            Target::Creature(id) => self.sight_creature(self.creatures.get(id)?, attacker),
            Target::Soundsystem(id) => sight_soundsystem(self.party.soundsystem(id), attacker),
        }
    }

    /// Adds a hit of `blow` on every foe that `reach` touches.
    pub fn strike(self, reach: Reach, blow: &Blow, hits: &mut Vec<Hit>) {
        let mut hit = |foe: Sighting| hits.push(reach.hit(&foe, blow));
        self.bodies_within(reach, blow.attacker, &mut hit);
        if blow.attacker.side == Side::Enraged && !blow.is_harmless() {
            let playing = self.party.playing();
            let besieged = playing.filter_map(|system| sight_soundsystem(system, blow.attacker));
            besieged.filter(|foe| reach.touches(foe)).for_each(hit);
        }
    }

    /// The same, but sparing soundsystems, and marking each foe in `touched` to hit it only once.
    /// The marks are 64 bits, so in a great crowd a foe is now and then spared.
    pub fn trample(self, reach: Reach, blow: &Blow, touched: &mut u64, hits: &mut Vec<Hit>) {
        self.bodies_within(reach, blow.attacker, |foe| {
            let mark = 1 << (foe.target.number() % u64::BITS);
            if *touched & mark == 0 {
                *touched |= mark;
                hits.push(reach.hit(&foe, blow));
            }
        });
    }

    /// Visits the witches and then the animals that `attacker` fights and `reach` touches.
    fn bodies_within(self, reach: Reach, attacker: Attacker, mut visit: impl FnMut(Sighting)) {
        let mut consider = |seen: Option<Sighting>| {
            if let Some(foe) = seen.filter(|foe| reach.touches(foe)) {
                visit(foe);
            }
        };
        for witch in self.witches {
            consider(self.sight_witch(witch, attacker));
        }
        let foes = Search::touching(reach.bounds()).foes_of(attacker);
        for entry in self.grid.find(foes) {
            let creature = entry.creature(self.creatures);
            consider(creature.and_then(|creature| self.sight_creature(creature, attacker)));
        }
    }

    fn sight_witch(self, witch: &Witch, attacker: Attacker) -> Option<Sighting> {
        (attacker.fights_witches() && witch.is_fair_game()).then(|| Sighting {
            target: Target::Witch(witch.id),
            place: witch.body.place,
            velocity: witch.body.velocity,
            radius: self.config.witch.ground.radius,
            facing: witch.facing,
            is_touchable: witch.is_touchable(),
            is_winding_up: false,
        })
    }

    #[inline(always)]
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
