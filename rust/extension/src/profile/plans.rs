//! What the party scroll offers and remembers, and the daily night.

use coven_profile::{Daily, NightTracker};
use godot::prelude::*;

use super::Profile;
use crate::choices::NightChoices;
use crate::record::record;
use crate::storage::today;
use crate::switches::Switches;

record! {
    /// One heat, in English.
    pub struct HeatOffer {
        name: GString,
        text: GString,
    }

    /// Today's night, which is the same for everyone.
    pub struct DailyNight {
        date: GString,
        seed: GString,
        streak: u32,
        is_played: bool,
        /// Her furthest in it.
        wave: u32,
    }
}

#[godot_api(secondary)]
impl Profile {
    /// From heat 1 up.
    #[func]
    fn heats(&self) -> Array<Gd<HeatOffer>> {
        let heats = self.content.rules.difficulty.heats.iter();
        let offers = heats.map(|heat| HeatOffer {
            name: (&heat.name).into(),
            text: (&heat.text).into(),
        });
        offers.map(Gd::from_object).collect()
    }

    /// Those that the switches name, or else her last.
    #[func]
    fn choices(&self, switches: Gd<Switches>) -> Gd<NightChoices> {
        NightChoices::of(
            switches
                .bind()
                .registry
                .choices_over(self.profile.choices()),
        )
    }

    /// Remembers those of the `choices` that she has unlocked.
    #[func]
    fn choose(&mut self, choices: Gd<NightChoices>) {
        self.profile
            .choose(choices.bind().chosen, &self.content.profile);
    }

    #[func]
    fn daily(&self) -> Gd<DailyNight> {
        let (daily, today) = (self.profile.daily(), today());
        Gd::from_object(DailyNight {
            date: (&today.to_string()).into(),
            seed: (&Daily::seed(today).to_string()).into(),
            streak: daily.streak().length(today),
            is_played: daily.wave_on(today).is_some(),
            wave: daily.wave_on(today).unwrap_or_default(),
        })
    }

    /// The date whose daily night the latest night was; empty if it was none.
    #[func]
    fn date_of_night(&self) -> String {
        let day = self.tracker.as_ref().and_then(NightTracker::day);
        day.map(|day| day.to_string()).unwrap_or_default()
    }
}
