//! The profile as it is stored. It names all content by id.

use std::collections::{BTreeMap, BTreeSet};

use coven_art::Outfit;
use coven_core::{Day, Seed, Streak};
use coven_rules::Night;
use coven_rules::WitchId;
use coven_storage::{Stored, Upgrade};
use serde::{Deserialize, Serialize};

use crate::choices::StoredChoices;
use crate::fit::Hidden;
use crate::{Choices, Measure};

/// The name of the profile's file.
pub const FILE: &str = "profile.coven";

/// All that the game remembers of a player, apart from settings and nights.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// What she wears, with anything that is hidden. [`worn`](Self::worn) gives what shows.
    pub outfit: Outfit,
    pub(crate) choices: StoredChoices,
    /// Whether the tutorial has been finished or skipped.
    pub is_tutorial_done: bool,
    /// The lessons of an unfinished tutorial that she has learnt, in this night or an earlier one.
    pub lessons_learnt: Vec<String>,
    /// By the id of their [`Measure`].
    pub(crate) records: BTreeMap<String, u32>,
    /// The same, for those that were set before the night had gifts, drops and headliners.
    pub(crate) earlier_records: BTreeMap<String, u32>,
    /// The same, for those that were set with a coven.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) coven_records: BTreeMap<String, u32>,
    pub(crate) bestiary: Bestiary,
    pub(crate) daily: Daily,
    pub(crate) milestones: BTreeSet<String>,
    pub(crate) prizes: BTreeSet<String>,
    #[serde(skip)]
    pub(crate) hidden: Hidden,
}

impl Stored for Profile {
    const KIND: &'static str = "profile";
    /// Version 2 only adds, but an older build would drop the additions as it wrote the file back.
    const UPGRADES: &'static [Upgrade] = &[|_| {}, crate::upgrade::from_2];
}

/// What she has met.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Bestiary {
    /// Each species, with how many of it she has won over.
    pub species: BTreeMap<String, u32>,
    /// Each legend, by its species.
    pub legends: BTreeSet<String>,
    /// Each kind of area.
    pub areas: BTreeSet<String>,
    /// Each duet that she has formed.
    pub duets: BTreeSet<String>,
}

/// How the daily nights have gone. Each has the day's seed and the default choices.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Daily {
    pub(crate) streak: Streak,
    /// The latest day played, and its furthest wave.
    pub(crate) latest: Option<(Day, u32)>,
}

impl Daily {
    /// The seed of that day's night.
    pub fn seed(day: Day) -> Seed {
        day.seed("night")
    }

    /// The day whose night this is, if today's or, since a night may pass midnight, yesterday's.
    pub fn day_of(night: &Night, today: Day) -> Option<Day> {
        let is_usual = night.witches().len() == 1
            && Choices::of(night.setup(), WitchId::FIRST) == Choices::default();
        let mut days = [today, Day(today.0.saturating_sub(1))].into_iter();
        days.find(|&day| is_usual && Self::seed(day) == night.island().seed())
    }

    /// The days played in a row.
    pub fn streak(&self) -> &Streak {
        &self.streak
    }

    /// The furthest wave of that day's night, if it is the latest played.
    pub fn wave_on(&self, day: Day) -> Option<u32> {
        self.latest
            .and_then(|(latest, wave)| (latest == day).then_some(wave))
    }

    /// Notes that the night of `day` has reached `wave`. It gives way to a later day's night,
    /// unless that day has yet to come: the clock was wrong then, or is now.
    pub(crate) fn reach(&mut self, day: Day, wave: u32, today: Day) {
        let stands = self.latest.filter(|&(latest, _)| latest <= today.max(day));
        self.latest = stands.max(Some((day, wave)));
    }
}

impl Profile {
    /// How one count stands.
    pub fn measure(&self, measure: Measure) -> u32 {
        match measure {
            Measure::SpeciesMet => (self.bestiary.species.len() - self.hidden.species) as u32,
            Measure::LegendsMet => (self.bestiary.legends.len() - self.hidden.legends) as u32,
            Measure::AreasMet => (self.bestiary.areas.len() - self.hidden.areas) as u32,
            Measure::DuetsMet => (self.bestiary.duets.len() - self.hidden.duets) as u32,
            Measure::BestStreak => self.daily.streak.best(),
            _ => self.records.get(&measure.id()).copied().unwrap_or_default(),
        }
    }

    /// A record from the earlier night, which the present one cannot be compared with.
    pub fn earlier_record(&self, measure: Measure) -> Option<u32> {
        self.earlier_records.get(&measure.id()).copied()
    }

    /// A record that she has set with a coven. It is 0 for a total, which every night adds to.
    pub fn coven_record(&self, measure: Measure) -> u32 {
        let record = self.coven_records.get(&measure.id());
        record.copied().unwrap_or_default()
    }

    /// What she has met, with anything that is hidden.
    pub fn bestiary(&self) -> &Bestiary {
        &self.bestiary
    }

    /// How the daily nights have gone.
    pub fn daily(&self) -> &Daily {
        &self.daily
    }

    pub(crate) fn count(&mut self, measure: Measure) {
        self.raise(measure, self.measure(measure).saturating_add(1));
    }

    pub(crate) fn raise(&mut self, measure: Measure, to: u32) {
        if to > self.measure(measure) {
            self.records.insert(measure.id(), to);
        }
    }

    pub(crate) fn raise_with_coven(&mut self, measure: Measure, to: u32) {
        if to > self.coven_record(measure) {
            self.coven_records.insert(measure.id(), to);
        }
    }
}
