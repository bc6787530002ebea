//! The animals: what they are, and the order in which each takes its turn.

mod activity;
mod affection;
mod attack;
mod following;
mod grid;
mod growing;
mod heart;
mod idling;
mod level;
mod mood;
mod ordering;
mod others;
mod pack;
pub(crate) mod population;
mod resting;
mod side;
mod signature;
mod spacing;
mod steering;
mod store;
mod targeting;
mod threat;
mod turn;
mod urges;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::combat::{Slowed, Target};
use crate::config::Stats;
use crate::motion::Knockback;
use crate::{AreaId, Attack, Body, Circle, Config, SpeciesId, Timer, Who};
pub use activity::Activity;
pub(crate) use affection::{court, win};
pub(crate) use following::Route;
pub(crate) use grid::{Grid, Search};
pub use heart::Heart;
pub(crate) use heart::{loosen, open, set_dancing};
pub use level::Level;
pub use mood::Mood;
pub(crate) use mood::notice_witches;
pub(crate) use ordering::{Rank, keep_neighbours_together};
pub(crate) use others::Others;
pub(crate) use pack::Pack;
pub(crate) use resting::review_rest;
pub use side::{Leash, Side};
pub use signature::Signature;
pub(crate) use signature::SignatureState;
pub use store::CreatureId;
pub(crate) use store::{Creatures, remove_the_fled};
pub(crate) use turn::act;

/// The ground that a creature idles on.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Haunt {
    pub centre: Vec2,
    /// The nearest and furthest that it goes from there.
    pub range: [f32; 2],
}

impl Haunt {
    /// The few metres round a place where it was staged.
    pub fn at(centre: Vec2) -> Self {
        Self {
            centre,
            range: [0.0, 3.0],
        }
    }
}

/// One animal.
// All that the grid and its foes read of it comes first, as far as `target`, in two cache lines.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[repr(C, align(64))]
pub struct Creature {
    /// Its id.
    pub id: CreatureId,
    /// Its species.
    pub species: SpeciesId,
    /// Its age.
    pub level: Level,
    /// Whose side it is on.
    pub side: Side,
    /// What it is doing.
    pub activity: Activity,
    /// The area that it was born in.
    pub home: AreaId,
    /// Where it is.
    pub body: Body,
    /// The way that it faces.
    pub facing: Vec2,
    /// The share of its health that is left.
    pub health: f32,
    /// How near it is to being won, from 0 to 1.
    pub affection: f32,
    /// Metres above its usual height, in a leap or a swoop.
    pub altitude: f32,
    /// The berries that it has eaten toward its next level.
    pub berries: u32,
    /// Whether it is a legend that sleeps, or is on its way to.
    pub(crate) is_dormant: bool,
    pub(crate) target: Option<Target>,
    /// How it takes her letters.
    pub heart: Heart,
    pub(crate) haunt: Haunt,
    pub(crate) signature: SignatureState,
    /// While it runs, it stays on the animal that last hit it.
    pub(crate) provoked: Timer,
    /// While it runs, it cannot sidestep another shot.
    pub(crate) sidestepped: Timer,
    pub(crate) pack: Pack,
    pub(crate) route: Option<Route>,
    /// Whether a neighbour pushed it in the last step.
    pub(crate) is_jostled: bool,
    pub(crate) knockback: Knockback,
    pub(crate) slowed: Slowed,
    /// While it runs, it has lately struck or been struck.
    pub(crate) in_combat: Timer,
    /// While it runs, affection does not drain.
    pub(crate) smitten: Timer,
    pub(crate) cooldown: Timer,
}

