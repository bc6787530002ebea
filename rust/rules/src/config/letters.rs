//! `config/letters.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// Love letters and the affection that they win. Metres, seconds and degrees.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LettersConfig {
    /// The time between throws at 120 beats a minute. It is rounded to a beat, or a half or a double of one.
    #[schemars(range(min = 0.05, max = 5))]
    pub gap: f32,
    /// A letter's speed.
    #[schemars(range(min = 5, max = 100))]
    pub speed: f32,
    /// How far it flies.
    #[schemars(range(min = 5, max = 100))]
    pub range: f32,
    /// Its size, to what it hits.
    #[schemars(range(min = 0.1, max = 4))]
    pub(crate) radius: f32,
    /// How it bends toward a creature that can be won.
    pub(crate) homing: Homing,
    /// How long after a letter before affection drains.
    #[schemars(range(min = 0, max = 60))]
    pub(crate) affection_holds: f32,
    /// The share of full affection that then drains a second.
    #[schemars(range(min = 0, max = 1))]
    pub(crate) affection_drain: f32,
    /// What each letter after the first counts for, on one animal in one beat.
    #[schemars(range(min = 0, max = 1))]
    pub(crate) later: f32,
    /// The most that they all count for together.
    #[schemars(range(min = 1, max = 100))]
    pub(crate) most_in_a_beat: f32,
    /// The shapes of the tricks that buffs teach.
    pub(crate) tricks: Tricks,
}

/// How a letter bends.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Homing {
    /// Degrees a second.
    #[schemars(range(min = 0, max = 1000))]
    pub turning: f32,
    /// Toward a creature this near.
    #[schemars(range(min = 0, max = 40))]
    pub reach: f32,
    /// And within this angle of its course.
    #[schemars(range(min = 0, max = 180))]
    pub angle: f32,
}

/// The shapes of the tricks that buffs teach. The buffs say how many of each she has.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tricks {
    /// The time between fluttering letters.
    #[schemars(range(min = 0.02, max = 2))]
    pub flutter_delay: f32,
    /// The angle between the letters of a fan.
    #[schemars(range(min = 1, max = 45))]
    pub fan_angle: f32,
    /// One throw in this many adds a ring.
    #[schemars(range(min = 1, max = 100))]
    pub howl_every: u32,
    /// How long a full bundle takes to gather.
    #[schemars(range(min = 0.1, max = 10))]
    pub wind_up_seconds: f32,
    /// The angle that it covers.
    #[schemars(range(min = 1, max = 360))]
    pub wind_up_angle: f32,
    /// The time between echoes.
    #[schemars(range(min = 0.02, max = 5))]
    pub echo_delay: f32,
    /// How far a letter bounces.
    #[schemars(range(min = 1, max = 50))]
    pub bounce_reach: f32,
    /// The angle that the pieces of a split letter cover.
    #[schemars(range(min = 1, max = 360))]
    pub split_angle: f32,
    /// How far they fly.
    #[schemars(range(min = 1, max = 50))]
    pub split_range: f32,
    /// Their size, against the whole.
    #[schemars(range(min = 0.1, max = 1))]
    pub split_size: f32,
    /// The share of its range at which a letter turns back.
    #[schemars(range(min = 0.1, max = 0.95))]
    pub spiral_at: f32,
    /// The time between the lights that a letter leaves.
    #[schemars(range(min = 0.1, max = 5))]
    pub lantern_every: f32,
    /// Their size.
    #[schemars(range(min = 0.1, max = 4))]
    pub lantern_radius: f32,
    /// How long they last.
    #[schemars(range(min = 0.05, max = 5))]
    pub lantern_seconds: f32,
    /// The seconds of throwing that leave one letter waiting.
    #[schemars(range(min = 0.1, max = 60))]
    pub cache_every: f32,
    /// How long a letter waits.
    #[schemars(range(min = 0.1, max = 120))]
    pub waiting_seconds: f32,
    /// It throws itself at an animal this near.
    #[schemars(range(min = 1, max = 30))]
    pub waiting_reach: f32,
    /// How far out letters circle her.
    #[schemars(range(min = 0.5, max = 10))]
    pub orbit_radius: f32,
    /// They throw themselves at an animal this near.
    #[schemars(range(min = 1, max = 30))]
    pub orbit_reach: f32,
    /// How long one takes to come back.
    #[schemars(range(min = 0.1, max = 30))]
    pub orbit_return: f32,
}
