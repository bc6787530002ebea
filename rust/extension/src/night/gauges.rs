//! What the debug overlay and the arena read from a night.

use coven_rules::{Creature, Side};
use godot::prelude::*;

use super::Night;

const SIDES: [&str; 5] = ["following", "posted", "happy", "wild", "enraged"];

#[godot_api(secondary)]
impl Night {
    /// How many steps have been played.
    #[func]
    fn steps_played(&self) -> i64 {
        self.rules().clock().steps() as i64
    }

    /// How much there is of each thing, by name.
    #[func]
    fn counts(&self) -> VarDictionary {
        let (rules, witch) = (self.rules(), self.witch());
        let speakers = rules.party().speakers().iter();
        let speakers = speakers.filter(|speaker| speaker.is_playing()).count();
        let counts = [
            ("wave", rules.party().wave() as usize),
            ("creatures", rules.creatures().len()),
            ("stirring", rules.stirring_creatures().len()),
            ("letters", rules.letters().len()),
            ("missiles", rules.missiles().len()),
            ("speakers", speakers),
            ("soundsystems", rules.party().playing().count() - speakers),
            ("hits", witch.hits.into()),
            ("knockouts", witch.knockouts as usize),
        ];
        let mut named = VarDictionary::new();
        for (name, count) in counts {
            named.set(name, count as i64);
        }
        named
    }

    /// For each side by name: in x how many can fight, and in y their fighting value when unhurt.
    #[func]
    fn strengths(&self) -> VarDictionary {
        let (rules, mut sides) = (self.rules(), [Vector2::ZERO; SIDES.len()]);
        for creature in rules.creatures().iter().filter(|it| it.is_fighter()) {
            let value = rules
                .config()
                .fighting_value(creature.species, creature.level);
            sides[side_of(creature)] += Vector2::new(1.0, value);
        }
        let mut named = VarDictionary::new();
        for (name, strength) in SIDES.into_iter().zip(sides) {
            named.set(name, strength);
        }
        named
    }
}

/// Its place in [`SIDES`].
fn side_of(creature: &Creature) -> usize {
    match creature.side {
        Side::Leashed(leash) => leash.post.is_some().into(),
        Side::Happy => 2,
        Side::Wild => 3,
        Side::Enraged => 4,
    }
}
