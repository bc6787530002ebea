//! The `NightChoices` class: what a player chooses for a night.

use coven_rules::{Difficulty, Spell};
use godot::prelude::*;

use crate::convert::strings;

/// A spell, a difficulty and a heat, each by its id. None is ever changed.
#[derive(GodotClass)]
#[class(no_init)]
pub struct NightChoices {
    pub chosen: coven_profile::Choices,
}

#[godot_api]
impl NightChoices {
    /// Those of a new player, and of the daily night.
    #[func]
    fn usual() -> Gd<Self> {
        Self::of(Default::default())
    }

    #[func]
    fn all_spells() -> PackedStringArray {
        strings(Spell::ALL.iter().map(|it| it.id()))
    }

    #[func]
    fn all_difficulties() -> PackedStringArray {
        strings(Difficulty::ALL.iter().map(|it| it.id()))
    }

    #[func]
    fn spell(&self) -> GString {
        self.chosen.spell.id().into()
    }

    #[func]
    fn difficulty(&self) -> GString {
        self.chosen.difficulty.id().into()
    }

    #[func]
    fn heat(&self) -> u8 {
        self.chosen.heat.into()
    }

    /// What the game lacks becomes the usual.
    #[func]
    fn made_of(spell: String, difficulty: String, heat: u8) -> Gd<Self> {
        Self::of(coven_profile::Choices {
            spell: spell.parse().unwrap_or_default(),
            difficulty: difficulty.parse().unwrap_or_default(),
            heat: heat.try_into().unwrap_or_default(),
        })
    }

    pub fn of(chosen: coven_profile::Choices) -> Gd<Self> {
        Gd::from_object(Self { chosen })
    }
}
