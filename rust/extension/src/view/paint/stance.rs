//! How what a creature is doing becomes a pose.

use coven_art::{Action, Face, Stance};
use coven_core::Seed;
use coven_rules::{Activity, Creature, Level, Mood, Side};

use super::Painter;

/// Slower than this, in metres a second, it is standing.
const STANDING: f32 = 0.3;

/// How far the enraged are tinted red.
const RAGE: f32 = 0.15;

impl Painter<'_> {
    pub(super) fn stance(&self, creature: &Creature, walked: f32, flinch: Option<f32>) -> Stance {
        let own = Seed(creature.id.number().into()).numbered(0);
        let (action, phase) = self.action(creature, own.unit(), flinch);
        let face = match creature.activity {
            Activity::Dazed(_)
            | Activity::Fleeing(_)
            | Activity::Stunned(_)
            | Activity::Winded(_) => Face::Dazed,
            _ if is_partying(creature) => Face::Happy,
            _ if self.rage(creature) > 0.0 => Face::Angry,
            _ => Face::Neutral,
        };
        Stance {
            level: coven_art::Level::ALL[creature.level as usize],
            action,
            phase,
            heading: if action == Action::Walk {
                creature.body.velocity
            } else {
                creature.facing
            },
            walked,
            speed: creature.body.velocity.length(),
            face,
            gear: is_partying(creature).then_some(own.0 as u32),
        }
    }

    fn action(&self, creature: &Creature, offset: f32, flinch: Option<f32>) -> (Action, f32) {
        let looping = |per_second: f32| (self.world_time * per_second + offset).fract();
        match (creature.activity, flinch) {
            (Activity::WindingUp { left, seconds, .. }, _) => {
                (Action::WindUp, 1.0 - left.left() / seconds)
            }
            (Activity::Striking { left, seconds } | Activity::Leaping { left, seconds, .. }, _) => {
                (Action::Strike, 1.0 - left.left() / seconds)
            }
            (Activity::Dazed(_) | Activity::Sleeping | Activity::Napping(_), _) => {
                (Action::Sleep, looping(0.3))
            }
            (_, Some(flinch)) => (Action::Hurt, flinch),
            (
                Activity::Lurking(_)
                | Activity::Blocking(_)
                | Activity::Waking(_)
                | Activity::Braking,
                _,
            ) => (Action::WindUp, 0.8),
            (Activity::Eating(_), _) => (Action::WindUp, looping(4.0)),
            _ if creature.body.velocity.length() > STANDING => (Action::Walk, looping(2.0)),
            (Activity::Pausing(_), _) if is_partying(creature) && !self.night.party().is_over() => {
                (Action::Dance, self.beat_phase(2.0))
            }
            _ => (Action::Idle, looping(1.0)),
        }
    }

    /// How red it is: the enraged by their boldness, and the wild as they stare and hunt.
    pub(super) fn rage(&self, creature: &Creature) -> f32 {
        let is_asleep = matches!(creature.activity, Activity::Sleeping | Activity::Napping(_));
        match (creature.side, self.night.party().mood(creature.home)) {
            _ if creature.level == Level::Baby || !creature.is_standing() || is_asleep => 0.0,
            _ if self.night.party().is_over() => 0.0,
            (Side::Enraged, _) => RAGE * self.night.party().boldness().min(2.0),
            (Side::Wild, Mood::Staring(left)) => RAGE / 3.0 / (1.0 + left.left()),
            (Side::Wild, Mood::Hunting(_)) => RAGE / 3.0,
            _ => 0.0,
        }
    }
}

fn is_partying(creature: &Creature) -> bool {
    !creature.side.is_hostile()
}
