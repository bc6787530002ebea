//! Signature moves: when each begins, and what others can tell of it.

mod charge;
mod leap;
mod stances;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::turn::Turn;
use super::{Activity, Creature};
use crate::combat::{Sighting, Target};
use crate::config::moves::MoveKind;
use crate::{Config, Delivery, Happening, SpeciesId, Telegraph, Timer};

/// A kind of signature move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signature {
    /// A run through its foes.
    Charge,
    /// The same, curled up.
    Roll,
    /// A high jump that slams on landing.
    Leap,
    /// A low jump through its target.
    Pounce,
    /// Lying still, and then springing.
    Ambush,
    /// Closing in underground.
    Burrow,
    /// Rooting itself.
    DigIn,
    /// Guarding, and then answering.
    Block,
    /// A trail that slows.
    Slime,
    /// A burst of light that slows.
    Flash,
    /// Circling out of reach, and diving.
    Swoop,
}

/// How a creature's signature move stands.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct SignatureState {
    /// Whether its present wind-up, charge or leap is the move, and not its usual attack.
    pub is_under_way: bool,
    /// Marks for whom its present strike has hit.
    pub touched: u64,
    pub cooldown: Timer,
    /// While it runs, it is dug in, springing from ambush, or low after a swoop.
    pub lasting: Timer,
    pub dives: u8,
}

impl SignatureState {
    pub(super) fn run(&mut self, step: f32) {
        self.cooldown.run(step);
        self.lasting.run(step);
    }

    pub fn break_off(&mut self) {
        (self.is_under_way, self.dives) = (false, 0);
    }
}

impl Config {
    /// A species' signature move.
    pub fn signature_of(&self, species: SpeciesId) -> Option<Signature> {
        Some(match &self.signature_move(species)?.kind {
            MoveKind::Charge(charge) if charge.curled.is_some() => Signature::Roll,
            MoveKind::Charge(_) => Signature::Charge,
            MoveKind::Leap(leap) if leap.beyond.is_some() => Signature::Pounce,
            MoveKind::Leap(_) => Signature::Leap,
            MoveKind::Ambush(_) => Signature::Ambush,
            MoveKind::Burrow(_) => Signature::Burrow,
            MoveKind::DigIn(_) => Signature::DigIn,
            MoveKind::Block(_) => Signature::Block,
            MoveKind::Slime(_) => Signature::Slime,
            MoveKind::Flash(_) => Signature::Flash,
            MoveKind::Swoop(_) => Signature::Swoop,
        })
    }
}

impl Turn<'_> {
    /// Begins its move if the time is right. A velocity means that the move has taken over.
    pub(super) fn try_signature(
        &mut self,
        creature: &mut Creature,
        target: &Sighting,
    ) -> Option<Vec2> {
        let kind = creature.move_kind(self.config)?;
        if let MoveKind::Swoop(swoop) = kind {
            return self.circle_overhead(creature, target, swoop);
        }
        if creature.signature.cooldown.is_running()
            || matches!(target.target, Target::Soundsystem(_))
        {
            return None;
        }
        let gap = target.gap_from(creature, self.config);
        let can_rush = |[nearest, furthest]: [f32; 2]| {
            (nearest..=furthest).contains(&gap) && self.is_fair(target, gap)
        };
        match kind {
            MoveKind::Charge(charge)
                if can_rush(charge.from) && (self.is_bar_line || !charge.together) =>
            {
                self.brace(creature, target, charge.wind_up);
            }
            MoveKind::Leap(leap) if can_rush(leap.from) => {
                self.brace(creature, target, leap.wind_up)
            }
            _ => self.take_stance(creature, target, kind),
        }
        (creature.activity != Activity::Fighting).then_some(creature.body.velocity)
    }

    fn brace(&mut self, creature: &mut Creature, target: &Sighting, seconds: f32) {
        creature.signature.is_under_way = true;
        self.warn(creature, target, seconds);
    }

    /// The seconds of its target's movement that its move allows for, if that is what it winds up.
    pub(super) fn signature_lead(&self, creature: &Creature, target: &Sighting) -> Option<f32> {
        let hunt = &self.config.creatures.hunt;
        let distance = creature.body.place.distance(target.place);
        match creature
            .move_kind(self.config)
            .filter(|_| creature.signature.is_under_way)?
        {
            MoveKind::Charge(charge) => Some(hunt.charge_lead * distance / charge.speed),
            MoveKind::Leap(leap) => Some(hunt.aim_lock + leap.seconds),
            MoveKind::Swoop(swoop) => Some(hunt.aim_lock + distance / swoop.speed),
            _ => None,
        }
    }

    /// The wind-up is over: off it goes.
    pub(super) fn launch(&mut self, creature: &mut Creature, aim: Vec2) -> Vec2 {
        creature.signature.touched = 0;
        creature.activity = match creature.move_kind(self.config) {
            Some(MoveKind::Charge(charge)) => {
                let least = if creature.is_hunting_a_witch() {
                    self.config.creatures.hunt.charge_run
                } else {
                    0.0
                };
                Activity::Charging(Timer::new(charge.run.max(least)))
            }
            _ => creature.take_off(aim, self.config),
        };
        self.perform(creature, 0.0);
        creature.facing * creature.body.velocity.dot(creature.facing).max(0.0)
    }

    /// Announces its move, whose cooldown begins in `seconds`.
    fn perform(&mut self, creature: &mut Creature, seconds: f32) {
        self.cool_off(creature, seconds);
        if let Some(signature) = self.config.signature_of(creature.species) {
            self.announce(
                Happening::Performed {
                    animal: creature.who(),
                    signature,
                },
                creature,
            );
        }
    }

    fn cool_off(&self, creature: &mut Creature, after: f32) {
        let signature = self.config.signature_move(creature.species);
        creature.signature.cooldown =
            Timer::new(after + signature.map_or(0.0, |signature| signature.cooldown));
    }
}

