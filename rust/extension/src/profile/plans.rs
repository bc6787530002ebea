//! What the party scroll offers and remembers, and the daily night.

use coven_profile::{Choices, Daily, Watch};
use coven_rules::{Difficulty, Heat, Spell};
use godot::prelude::*;

use super::{Profile, today};
use crate::convert::strings;
use crate::switches::Switches;

#[godot_api(secondary)]
impl Profile {
    /// The ids of every `spell` and `difficulty`, and the `name` and `text` of each `heat` from 1.
    #[func]
    fn offers(&self) -> VarDictionary {
        let heats = self.content.rules.difficulty.heats.iter();
        let heats =
            heats.map(|heat| vdict! { "name" => heat.name.as_str(), "text" => heat.text.as_str() });
        vdict! {
            "spell" => &strings(Spell::ALL.iter().map(|spell| spell.id())),
            "difficulty" => &strings(Difficulty::ALL.iter().map(|preset| preset.id())),
            "heat" => &heats.collect::<Array<VarDictionary>>(),
        }
    }

    /// The `spell`, `difficulty` and `heat` that the switches name, or else her last, as text.
    #[func]
    fn choices(&self, switches: Gd<Switches>) -> VarDictionary {
        describe_choices(
            switches
                .bind()
                .registry
                .choices_over(self.profile.choices()),
        )
    }

    /// Remembers those of the `choices` that she has unlocked.
    #[func]
    fn choose(&mut self, choices: VarDictionary) {
        self.profile
            .choose(choices_from(&choices), &self.content.profile);
    }

    /// Today's `date` and `seed`, her `streak`, and her furthest `wave`, which is -1 until she plays.
    #[func]
    fn daily(&self) -> VarDictionary {
        let (daily, today) = (self.profile.daily(), today());
        vdict! {
            "date" => today.to_string(),
            "seed" => Daily::seed(today).to_string(),
            "streak" => daily.streak().length(today),
            "wave" => daily.wave_on(today).map_or(-1, i64::from),
        }
    }

    /// The date whose daily night the latest night was; empty if it was none.
    #[func]
    fn date_of_night(&self) -> String {
        let day = self.watch.as_ref().and_then(Watch::day);
        day.map(|day| day.to_string()).unwrap_or_default()
    }
}

pub fn describe_choices(choices: Choices) -> VarDictionary {
    vdict! {
        "spell" => choices.spell.id(),
        "difficulty" => choices.difficulty.id(),
        "heat" => u8::from(choices.heat).to_string(),
    }
}

/// Whatever is left out is the default.
pub fn choices_from(choices: &VarDictionary) -> Choices {
    let text = |key: &str| choices.get_or_nil(key).to_string();
    Choices {
        spell: text("spell").parse().unwrap_or_default(),
        difficulty: text("difficulty").parse().unwrap_or_default(),
        heat: text("heat").parse::<Heat>().unwrap_or_default(),
    }
}
