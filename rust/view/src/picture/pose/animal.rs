//! An animal's stance, and what it feels.

use coven_art::{Action, Face, Gear, Stance};
use coven_core::Seed;
use coven_rules::{Activity, Creature, Level, Mood, Party, Side};

use crate::picture::config::animals::{SignKnobs, StanceKnobs};
use crate::picture::timing::{BEATS_PER_BAR, Timing};

/// What a stance is made from, besides the creature itself.
#[derive(Clone, Copy, Default)]
pub struct Bearing {
    /// Metres so far, which place its feet.
    pub walked: f32,
    /// How far through a flinch it is, if it has just been hit.
    pub flinch: Option<f32>,
    pub is_angry: bool,
    pub has_a_hat: bool,
    pub has_music: bool,
}

pub fn stance(creature: &Creature, bearing: Bearing, time: &Timing, knobs: &StanceKnobs) -> Stance {
    let own = Seed(creature.id.number().into()).numbered(0);
    let (action, phase) = action(creature, bearing, own.unit(), time, knobs);
    let (velocity, is_partying) = (creature.body.velocity, !creature.side.is_hostile());
    Stance {
        level: coven_art::Level::ALL[creature.level as usize],
        action,
        phase,
        heading: if action == Action::Walk {
            velocity
        } else {
            creature.facing
        },
        walked: bearing.walked,
        speed: velocity.length(),
        face: match creature.activity {
            Activity::Dazed(_)
            | Activity::Fleeing(_)
            | Activity::Resting(_)
            | Activity::Stunned(_)
            | Activity::Winded(_) => Face::Dazed,
            Activity::Dancing(_) => Face::Happy,
            _ if is_partying => Face::Happy,
            _ if bearing.is_angry => Face::Angry,
            _ => Face::Neutral,
        },
        gear: is_partying.then_some(Gear {
            hat: bearing.has_a_hat,
            shades: own.0.is_multiple_of(3),
            shoes: own.0.is_multiple_of(4),
        }),
    }
}

fn action(
    creature: &Creature,
    bearing: Bearing,
    offset: f32,
    time: &Timing,
    knobs: &StanceKnobs,
) -> (Action, f32) {
    let looping = |per_second: f32| (time.world * per_second + offset).fract();
    let dances = bearing.has_music && !creature.side.is_hostile();
    match (creature.activity, bearing.flinch) {
        (Activity::WindingUp { left, seconds, .. }, _) => {
            (Action::WindUp, 1.0 - left.left() / seconds)
        }
        (Activity::Striking { left, seconds } | Activity::Leaping { left, seconds, .. }, _) => {
            (Action::Strike, 1.0 - left.left() / seconds)
        }
        (Activity::Dazed(_) | Activity::Sleeping | Activity::Napping(_), _) => {
            (Action::Sleep, looping(knobs.sleeping))
        }
        (Activity::Dancing(_) | Activity::DancingOff(_), _) => (Action::Dance, time.dance_phase()),
        (_, Some(flinch)) if creature.level != Level::Legend => (Action::Hurt, flinch),
        (
            Activity::Lurking(_) | Activity::Blocking(_) | Activity::Waking(_) | Activity::Braking,
            _,
        ) => (Action::WindUp, knobs.crouch),
        (Activity::Eating(_), _) => (Action::WindUp, looping(knobs.eating)),
        _ if creature.body.velocity.length() > knobs.walks_above => {
            (Action::Walk, looping(knobs.walking))
        }
        (Activity::Pausing(_), _) if dances => (Action::Dance, time.dance_phase()),
        (Activity::Fighting, _) => (Action::Idle, looping(knobs.idling)),
        _ if dances && creature.post().is_some() => (Action::Dance, time.dance_phase()),
        _ => (Action::Idle, looping(knobs.idling)),
    }
}

/// The sign over an animal's head.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Emote {
    Dizzy,
    Question,
    Cry,
    Sleep,
    Alert,
    Anger,
    Heart,
    Music,
}

