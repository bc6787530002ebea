//! Packs: the animals of one species that share a target.
//!
//! There is no pack object. Each member counts its fellows now and then, and the tactic is a pure
//! function of species, target and time, so they all agree.

use std::f32::consts::{PI, TAU};
use std::hint::select_unpredictable;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::turn::Turn;
use super::{Creature, Search};
use crate::combat::{Sighting, Target};
use crate::config::Pursuit;
use crate::motion::{direction, nearest_within};
use crate::{Circle, Delivery, Tactic};

/// It counts its pack at one look in this many.
const LOOKS_PER_MUSTER: u32 = 4;

/// The angle between neighbours in a line or in one arm of a pincer, in radians.
const ABREAST: f32 = 0.35;

/// A volley is fired on every beat that is a multiple of this.
const VOLLEY_BEATS: f64 = 2.0;

/// A creature's part in its pack.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Pack {
    pub tactic: Option<Tactic>,
    /// Where it should stand, as a direction from the target; zero for anywhere.
    pub slot: Vec2,
    /// The urges that change slowly: away from its fellows, and toward a light.
    pub drift: Vec2,
    /// Whether it runs to where a witch is going.
    pub cuts_off: bool,
}

impl Pack {
    /// Which way round the target its slot lies, from -1 to 1 along `toward.perp()`.
    pub fn way_round(&self, target: &Sighting, toward: Vec2) -> f32 {
        let is_flanking = self.tactic == Some(Tactic::Flank);
        let slot = select_unpredictable(is_flanking, -target.facing, self.slot);
        let across = slot.dot(toward.perp());
        select_unpredictable(slot.dot(toward) > 0.0, across.signum(), across)
    }
}

/// What a member sees of its pack.
struct Muster {
    size: u32,
    rank: u32,
    /// Where the member with the lowest id stands. The slots are laid out from there.
    leader: Vec2,
    closest: Option<Vec2>,
}

impl Turn<'_> {
    pub(super) fn muster(&self, creature: &mut Creature, is_new_fight: bool) {
        let is_due = self
            .clock
            .is_turn(creature.id.number(), self.steps_per_look * LOOKS_PER_MUSTER);
        if !is_new_fight && !is_due {
            return;
        }
        let target = self.sight_target(creature);
        let Some(target) = target.filter(|target| !matches!(target.target, Target::Soundsystem(_)))
        else {
            creature.pack = Pack::default();
            return;
        };
        let muster = self.count_pack(creature);
        let tactic = self.tactic(creature, target.target);
        let cuts_off = self.config.species(creature.species).pursuit == Pursuit::CutOff;
        creature.pack = Pack {
            tactic,
            slot: tactic.map_or(Vec2::ZERO, |tactic| muster.slot(tactic, target.place)),
            drift: self.drift(creature, &muster),
            cuts_off: cuts_off && target.is_witch() && muster.rank % 2 == 1,
        };
    }

    fn count_pack(&self, creature: &Creature) -> Muster {
        let here = creature.body.place;
        let mut muster = Muster {
            size: 1,
            rank: 0,
            leader: here,
            closest: None,
        };
        let (mut lowest, mut least_distance) = (creature.id, f32::MAX);
        let near = Search::within(Circle::new(here, self.config.creatures.packs.within));
        for entry in self.grid.find(near.pack_of(creature)) {
            let other = entry.creature(self.creatures);
            let Some(other) = other.filter(|other| other.target == creature.target) else {
                continue;
            };
            muster.size += 1;
            muster.rank += u32::from(other.id < creature.id);
            if other.id < lowest {
                (lowest, muster.leader) = (other.id, entry.place);
            }
            let distance = entry.place.distance_squared(here);
            if distance < least_distance {
                (least_distance, muster.closest) = (distance, Some(entry.place));
            }
        }
        muster
    }

    fn tactic(&self, creature: &Creature, target: Target) -> Option<Tactic> {
        let tactics = &self.config.species(creature.species).tactics;
        let round = self.clock.world_seconds() as f32 / self.config.creatures.packs.repick;
        let pack = self
            .island
            .seed()
            .at(creature.species.index() as i32, target.number() as i32);
        let pick = pack.numbered(round as u64).unit() * tactics.len() as f32;
        tactics.get(pick as usize).copied()
    }

    fn drift(&self, creature: &Creature, muster: &Muster) -> Vec2 {
        let (style, here) = (self.config.style(creature.species), creature.body.place);
        let [biters, shooters] = self.config.creatures.packs.apart;
        let room = match creature.attack(self.config).delivery {
            Delivery::Melee { .. } | Delivery::Pulse { .. } => biters,
            _ => shooters,
        };
        let apart = muster.closest.map_or(Vec2::ZERO, |other| {
            direction(other, here) * (1.0 - other.distance(here) / room).max(0.0)
        });
        let light = self
            .light_for(creature)
            .map_or(Vec2::ZERO, |light| direction(here, light));
        apart * style.apart + light * style.lights
    }

    /// The soundsystem that draws it, if its species loves lights.
    pub(super) fn light_for(&self, creature: &Creature) -> Option<Vec2> {
        if self.config.style(creature.species).lights == 0.0 {
            return None;
        }
        let lights = self
            .party
            .playing()
            .map(|light| (light.place, light.place.distance(creature.body.place)));
        nearest_within(self.config.creatures.idling.lure, lights)
    }

    /// Whether its attack is ready, and its tactic says now.
    pub(super) fn is_its_moment(&self, creature: &Creature, target: &Sighting) -> bool {
        // Those that wait for a moment may take it a little early, so waiting costs them nothing.
        let early = self.config.creatures.packs.patience;
        let wait = creature.cooldown.left();
        match creature.pack.tactic {
            Some(Tactic::Volley) => wait <= early && self.clock.is_on(VOLLEY_BEATS),
            Some(Tactic::Flank) if target.facing.dot(creature.facing) > 0.0 => wait <= early,
            _ => wait == 0.0,
        }
    }
}

impl Muster {
    fn slot(&self, tactic: Tactic, target: Vec2) -> Vec2 {
        // Ranks alternate to either side of the leader: 0, 1, -1, 2, -2.
        let fanned =
            |rank: u32| rank.div_ceil(2) as f32 * if rank % 2 == 1 { ABREAST } else { -ABREAST };
        let angle = match tactic {
            Tactic::Surround => TAU * self.rank as f32 / self.size as f32,
            Tactic::Pincer => PI * (self.rank % 2) as f32 + fanned(self.rank / 2),
            Tactic::Volley => fanned(self.rank),
            Tactic::Flank | Tactic::Dart | Tactic::Swarm => return Vec2::ZERO,
        };
        Vec2::from_angle(angle).rotate(direction(target, self.leader))
    }
}

impl Creature {
    /// The tactic of its pack, while it fights.
    pub fn tactic(&self) -> Option<Tactic> {
        self.target.and(self.pack.tactic)
    }
}