impl Creature {
    /// The signature move that it is winding up or making now.
    pub fn performing(&self, config: &Config) -> Option<Signature> {
        let is_in_stance = matches!(
            self.activity,
            Activity::Lurking(_) | Activity::Burrowing(_) | Activity::Blocking(_)
        );
        let is_performing = self.signature.is_under_way || is_in_stance || self.is_dug_in(config);
        config.signature_of(self.species).filter(|_| is_performing)
    }

    /// Whether it is underground.
    pub fn is_underground(&self) -> bool {
        matches!(self.activity, Activity::Burrowing(_))
    }

    /// Whether it is underground or circling high, where neither blows nor letters reach it.
    pub fn is_out_of_reach(&self) -> bool {
        const HIGH: f32 = 2.5;
        self.is_underground()
            || (self.altitude > HIGH && !matches!(self.activity, Activity::Leaping { .. }))
    }

    pub(crate) fn is_dug_in(&self, config: &Config) -> bool {
        self.signature.lasting.is_running()
            && matches!(self.move_kind(config), Some(MoveKind::DigIn(_)))
    }

    /// The share of a blow's damage that its move lets through.
    pub(crate) fn share_past_guard(&self, delivery: Delivery, config: &Config) -> f32 {
        match (self.move_kind(config), self.activity) {
            (Some(MoveKind::Charge(charge)), Activity::Charging(_) | Activity::Braking) => {
                charge.curled.unwrap_or(1.0)
            }
            (Some(MoveKind::DigIn(dig_in)), _) if self.is_dug_in(config) => dig_in.taken,
            (Some(MoveKind::Block(block)), Activity::Blocking(_)) => match delivery {
                Delivery::Shot { .. } => block.shots,
                _ => block.blows,
            },
            _ => 1.0,
        }
    }

    /// Its speed against the usual, which a spring from ambush raises.
    pub(super) fn haste(&self, config: &Config) -> f32 {
        if !self.signature.lasting.is_running() {
            return 1.0;
        }
        match self.move_kind(config) {
            Some(MoveKind::Ambush(ambush)) => ambush.haste,
            _ => 1.0,
        }
    }

    pub(super) fn signature_telegraph(&self, config: &Config) -> Option<Telegraph> {
        let (aim, readiness) = match self.activity {
            Activity::WindingUp { left, seconds, aim } => (aim, left.progress(seconds)),
            Activity::Leaping { to, .. } => (to, 1.0),
            Activity::Charging(_) => (self.body.place, 1.0),
            _ => return None,
        };
        let reach = match self.move_kind(config)? {
            MoveKind::Charge(charge) => self.charge_lane(charge, config),
            _ => self.leap_reach(aim, config),
        };
        Some(reach.telegraph(readiness))
    }

    #[inline]
    fn move_kind<'a>(&self, config: &'a Config) -> Option<&'a MoveKind> {
        config
            .signature_move(self.species)
            .map(|signature| &signature.kind)
    }
}
