//! `config/legends.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// The sleeping giants, their quests and the relics. Metres, seconds and degrees.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LegendsConfig {
    /// One area in this many has a legend.
    #[schemars(range(min = 1, max = 1000))]
    pub(crate) one_in: u32,
    /// Where it sleeps.
    pub(crate) circle: StoneCircle,
    /// How near she must be to see its dream.
    #[schemars(range(min = 1, max = 300))]
    pub dream_seen_within: f32,
    /// It dreams of a species at most this many areas further along the route.
    #[schemars(range(min = 1, max = 50))]
    pub(crate) dream_ahead: u32,
    /// The strength of a buff earned by a quest, where a relic's is 1.
    #[schemars(range(min = 1, max = 3))]
    pub(crate) quest_strength: f32,
    /// The time between its looks for kin.
    #[schemars(range(min = 0.1, max = 60))]
    pub(crate) kin_check: f32,
    /// How long it is restless before it wakes.
    #[schemars(range(min = 0.1, max = 600))]
    pub(crate) restless: f32,
    /// How long it sleeps after a defeat before it misses its kin again.
    #[schemars(range(min = 0, max = 600))]
    pub(crate) sulk: f32,
    /// How long a happy one takes to heal fully.
    #[schemars(range(min = 1, max = 1000))]
    pub(crate) healing: f32,
    /// How far from its body a leashed one lets her go.
    #[schemars(range(min = 1, max = 50))]
    pub(crate) tether: f32,
    /// Its long-range attack.
    pub(crate) attack: LegendAttack,
    /// The charge that some make instead.
    pub(crate) charge: LegendCharge,
    /// The bottles that make a legend happy.
    pub(crate) relics: Relics,
}

/// The ring of stones round a legend.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoneCircle {
    /// Its radius, less the legend's.
    #[schemars(range(min = 1, max = 20))]
    pub margin: f32,
    /// The least and greatest radius.
    #[schemars(inner(range(min = 4, max = 30)))]
    pub radius: [f32; 2],
    /// How near to and far from the runestone it lies.
    #[schemars(inner(range(min = 30, max = 100)))]
    pub from_stone: [f32; 2],
    /// The world's speed while she stands in a calm one.
    #[schemars(range(min = 0.01, max = 1))]
    pub time_scale: f32,
    /// How long the change takes.
    #[schemars(range(min = 0.02, max = 5))]
    pub ease: f32,
}

/// A legend's attack, on up to three targets at once.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LegendAttack {
    /// The time from one to the next.
    #[schemars(range(min = 1, max = 120))]
    pub every: f32,
    /// The warning that it gives.
    #[schemars(range(min = 0.1, max = 10))]
    pub wind_up: f32,
    /// How far it reaches.
    #[schemars(range(min = 10, max = 1000))]
    pub reach: f32,
    /// Its damage to an animal.
    #[schemars(range(min = 0, max = 1000))]
    pub damage: f32,
    /// Its damage to a soundsystem.
    #[schemars(range(min = 0, max = 10000))]
    pub bombardment: f32,
    /// A lob's time in the air.
    #[schemars(range(min = 0.1, max = 10))]
    pub lob_flight: f32,
    /// The size of its splash.
    #[schemars(range(min = 1, max = 30))]
    pub lob_radius: f32,
    /// A beam's width.
    #[schemars(range(min = 0.1, max = 20))]
    pub beam_width: f32,
    /// How long it lasts.
    #[schemars(range(min = 0.1, max = 10))]
    pub beam_seconds: f32,
}

/// A legend's charge.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LegendCharge {
    /// The warning that it gives.
    #[schemars(range(min = 0.1, max = 10))]
    pub wind_up: f32,
    /// How much of its lane the warning shows.
    #[schemars(range(min = 5, max = 200))]
    pub lane: f32,
    /// The lane's width.
    #[schemars(range(min = 1, max = 30))]
    pub width: f32,
    /// Its top speed.
    #[schemars(range(min = 1, max = 80))]
    pub speed: f32,
    /// How fast it gets there.
    #[schemars(range(min = 1, max = 100))]
    pub acceleration: f32,
    /// Degrees that it turns a second.
    #[schemars(range(min = 0, max = 360))]
    pub turning: f32,
    /// How far it throws what it hits.
    #[schemars(range(min = 0, max = 40))]
    pub knockback: f32,
    /// The distance in which it stops.
    #[schemars(range(min = 1, max = 200))]
    pub braking: f32,
    /// Its speed home again.
    #[schemars(range(min = 1, max = 30))]
    pub walk: f32,
}

/// Giant bottles, one near home and the rest far out.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Relics {
    /// How many there are.
    #[schemars(range(min = 0, max = 20))]
    pub count: u8,
    /// The least distance between them.
    #[schemars(range(min = 0, max = 400))]
    pub apart: f32,
    /// The least distance from home of all but the first.
    #[schemars(range(min = 0, max = 2000))]
    pub beyond: f32,
    /// How far south of its bottle a relic's sigil lies.
    #[schemars(range(min = 0, max = 20))]
    pub sigil_offset: f32,
    /// How near she must be to pick it up.
    #[schemars(range(min = 1, max = 20))]
    pub reach: f32,
}
