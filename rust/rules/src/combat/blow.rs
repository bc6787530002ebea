//! A blow, who deals it, and whom they will fight.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::config::Slow;
use crate::{
    Config, Creature, CreatureId, Delivery, Side, SoundsystemId, SpeciesId, Strike, Timer, WitchId,
};

/// What an attack is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Target {
    Witch(WitchId),
    Creature(CreatureId),
    Soundsystem(SoundsystemId),
}

impl Target {
    /// A small number that tells it from others of its kind.
    pub(crate) fn number(self) -> u32 {
        match self {
            Self::Witch(id) => u32::MAX - id.index() as u32,
            Self::Creature(id) => id.number(),
            Self::Soundsystem(id) => id.index() as u32,
        }
    }
}

/// Who dealt a blow, as they were then: a shot outlives its shooter's change of heart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "as in `Creature`")]
pub struct Attacker {
    pub id: CreatureId,
    pub species: SpeciesId,
    pub side: Side,
}

impl Attacker {
    pub(crate) fn of(creature: &Creature) -> Self {
        Self {
            id: creature.id,
            species: creature.species,
            side: creature.side,
        }
    }

    #[inline]
    pub(crate) fn fights(self, other: &Creature) -> bool {
        let is_fair_game = other.is_fighter() && !other.is_travelling();
        self.side.foes() & other.side.bit() != 0 && is_fair_game && other.species != self.species
    }

    pub(crate) fn fights_witches(self) -> bool {
        self.side.is_hostile()
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Blow {
    pub attacker: Attacker,
    pub delivery: Delivery,
    /// Its damage to an animal. With none, it only slows, and costs a witch no hit.
    pub damage: f32,
    /// Its damage to a soundsystem.
    pub battering: f32,
    pub is_charge: bool,
    pub knockback: f32,
    pub slow: Option<Slow>,
}

impl Blow {
    pub fn of(creature: &Creature, config: &Config) -> Self {
        let stats = creature.stats(config);
        let attack = &stats.attack;
        let damage = stats.damage_per_second * attack.cooldown * attack.factor;
        Self {
            attacker: Attacker::of(creature),
            delivery: attack.delivery,
            damage,
            battering: damage,
            is_charge: false,
            knockback: attack.knockback,
            slow: attack.slow,
        }
    }

    /// One that only slows all within `radius`.
    pub fn slowing(attacker: Attacker, slow: Slow, radius: f32) -> Self {
        Self {
            attacker,
            delivery: Delivery::Pulse { radius },
            damage: 0.0,
            battering: 0.0,
            is_charge: false,
            knockback: 0.0,
            slow: Some(slow),
        }
    }

    /// As dealt by running through its victim.
    pub fn charging(self) -> Self {
        Self {
            delivery: Delivery::Melee { lunge: 0.0 },
            is_charge: true,
            ..self
        }
    }

    pub fn is_harmless(&self) -> bool {
        self.damage == 0.0
    }

    pub fn scaled(self, share: f32) -> Self {
        Self {
            damage: self.damage * share,
            battering: self.battering * share,
            ..self
        }
    }
}

/// A blow that has found its target, and will land at the end of the step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub target: Target,
    pub blow: Blow,
    pub from: Vec2,
    /// The way that it throws the target.
    pub heading: Vec2,
}

impl Hit {
    pub fn strike(&self) -> Strike {
        Strike {
            by: self.blow.attacker,
            from: self.from,
            with: self.blow.delivery,
        }
    }
}

/// The slow that something is under. A new one replaces it, so slows never stack.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Slowed {
    pub factor: f32,
    pub left: Timer,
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

    pub fn run(&mut self, step: f32) {
        self.left.run(step);
    }
}
