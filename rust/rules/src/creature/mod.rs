//! The animals: what they are, and the order in which each takes its turn.

mod affection;
mod attack;
mod grid;
mod idling;
mod mood;
pub(crate) mod population;
mod steering;
mod store;
mod targeting;
mod turn;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::combat::{Slowed, Target};
use crate::config::Stats;
use crate::motion::Knockback;
use crate::{AreaId, Attack, Body, Config, SpeciesId, Timer, Who, WitchId};
pub(crate) use affection::court;
pub(crate) use grid::Grid;
pub use mood::Mood;
pub(crate) use mood::notice_witches;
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

/// What a creature is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Activity {
    /// Standing about, or dancing, until the timer ends.
    Pausing(Timer),
    /// Walking to a place.
    Strolling(Vec2),
    /// Closing on its target.
    Fighting,
    /// About to attack.
    WindingUp {
        /// The time to release.
        left: Timer,
        /// The whole wind-up, in seconds.
        seconds: f32,
        /// The place that it is aiming at.
        aim: Vec2,
    },
    /// Lunging, beaming or following through, the way that it faces.
    Striking {
        /// The time to the end.
        left: Timer,
        /// The whole strike, in seconds.
        seconds: f32,
    },
    /// Beaten while wild: it lies, still winnable, until the timer ends.
    Dazed(Timer),
    /// Running off crying; gone when the timer ends.
    Fleeing(Timer),
    /// Asleep, the party being over.
    Sleeping,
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
        self.side == Side::Wild && !matches!(self.activity, Activity::Fleeing(_))
    }

    /// Whether it has not been beaten.
    pub fn is_standing(&self) -> bool {
        !matches!(self.activity, Activity::Dazed(_) | Activity::Fleeing(_))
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
        (self.side == Side::Happy && self.is_standing()).then_some(self.body.place)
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

    fn stand_down(&mut self) {
        self.target = None;
        self.activity = Activity::Pausing(Timer::default());
    }
}
