//! The animals: what they are, and the order in which each takes its turn.

mod activity;
mod affection;
mod attack;
mod following;
mod grid;
mod idling;
mod mood;
mod pack;
pub(crate) mod population;
mod resting;
mod signature;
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
use crate::{AreaId, Attack, Body, Config, SpeciesId, Timer, Who, WitchId};
pub use activity::Activity;
pub(crate) use affection::court;
use following::Route;
pub(crate) use grid::Grid;
pub use mood::Mood;
pub(crate) use mood::notice_witches;
use pack::Pack;
pub(crate) use resting::review_rest;
pub use signature::Signature;
pub(crate) use signature::Stunt;
pub use store::CreatureId;
pub(crate) use store::{Creatures, remove_the_fled};
pub(crate) use turn::act;

/// A creature's age.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    /// Never fights, and is never hurt.
    Baby,
    /// Half grown.
    Young,
    /// Fully grown.
    Adult,
    /// A giant.
    Legend,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Baby, Self::Young, Self::Adult, Self::Legend];
}

/// Whose side a creature is on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Side {
    /// Nobody's. It attacks witches and their leashed animals, but can be won.
    Wild,
    /// Won over. It stays home, dances, and holds off the enraged.
    Happy,
    /// Hers. It follows her or guards its sigil, against the wild and the enraged.
    Leashed(Leash),
    /// Out to stop the party. It cannot be won.
    Enraged,
}

impl Side {
    /// Whether it is against the witches.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Wild | Self::Enraged)
    }

    /// Its bit in a set of sides.
    pub(crate) fn bit(self) -> u8 {
        match self {
            Self::Wild => WILD,
            Self::Happy => HAPPY,
            Self::Leashed(_) => LEASHED,
            Self::Enraged => ENRAGED,
        }
    }

    /// The set of sides that it fights.
    pub(crate) fn foes(self) -> u8 {
        match self {
            Self::Wild => LEASHED,
            Self::Happy => ENRAGED,
            Self::Leashed(_) => WILD | ENRAGED,
            Self::Enraged => HAPPY | LEASHED,
        }
    }
}

const WILD: u8 = 1;
const HAPPY: u8 = 2;
const LEASHED: u8 = 4;
const ENRAGED: u8 = 8;

/// The ground that a creature idles on.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Haunt {
    pub centre: Vec2,
    /// The nearest and furthest that it goes from there.
    pub range: [f32; 2],
}

/// What ties a leashed animal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leash {
    /// Whose it is.
    pub witch: WitchId,
    /// Where its sigil lies; `None` while she carries it.
    pub post: Option<Vec2>,
    /// Whether it is catching up from afar, neither seen nor hurt.
    pub travelling: bool,
}

/// One animal.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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
    pub(crate) haunt: Haunt,
    pub(crate) stunt: Stunt,
    /// Whether it is a legend that sleeps, or is on its way to.
    pub(crate) is_dormant: bool,
    /// While it runs, it stays on the animal that last hit it.
    pub(crate) provoked: Timer,
    /// While it runs, it cannot sidestep another shot.
    pub(crate) sidestepped: Timer,
    pack: Pack,
    route: Option<Route>,
    /// Whether a neighbour pushed it in the last step.
    is_jostled: bool,
    pub(crate) target: Option<Target>,
    pub(crate) knockback: Knockback,
    pub(crate) slowed: Slowed,
    /// While it runs, it has lately struck or been struck.
    pub(crate) in_combat: Timer,
    /// While it runs, affection does not drain.
    smitten: Timer,
    cooldown: Timer,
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
            haunt: Haunt {
                centre: place,
                range: [0.0; 2],
            },
            stunt: Stunt::default(),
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
    pub fn radius(&self, config: &Config) -> f32 {
        self.stats(config).radius
    }

    /// Its attack.
    pub fn attack<'a>(&self, config: &'a Config) -> &'a Attack {
        &self.stats(config).attack
    }

    /// Whether letters count with it.
    pub fn is_winnable(&self) -> bool {
        match self.level {
            Level::Legend => self.side == Side::Happy && self.affection < 1.0,
            _ => self.side == Side::Wild && !matches!(self.activity, Activity::Fleeing(_)),
        }
    }

    /// Whether it has not been beaten.
    pub fn is_standing(&self) -> bool {
        !matches!(self.activity, Activity::Dazed(_) | Activity::Fleeing(_))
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

    /// Where its sigil lies, if it is posted.
    pub fn post(&self) -> Option<Vec2> {
        match self.side {
            Side::Leashed(leash) if self.is_standing() => leash.post,
            _ => None,
        }
    }

    /// Where its rune lies, if it is waiting to be leashed.
    pub fn rune(&self) -> Option<Vec2> {
        let is_tame = self.level != Level::Legend || self.affection >= 1.0;
        (self.side == Side::Happy && self.is_standing() && is_tame).then_some(self.body.place)
    }

    /// Whether it is going for a witch.
    pub fn is_hunting_a_witch(&self) -> bool {
        matches!(self.target, Some(Target::Witch(_)))
    }

    pub(crate) fn stats<'a>(&self, config: &'a Config) -> &'a Stats {
        config.stats(self.species, self.level)
    }

    pub(crate) fn who(&self) -> Who {
        Who {
            id: self.id,
            species: self.species,
            level: self.level,
        }
    }

    /// Changes side, dropping whatever it was doing for the old one.
    pub(crate) fn change_side(&mut self, side: Side) {
        self.side = side;
        self.stand_down();
    }

    pub(crate) fn stand_down(&mut self) {
        self.stunt.break_off();
        self.target = None;
        self.activity = Activity::Pausing(Timer::default());
    }
}