impl Creature {
    fn wild(id: CreatureId, species: SpeciesId, level: Level, home: AreaId, place: Vec2) -> Self {
        Self {
            id,
            species,
            level,
            side: Side::Wild,
            activity: Activity::Pausing(Timer::default()),
            home,
            body: Body::at(place),
            facing: Vec2::Y,
            health: 1.0,
            affection: 0.0,
            altitude: 0.0,
            berries: 0,
            heart: Heart::default(),
            haunt: Haunt {
                centre: place,
                range: [0.0; 2],
            },
            signature: SignatureState::default(),
            is_dormant: false,
            provoked: Timer::default(),
            sidestepped: Timer::default(),
            pack: Pack::default(),
            route: None,
            is_jostled: false,
            target: None,
            knockback: Knockback::default(),
            slowed: Slowed::default(),
            in_combat: Timer::default(),
            smitten: Timer::default(),
            cooldown: Timer::default(),
        }
    }

    /// The size of its body.
    #[inline]
    pub fn radius(&self, config: &Config) -> f32 {
        self.stats(config).radius
    }

    /// Whether any part of its body is in `circle`.
    pub fn is_within(&self, circle: Circle, config: &Config) -> bool {
        self.body.place.distance(circle.centre) <= circle.radius + self.radius(config)
    }

    /// Its attack.
    #[inline]
    pub fn attack<'a>(&self, config: &'a Config) -> &'a Attack {
        &self.stats(config).attack
    }

    /// Whether letters count with it.
    pub fn is_winnable(&self) -> bool {
        match (self.level, self.side) {
            (_, Side::Enraged) => self.is_standing(),
            (Level::Legend, Side::Happy) => self.affection < 1.0 && !self.heart.is_given,
            (Level::Legend, _) => false,
            (_, side) => side == Side::Wild && !matches!(self.activity, Activity::Fleeing(_)),
        }
    }

    /// Whether it is neither beaten nor on its way out of the night.
    pub fn is_standing(&self) -> bool {
        !matches!(
            self.activity,
            Activity::Dazed(_)
                | Activity::Fleeing(_)
                | Activity::Resting(_)
                | Activity::DancingOff(_)
        )
    }

    /// Whether it can fight and be fought: not a baby, a sleeping legend or one of the beaten.
    pub fn is_fighter(&self) -> bool {
        self.level != Level::Baby && self.is_standing() && !self.is_dormant
    }

    /// Whether a slow is on it.
    pub fn is_slowed(&self) -> bool {
        self.slowed.factor() < 1.0
    }

    /// Whether it is catching up from afar, neither seen nor hurt.
    pub fn is_travelling(&self) -> bool {
        matches!(
            self.side,
            Side::Leashed(Leash {
                travelling: true,
                ..
            })
        )
    }

    /// Whether it is in a witch's stack.
    pub fn is_following(&self) -> bool {
        matches!(self.side, Side::Leashed(Leash { post: None, .. }))
    }

    /// Where its sigil lies, if it is posted.
    pub fn post(&self) -> Option<Vec2> {
        match self.side {
            Side::Leashed(leash) if !matches!(self.activity, Activity::Fleeing(_)) => leash.post,
            _ => None,
        }
    }

    /// Where its rune lies, if it is waiting to be leashed.
    pub fn rune(&self) -> Option<Vec2> {
        let is_tame =
            self.level != Level::Legend || (self.affection >= 1.0 && !self.heart.is_given);
        (self.side == Side::Happy && self.is_standing() && is_tame).then_some(self.body.place)
    }

    /// Whether it is going for a witch.
    pub fn is_hunting_a_witch(&self) -> bool {
        matches!(self.target, Some(Target::Witch(_)))
    }

    #[inline]
    pub(crate) fn stats<'a>(&self, config: &'a Config) -> &'a Stats {
        config.stats(self.species, self.level)
    }

    pub(crate) fn who(&self) -> Who {
        Who {
            id: self.id,
            species: self.species,
            level: self.level,
            side: self.side,
        }
    }

    /// Changes side, dropping whatever it was doing for the old one.
    pub(crate) fn change_side(&mut self, side: Side) {
        self.side = side;
        self.stand_down();
    }

    pub(crate) fn stand_down(&mut self) {
        self.signature.break_off();
        self.target = None;
        self.activity = Activity::Pausing(Timer::default());
    }
}
