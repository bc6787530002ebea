//! `config/bots.json`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

/// How the bots play. Metres, seconds and degrees.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct BotsConfig {
    /// The habits of a practised player, which the turtle and the rover share.
    pub skilled: Skill,
    /// The habits of a beginner.
    pub novice: Skill,
    /// What a bot that chooses its gifts thinks of them.
    pub tastes: Tastes,
}

/// One bot's habits.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Skill {
    /// How far it sees to each side from the ground, as a player's screen does. Aloft it sees twice as far.
    #[schemars(range(min = 10, max = 60))]
    pub sight: f32,
    /// The time between its decisions.
    #[schemars(range(min = 0.02, max = 5))]
    pub thinking: f32,
    /// The share of the time that it is watching for blows.
    #[schemars(range(min = 0, max = 1))]
    pub attention: f32,
    /// It blinks this long before a blow.
    #[schemars(range(min = 0, max = 1))]
    pub blink_lead: f32,
    /// A warning must have shown for this long before it reacts.
    #[schemars(range(min = 0, max = 2))]
    pub reaction: f32,
    /// The most that its blinks are early or late, and its second press on a drop.
    #[schemars(inner(range(min = 0, max = 1)))]
    pub timing_error: [f32; 2],
    /// The most that its aim is off.
    #[schemars(range(min = 0, max = 90))]
    pub aim_error: f32,
    /// How far it keeps from the animal that it is courting.
    #[schemars(range(min = 3, max = 33))]
    pub courting_distance: f32,
    /// It rises for a journey longer than this.
    #[schemars(range(min = 20, max = 400))]
    pub fly_beyond: f32,
    /// With this many hits left it stays aloft to recover.
    #[schemars(range(min = 0, max = 12))]
    pub retreat_at: u8,
    /// It passes over an area whose wave is nearer than this.
    #[schemars(range(min = 0, max = 60))]
    pub too_late: f32,
    /// How long it spends on an area's berries.
    #[schemars(range(min = 0, max = 40))]
    pub feeding: f32,
    /// How far it goes to a siege or to rubble, where there is no gate.
    #[schemars(range(min = 0, max = 3000))]
    pub relieves_within: f32,
    /// How far it goes for a quest or a relic.
    #[schemars(range(min = 0, max = 3000))]
    pub quests_within: f32,
    /// The residents that it leaves at a soundsystem, if it plans its posts.
    #[schemars(range(min = 0, max = 12))]
    pub lodges: usize,
    /// The share of runes that it takes, if it does not choose its gifts.
    #[schemars(range(min = 0, max = 1))]
    pub whim: f32,
    /// It calls a drop on this many closed hearts.
    #[schemars(range(min = 1, max = 20))]
    pub drops_on: usize,
    /// When it picks whom to throw at, a headliner counts as this much nearer: while closed, and while open.
    #[schemars(inner(range(min = -100, max = 100)))]
    pub starstruck: [f32; 2],
    /// The skills that it has. Each can be taken away, to measure what it is worth.
    pub habits: Habits,
}

/// Skills, one for each mechanism of the night.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Habits {
    /// Without it, it takes or leaves each rune at random.
    pub chooses_gifts: bool,
    /// Without it, it ignores who is coming.
    pub picks_counters: bool,
    /// Without it, it never presses the spell button.
    pub calls_drops: bool,
    /// Without it, it calls drops but never presses again.
    pub times_drops: bool,
    /// Without it, it posts only when a full stack makes it, wherever it is.
    pub plans_posts: bool,
    /// Without it, it never leaves an animal at a soundsystem.
    pub posts: bool,
}

/// What each thing in a stack is worth to a bot, in points.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tastes {
    /// Each gift, by its id in `buffs.json`. One that is not listed is worth 1.
    pub gifts: BTreeMap<String, Worth>,
    /// All the letters that an open heart can take in a beat.
    #[schemars(range(min = 0, max = 100))]
    pub volley: f32,
    /// For each gift that sends more letters, the percentage that it gives of what is still wanting.
    pub volleys: BTreeMap<String, Worth>,
    /// Each duet, by its id in `duets.json`. One that is not listed is worth 1.
    pub duets: BTreeMap<String, Worth>,
    /// The first animal that counters those who are coming, by the night's end.
    #[schemars(range(min = 0, max = 100))]
    pub counter: f32,
    /// What each further one is worth, against the last.
    #[schemars(range(min = 0, max = 1))]
    pub more_counters: f32,
    /// The animal of the headliner's dream.
    #[schemars(range(min = 0, max = 100))]
    pub dream: f32,
    /// What it costs to give up an animal that it has.
    #[schemars(range(min = 0, max = 100))]
    pub swap: f32,
    /// What each second of the way costs, when it thinks of going back for an animal.
    #[schemars(range(min = 0, max = 100))]
    pub second: f32,
}

/// A number of points.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct Worth(#[schemars(range(min = 0, max = 100))] pub f32);
