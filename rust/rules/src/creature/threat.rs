//! The ground that a creature threatens.

use super::{Activity, Creature, Level};
use crate::combat::{Reach, Telegraph};
use crate::motion::factor_if;
use crate::{Config, Delivery};

/// A melee attack starts within this share of its lunge, so that a near miss still lands.
const SURE_LUNGE: f32 = 0.7;

impl Creature {
    /// The ground that it threatens: during a wind-up, and while a beam, charge or leap lasts.
    /// A legend has several, which it gives itself.
    pub(crate) fn telegraph(&self, config: &Config) -> Option<Telegraph> {
        if self.level == Level::Legend {
            return None;
        }
        if self.signature.is_under_way {
            return self.signature_telegraph(config);
        }
        let delivery = self.attack(config).delivery;
        let (aim, readiness) = match self.activity {
            Activity::WindingUp { left, seconds, aim } => (aim, left.progress(seconds)),
            Activity::Striking { .. } if matches!(delivery, Delivery::Beam { .. }) => {
                (self.body.place, 1.0)
            }
            _ => return None,
        };
        let reach = match delivery {
            Delivery::Lob { radius, .. } => Reach::circle(aim, radius),
            Delivery::Pulse { radius } => Reach::circle(self.body.place, radius),
            _ => self.lane(config),
        };
        Some(reach.telegraph(readiness))
    }

    /// The gap at which it can start its attack.
    pub(super) fn reach(&self, config: &Config) -> f32 {
        self.attack(config).range + self.lunge(config) * SURE_LUNGE
    }

    pub(super) fn lane(&self, config: &Config) -> Reach {
        let attack = self.attack(config);
        let (length, radius) = match attack.delivery {
            Delivery::Shot { radius, .. } => (self.shot_range(config), radius),
            Delivery::Beam { width, .. } => (attack.range + self.radius(config), width / 2.0),
            _ => (
                self.lunge(config),
                self.radius(config) + self.bite_reach(config),
            ),
        };
        Reach {
            from: self.body.place,
            to: self.body.place + self.facing * length,
            radius,
        }
    }

    pub(super) fn lunge(&self, config: &Config) -> f32 {
        match self.attack(config).delivery {
            Delivery::Melee { lunge } if self.is_dug_in(config) => {
                lunge.min(self.attack(config).range)
            }
            Delivery::Melee { lunge } => {
                lunge * self.against_her(config.creatures.hunt.lunge_length)
            }
            _ => 0.0,
        }
    }

    /// How far past its body a lunge connects: half its range, the rest being the lunge's to close.
    pub(super) fn bite_reach(&self, config: &Config) -> f32 {
        self.attack(config).range / 2.0 * self.against_her(config.creatures.hunt.lunge_width)
    }

    pub(super) fn shot_speed(&self, speed: f32, config: &Config) -> f32 {
        speed * self.against_her(config.creatures.hunt.shot_speed)
    }

    /// Shots carry past the range at which they start, to catch a target that is leaving.
    pub(super) fn shot_range(&self, config: &Config) -> f32 {
        const CARRY: f32 = 1.7;
        self.attack(config).range
            * CARRY
            * self.against_her(config.creatures.hunt.shot_speed).sqrt()
    }

    /// `factor` while it is going for a witch, and otherwise 1.
    fn against_her(&self, factor: f32) -> f32 {
        factor_if(self.is_hunting_a_witch(), factor)
    }
}
