//! How loudly a seat is warned of a blow.

use coven_rules::{Target, Threat, Witch};

use super::config::fight::SalienceKnobs;

/// Only what can hit her is loud, so that a brawl does not bury it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Salience {
    /// It is meant for her; or it is hostile, and is to pass close by her or by where she is going.
    Loud,
    /// It is hostile, but somebody else's trouble.
    Faint,
    /// It is her own side's.
    Friendly,
}

impl Salience {
    pub(super) fn of(threat: &Threat, witch: &Witch, knobs: &SalienceKnobs) -> Self {
        let is_for_her = threat.target == Some(Target::Witch(witch.id));
        let ahead = witch.body.place + witch.body.velocity * knobs.loud_ahead;
        let is_near = |place| threat.ground.clearance(place) < knobs.loud_within;
        if is_for_her {
            Self::Loud
        } else if !threat.by.side.is_hostile() {
            Self::Friendly
        } else if is_near(witch.body.place) || is_near(ahead) {
            Self::Loud
        } else {
            Self::Faint
        }
    }
}

#[cfg(test)]
mod tests {
    use coven_rules::{Approach, Attacker, Side, Telegraph};
    use glam::Vec2;

    use super::*;
    use crate::picture::testing::{self, CONFIG};

    #[test]
    fn only_what_can_hit_this_witch_is_loud() {
        let night = testing::night_for_two();
        let ([her, friend], animal) = (night.witches().as_array().unwrap(), &night.creatures()[0]);
        let blow = |side, target: &Witch, metres_off: f32| {
            let place = her.body.place + Vec2::X * metres_off;
            Threat {
                by: Attacker {
                    id: animal.id,
                    species: animal.species,
                    side,
                },
                target: Some(Target::Witch(target.id)),
                ground: Telegraph {
                    from: place,
                    to: place,
                    radius: 1.0,
                    readiness: 0.5,
                },
                bearer: animal.body,
                radius: 1.0,
                approach: Approach::WindingUp(0.5),
                is_a_legends: false,
            }
        };
        let elsewhere = blow(Side::Wild, friend, 20.0);
        for (threat, expected) in [
            (blow(Side::Wild, her, 20.0), Salience::Loud),
            (blow(Side::Wild, friend, 3.0), Salience::Loud),
            (elsewhere, Salience::Faint),
            (
                Threat {
                    is_a_legends: true,
                    ..elsewhere
                },
                Salience::Faint,
            ),
            (
                Threat {
                    approach: Approach::Shot,
                    ..blow(Side::Wild, friend, 3.0)
                },
                Salience::Loud,
            ),
            (
                Threat {
                    target: None,
                    ..blow(Side::Happy, her, 0.0)
                },
                Salience::Friendly,
            ),
        ] {
            assert_eq!(
                Salience::of(&threat, her, &CONFIG.fight.salience),
                expected,
                "{threat:?}"
            );
        }
    }
}
