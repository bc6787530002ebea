//! `config/profile.json`.

use std::collections::BTreeMap;

use coven_art::Wardrobe;
use coven_core::config::{Overrides, Problem, Problems};
use coven_rules::{Heat, Spell};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const FILE: &str = "profile";

coven_core::config_files! {
    /// What there is to earn between nights.
    #[derive(Clone, Debug)]
    pub struct ProfileConfig {
        pub(crate) knobs: Knobs = "profile",
    }
}

/// What there is to earn. An item is `spell/ID`, `heat/N`, or a wardrobe's `SLOT/OPTION`. One that
/// is named here is locked until it is earned, and all others are free.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Knobs {
    /// On the ground, she meets the animals within this many metres.
    #[schemars(range(min = 1, max = 200))]
    pub meets_within: f32,
    /// A coven's dawn counts for her if she was at this share of its waves.
    #[schemars(range(min = 0, max = 1))]
    pub dawn_attendance: f32,
    /// The milestones, in the order shown.
    #[schemars(length(max = 200))]
    pub milestones: Vec<Milestone>,
    /// The items that the shelf's games award, each with how it is won.
    #[schemars(extend("prose" = true))]
    pub prizes: BTreeMap<String, String>,
}

/// Something to work toward.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Milestone {
    /// Its name in profiles.
    pub id: String,
    /// What the player calls it.
    #[schemars(extend("prose" = true))]
    pub name: String,
    /// What to do, in a line.
    #[schemars(extend("prose" = true))]
    pub text: String,
    /// What is counted.
    pub measure: Measure,
    /// The count that reaches it.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub target: u32,
    /// The items that it unlocks.
    pub unlocks: Vec<String>,
}

/// Something that a profile counts.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// Nights begun.
    Nights,
    /// Dawns seen in ranked nights.
    Dawns,
    /// The furthest wave of a ranked night.
    BestWave,
    /// The seconds of the longest ranked night.
    LongestNight,
    /// One more than the highest heat at which a ranked night has seen dawn.
    HottestDawn,
    /// The most animals in her stack at once.
    TallestStack,
    /// Animals won over.
    WonOver,
    /// The enraged among them.
    EnragedWon,
    /// Closed hearts that she or her animals have opened.
    HeartsOpened,
    /// The most different gifts that she has held in one night.
    MostGifts,
    /// Duets in the bestiary.
    DuetsMet,
    /// Drops that have landed.
    Drops,
    /// Those on which she pressed again in time.
    DropsTimed,
    /// Fallen soundsystems and speakers that her drop has set playing again.
    Relit,
    /// The most soundsystems that have had a resident at once.
    MostGates,
    /// Journeys through a gate.
    GatesTaken,
    /// Waves that she has called early.
    WavesCalled,
    /// Headliners won.
    Headliners,
    /// The most that she has won in one ranked night.
    MostHeadliners,
    /// Animals grown by a level.
    Evolved,
    /// Areas that joined the party before their wave.
    AreasCleared,
    /// Legends brought the animal of their dream.
    Quests,
    /// Times that she has lain back on the beach.
    Stargazed,
    /// Species in the bestiary.
    SpeciesMet,
    /// Legends in the bestiary.
    LegendsMet,
    /// Areas in the bestiary.
    AreasMet,
    /// The longest streak of daily nights.
    BestStreak,
}

impl Measure {
    /// Its name in config and in profiles.
    pub(crate) fn id(self) -> String {
        let id = serde_json::json!(self);
        id.as_str().unwrap_or_default().to_owned()
    }

    pub(crate) fn is_id(id: &str) -> bool {
        serde_json::from_value::<Self>(id.into()).is_ok()
    }
}

impl ProfileConfig {
    /// Reads the shipped file with `overrides` laid over it. Its items must be in `wardrobe`.
    pub fn load(overrides: &Overrides, wardrobe: &Wardrobe) -> Result<Self, Problems> {
        let config = Self::read_files(overrides)?;
        config.check(&items(wardrobe)).or(config)
    }

    fn check(&self, items: &[String]) -> Problems {
        let mut problems = Problems::default();
        let unknown = |key: &str, item: &String| {
            (!items.contains(item)).then(|| Problem::unknown(FILE, key, "item", item, items))
        };
        let milestones = &self.knobs.milestones;
        let prizes = self.knobs.prizes.keys();
        let mut found: Vec<_> = prizes.filter_map(|item| unknown("prizes", item)).collect();
        for (index, milestone) in milestones.iter().enumerate() {
            let key = format!("milestones.{index}.unlocks");
            found.extend(
                milestone
                    .unlocks
                    .iter()
                    .filter_map(|item| unknown(&key, item)),
            );
            if milestones[..index]
                .iter()
                .any(|other| other.id == milestone.id)
            {
                let complaint = format!("expected a new id, found \"{}\" again", milestone.id);
                found.push(Problem::new(
                    FILE,
                    &format!("milestones.{index}.id"),
                    complaint,
                ));
            }
        }
        found.into_iter().for_each(|problem| problems.push(problem));
        problems
    }
}

/// Everything that could be locked.
pub(crate) fn items(wardrobe: &Wardrobe) -> Vec<String> {
    let spells = Spell::ALL.iter().map(|spell| format!("spell/{spell}"));
    let heats = (1..=Heat::MOST).map(|heat| format!("heat/{heat}"));
    let clothes = wardrobe
        .slots
        .iter()
        .flat_map(|(slot, options)| options.iter().map(move |option| format!("{slot}/{option}")));
    spells.chain(heats).chain(clothes).collect()
}
