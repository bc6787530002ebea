//! What she chooses on the party scroll, and how that is remembered.

use coven_rules::{Difficulty, Heat, Setup, Spell, WitchId};
use serde::{Deserialize, Serialize};

use crate::{Profile, ProfileConfig};

/// The part of a night's set-up that a player chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// Her spell.
    pub spell: Spell,
    /// The preset.
    pub difficulty: Difficulty,
    /// The heats on top of it.
    pub heat: Heat,
}

impl Choices {
    /// What one witch's player chose.
    pub fn of(setup: &Setup, witch: WitchId) -> Self {
        Self {
            spell: setup.witches[witch.index()].spell,
            difficulty: setup.difficulty,
            heat: setup.heat,
        }
    }
}

/// The same by id, so that it can hold a choice that this build lacks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct StoredChoices {
    spell: String,
    difficulty: String,
    heat: u8,
}

impl Default for StoredChoices {
    fn default() -> Self {
        Self {
            spell: Spell::default().to_string(),
            difficulty: Difficulty::default().to_string(),
            heat: Heat::default().into(),
        }
    }
}

impl StoredChoices {
    /// Those that this build lacks, as items.
    pub(crate) fn unknown(&self) -> Vec<String> {
        let (spell, difficulty, heat) = (&self.spell, &self.difficulty, self.heat);
        let items = [
            (spell.parse::<Spell>().is_err(), format!("spell/{spell}")),
            (
                difficulty.parse::<Difficulty>().is_err(),
                format!("difficulty/{difficulty}"),
            ),
            (Heat::try_from(heat).is_err(), format!("heat/{heat}")),
        ];
        let unknown = items.into_iter().filter(|&(is_unknown, _)| is_unknown);
        unknown.map(|(_, item)| item).collect()
    }
}

impl Profile {
    /// What was last chosen on the party scroll. One that this build lacks shows as the default.
    pub fn choices(&self) -> Choices {
        Choices {
            spell: self.choices.spell.parse().unwrap_or_default(),
            difficulty: self.choices.difficulty.parse().unwrap_or_default(),
            heat: self.choices.heat.try_into().unwrap_or_default(),
        }
    }

    /// Remembers those of `choices` that she has unlocked. A link may lend her others for a night.
    pub fn choose(&mut self, choices: Choices, config: &ProfileConfig) {
        let (before, heat) = (self.choices(), u8::from(choices.heat));
        let is_hers = |item: String| self.lock_on(&item, config).is_none();
        let has_spell = is_hers(format!("spell/{}", choices.spell));
        let has_heat = is_hers(format!("heat/{heat}"));
        if has_spell && choices.spell != before.spell {
            self.choices.spell = choices.spell.to_string();
        }
        if has_heat && choices.heat != before.heat {
            self.choices.heat = heat;
        }
        if choices.difficulty != before.difficulty {
            self.choices.difficulty = choices.difficulty.to_string();
        }
    }
}
