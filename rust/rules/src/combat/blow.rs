//! A blow, who deals it, and whom they will fight.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::config::Slow;
use crate::{
    Config, Creature, CreatureId, Delivery, Level, Side, SoundsystemId, SpeciesId, Timer, WitchId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Target {
    Witch(WitchId),
    Creature(CreatureId),
    Soundsystem(SoundsystemId),
}

/// Who dealt a blow, as they were then: a shot outlives its shooter's change of heart.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Attacker {
    pub species: SpeciesId,
    pub side: Side,
}

impl Attacker {
    pub fn of(creature: &Creature) -> Self {
        Self {
            species: creature.species,
            side: creature.side,
        }
    }

    pub fn fights(self, other: &Creature) -> bool {
        let are_enemies = matches!(
            (self.side, other.side),
            (Side::Wild, Side::Leashed(_))
                | (Side::Happy, Side::Enraged)
                | (Side::Leashed(_), Side::Wild | Side::Enraged)
                | (Side::Enraged, Side::Happy | Side::Leashed(_))
        );
        let is_fair_game =
            other.level != Level::Baby && other.is_standing() && !other.is_travelling();
        are_enemies && is_fair_game && other.species != self.species
    }

    pub fn fights_witches(self) -> bool {
        matches!(self.side, Side::Wild | Side::Enraged)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Blow {
    pub attacker: Attacker,
    pub delivery: Delivery,
    pub damage: f32,
    pub knockback: f32,
    pub slow: Option<Slow>,
}

impl Blow {
    pub fn of(creature: &Creature, config: &Config) -> Self {
        let stats = creature.stats(config);
        let attack = &stats.attack;
        Self {
            attacker: Attacker::of(creature),
            delivery: attack.delivery,
            damage: stats.damage_per_second * attack.cooldown * attack.factor,
            knockback: attack.knockback,
            slow: attack.slow,
        }
    }

    pub fn scaled(self, share: f32) -> Self {
        Self {
            damage: self.damage * share,
            ..self
        }
    }
}

/// A blow that has found its target, and will land at the end of the step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub target: Target,
    pub blow: Blow,
    /// The way that it throws the target.
    pub heading: Vec2,
}

/// The slow that something is under. A new one replaces it, so slows never stack.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Slowed {
    factor: f32,
    left: Timer,
}

impl Slowed {
    pub fn factor(self) -> f32 {
        if self.left.is_running() {
            self.factor
        } else {
            1.0
        }
    }

    pub fn renew(&mut self, slow: Option<Slow>, share_of_time: f32) {
        if let Some(Slow { factor, seconds }) = slow {
            *self = Self {
                factor,
                left: Timer::new(seconds * share_of_time),
            };
        }
    }

    pub fn tick(&mut self) {
        self.left.tick();
    }
}
