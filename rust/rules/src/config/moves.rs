//! `config/moves.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Slow;

/// A signature move. Metres, seconds and degrees.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Move {
    /// The time from the end of one to the next.
    #[schemars(range(min = 0.1, max = 60))]
    pub cooldown: f32,
    /// What it is.
    #[serde(flatten)]
    pub kind: MoveKind,
}

/// The parts that signature moves are made from.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MoveKind {
    Charge(Charge),
    Leap(Leap),
    Ambush(Ambush),
    Burrow(Burrow),
    DigIn(DigIn),
    Block(Block),
    Slime(Slime),
    Flash(Flash),
    Swoop(Swoop),
}

/// A run that hurts each foe in its way once.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Charge {
    /// The nearest and furthest target that starts one.
    #[schemars(inner(range(min = 0, max = 100)))]
    pub from: [f32; 2],
    /// The warning that it gives.
    #[schemars(range(min = 0.1, max = 5))]
    pub wind_up: f32,
    /// Its top speed.
    #[schemars(range(min = 1, max = 80))]
    pub speed: f32,
    /// How fast it gets there.
    #[schemars(range(min = 1, max = 500))]
    pub acceleration: f32,
    /// How fast it stops.
    #[schemars(range(min = 1, max = 500))]
    pub braking: f32,
    /// The longest that it runs.
    #[schemars(range(min = 0.1, max = 20))]
    pub run: f32,
    /// How far it carries on past its target.
    #[schemars(range(min = 0, max = 100))]
    pub overshoot: f32,
    /// Degrees that it turns a second.
    #[schemars(range(min = 0, max = 720))]
    pub turning: f32,
    /// Scales the damage of its usual attack.
    #[schemars(range(min = 0, max = 10))]
    pub factor: f32,
    /// Its speed backwards during the wind-up.
    #[serde(default)]
    #[schemars(range(min = 0, max = 30))]
    pub backs_off: f32,
    /// Whether it waits for the bar line, so that a pack goes as one.
    #[serde(default)]
    pub together: bool,
    /// For a roll, the share of damage that it takes meanwhile.
    #[schemars(range(min = 0, max = 1))]
    pub curled: Option<f32>,
}

/// A jump at its target.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Leap {
    /// The nearest and furthest target that starts one.
    #[schemars(inner(range(min = 0, max = 100)))]
    pub from: [f32; 2],
    /// The warning that it gives.
    #[schemars(range(min = 0.1, max = 5))]
    pub wind_up: f32,
    /// Its time in the air.
    #[schemars(range(min = 0.1, max = 5))]
    pub seconds: f32,
    /// The top of its arc.
    #[schemars(range(min = 0, max = 30))]
    pub height: f32,
    /// For a pounce, how far past its target it lands. A pounce hits on the way; a leap, on landing.
    #[schemars(range(min = 0, max = 30))]
    pub beyond: Option<f32>,
}

/// Lying still, and then springing.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ambush {
    /// It springs at a target this near.
    #[schemars(range(min = 1, max = 100))]
    pub within: f32,
    /// Or after this long.
    #[schemars(range(min = 0.1, max = 30))]
    pub patience: f32,
    /// Its speed as it springs, against the usual.
    #[schemars(range(min = 1, max = 4))]
    pub haste: f32,
    /// How long that lasts.
    #[schemars(range(min = 0.1, max = 10))]
    pub seconds: f32,
    /// Whether it attacks as it springs, with hardly any wind-up.
    #[serde(default)]
    pub strikes: bool,
}

/// Closing in underground.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Burrow {
    /// It dives for a target further than this.
    #[schemars(range(min = 1, max = 100))]
    pub beyond: f32,
    /// Its speed below, against the usual.
    #[schemars(range(min = 0.5, max = 4))]
    pub haste: f32,
    /// The longest that it stays down.
    #[schemars(range(min = 0.1, max = 30))]
    pub seconds: f32,
}

/// Rooting itself: no moving, and no knockback.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DigIn {
    /// It digs in when its target is this near.
    #[schemars(range(min = 0, max = 50))]
    pub within: f32,
    /// For this long.
    #[schemars(range(min = 0.1, max = 30))]
    pub seconds: f32,
    /// The share of damage that it takes meanwhile.
    #[schemars(range(min = 0, max = 1))]
    pub taken: f32,
}

/// Meeting an attack with its guard up, and answering at once.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Block {
    /// It blocks a target that winds up this near.
    #[schemars(range(min = 0, max = 100))]
    pub within: f32,
    /// For this long.
    #[schemars(range(min = 0.1, max = 10))]
    pub seconds: f32,
    /// The share of shots that it takes meanwhile.
    #[schemars(range(min = 0, max = 1))]
    pub shots: f32,
    /// The share of everything else.
    #[schemars(range(min = 0, max = 1))]
    pub blows: f32,
}

/// A trail of patches, one at each cooldown.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Slime {
    /// A patch's size.
    #[schemars(range(min = 0.1, max = 10))]
    pub radius: f32,
    /// How long it lies.
    #[schemars(range(min = 0.1, max = 30))]
    pub lasts: f32,
    /// What it does to foes.
    pub slow: Slow,
}

/// A burst of light that slows without hurting.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Flash {
    /// Its size.
    #[schemars(range(min = 1, max = 40))]
    pub radius: f32,
    /// What it does to foes.
    pub slow: Slow,
}

/// Circling out of a witch's reach for the cooldown, and then diving at her.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Swoop {
    /// How high it circles.
    #[schemars(range(min = 3, max = 30))]
    pub height: f32,
    /// How far out.
    #[schemars(range(min = 1, max = 28))]
    pub circle: f32,
    /// The warning of each dive.
    #[schemars(range(min = 0.1, max = 5))]
    pub wind_up: f32,
    /// How many dives it makes in a row.
    #[schemars(range(min = 1, max = 10))]
    pub dives: u8,
    /// Its speed in a dive.
    #[schemars(range(min = 5, max = 80))]
    pub speed: f32,
    /// How long it then stays within reach.
    #[schemars(range(min = 0.1, max = 30))]
    pub low: f32,
}
