//! The three sides, as a player is to tell them apart.

use coven_rules::{Activity, Creature, Level, Mood, Party, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Camp {
    /// It may attack, or is staring and soon will.
    Hostile,
    /// It is leashed, or is a legend that she has won.
    Hers,
    Harmless,
}

impl Camp {
    pub fn of(creature: &Creature, party: &Party) -> Self {
        let is_asleep = matches!(creature.activity, Activity::Sleeping | Activity::Napping(_));
        let is_able = creature.level != Level::Baby
            && creature.is_standing()
            && !is_asleep
            && !party.is_over();
        let is_roused = || party.mood(creature.home) != Mood::Calm || creature.is_hunting_a_witch();
        match creature.side {
            Side::Leashed(_) => Self::Hers,
            Side::Happy if creature.level == Level::Legend => Self::Hers,
            Side::Enraged if is_able => Self::Hostile,
            Side::Wild if is_able && is_roused() => Self::Hostile,
            Side::Wild | Side::Enraged | Side::Happy => Self::Harmless,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::testing;

    #[test]
    fn only_what_is_a_threat_now_is_hostile() {
        let night = testing::night_for_two();
        for (side, activity, expected) in [
            (Side::Enraged, Activity::Fighting, Camp::Hostile),
            (
                Side::Enraged,
                Activity::Dancing(Default::default()),
                Camp::Hostile,
            ),
            (Side::Enraged, Activity::Sleeping, Camp::Harmless),
            (
                Side::Enraged,
                Activity::Dazed(Default::default()),
                Camp::Harmless,
            ),
            (Side::Wild, Activity::Fighting, Camp::Harmless),
            (Side::Happy, Activity::Fighting, Camp::Harmless),
        ] {
            let creature = testing::an_adult(&night, side, activity);
            assert_eq!(
                Camp::of(&creature, night.party()),
                expected,
                "{side:?}, {activity:?}"
            );
        }
    }
}