impl Emote {
    /// What its plight makes it feel, which comes before any other sign.
    pub fn of_plight(creature: &Creature, party: &Party, is_angry: bool) -> Option<Self> {
        let is_staring = matches!(party.mood(creature.home), Mood::Staring(_));
        match creature.activity {
            Activity::Dazed(_)
            | Activity::Resting(_)
            | Activity::Stunned(_)
            | Activity::Winded(_) => Some(Self::Dizzy),
            Activity::Dancing(_) => Some(Self::Music),
            Activity::Waking(_) => Some(Self::Question),
            Activity::Fleeing(_) => Some(Self::Cry),
            Activity::Sleeping | Activity::Napping(_) => Some(Self::Sleep),
            _ => (is_staring && is_angry).then_some(Self::Alert),
        }
    }

    /// For a player who cannot tell the sides by colour.
    pub fn of_side(creature: &Creature) -> Option<Self> {
        match creature.side {
            _ if creature.level == Level::Legend => None,
            Side::Enraged => Some(Self::Anger),
            Side::Happy | Side::Leashed(_) => Some(Self::Heart),
            Side::Wild => None,
        }
    }

    /// Dancers take turns to sing along.
    pub fn of_song(
        creature: &Creature,
        party: &Party,
        time: &Timing,
        signs: &SignKnobs,
    ) -> Option<Self> {
        let turn = Seed(creature.id.number().into()).numbered((time.beat / BEATS_PER_BAR) as u64);
        let is_dancing = matches!(
            (creature.activity, creature.side),
            (Activity::Pausing(_), Side::Happy)
        );
        (is_dancing && turn.0.is_multiple_of(signs.singers.into()) && !party.is_over())
            .then_some(Self::Music)
    }

    /// In the sprite set `marks`.
    pub fn clip(self) -> &'static str {
        match self {
            Self::Dizzy => "emote/dizzy",
            Self::Question => "emote/question",
            Self::Cry => "emote/cry",
            Self::Sleep => "emote/sleep",
            Self::Alert => "emote/alert",
            Self::Anger => "emote/anger",
            Self::Heart => "heart",
            Self::Music => "emote/music",
        }
    }
}

#[cfg(test)]
mod tests {
    use coven_rules::Timer;
    use glam::Vec2;

    use super::*;
    use crate::picture::testing::{self, CONFIG, an_adult};

    #[test]
    fn a_flinch_never_hides_a_wind_up_and_a_dance_needs_music() {
        let night = testing::night_for_two();
        let action = |activity, bearing| {
            let creature = an_adult(&night, Side::Happy, activity);
            stance(
                &creature,
                bearing,
                &Timing::default(),
                &CONFIG.animals.stance,
            )
            .action
        };
        let (left, quiet) = (Timer::default(), Bearing::default());
        let (hit, partying) = (
            Bearing {
                flinch: Some(0.5),
                ..quiet
            },
            Bearing {
                has_music: true,
                ..quiet
            },
        );
        assert_eq!(
            action(
                Activity::WindingUp {
                    left,
                    seconds: 1.0,
                    aim: Vec2::X
                },
                hit
            ),
            Action::WindUp
        );
        assert_eq!(action(Activity::Pausing(left), hit), Action::Hurt);
        assert_eq!(action(Activity::Pausing(left), partying), Action::Dance);
        assert_eq!(action(Activity::Pausing(left), quiet), Action::Idle);
    }

    #[test]
    fn an_emote_tells_its_plight_or_its_side() {
        let night = testing::night_for_two();
        let plight = |activity| {
            Emote::of_plight(
                &an_adult(&night, Side::Wild, activity),
                night.party(),
                false,
            )
        };
        assert_eq!(
            plight(Activity::Dazed(Timer::default())),
            Some(Emote::Dizzy)
        );
        assert_eq!(plight(Activity::Fighting), None);
        let side = |side| Emote::of_side(&an_adult(&night, side, Activity::Fighting));
        assert_eq!(
            [Side::Enraged, Side::Happy, Side::Wild].map(side),
            [Some(Emote::Anger), Some(Emote::Heart), None]
        );
    }
}
