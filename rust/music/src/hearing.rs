//! How far off things are heard, and how often those that recur.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::MusicConfig;
use crate::maths::{blend, share};

/// What she can hear from where she is. Distances are in metres, and times in seconds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Hearing {
    /// A siege this near joins the music.
    #[schemars(range(min = 0, max = 5000))]
    pub siege: f32,
    /// So do dancers this near.
    #[schemars(range(min = 0, max = 5000))]
    pub dancers: f32,
    /// So does an angry legend this near.
    #[schemars(range(min = 0, max = 5000))]
    pub angry_legend: f32,
    /// A relic chimes when she first comes this near.
    #[schemars(range(min = 0, max = 5000))]
    pub relic: f32,
    /// Something this far to one side is panned as far as it goes.
    #[schemars(range(min = 1, max = 5000))]
    full_pan: f32,
    /// How far that is, from 0 to 1.
    #[schemars(range(min = 0, max = 1))]
    widest_pan: f32,
    /// Metres a second, for the delay of a firework's boom.
    #[schemars(range(min = 10, max = 10000))]
    pub speed_of_sound: f32,
    /// The time from one of a sleeping legend's moans to the next.
    #[schemars(range(min = 1, max = 600))]
    pub dream_gap: f32,
    /// The time between a restless legend's laments, at first and as it wakes.
    #[schemars(inner(range(min = 1, max = 600)))]
    lament_gap: [f32; 2],
    /// The time after which a charging legend's hoofbeats repeat.
    #[schemars(range(min = 0.1, max = 60))]
    pub hoofbeat_gap: f32,
}

impl Hearing {
    /// From -1 to 1, for something that many metres to her right.
    pub fn pan(&self, metres: f32) -> f32 {
        (metres / self.full_pan).clamp(-1.0, 1.0) * self.widest_pan
    }

    /// The time to a legend's next lament, when it is `restlessness` of the way to waking.
    pub fn lament_gap(&self, restlessness: f32) -> f32 {
        blend(self.lament_gap[0], self.lament_gap[1], share(restlessness))
    }
}

impl MusicConfig {
    /// What she can hear from where she is.
    pub fn hearing(&self) -> &Hearing {
        &self.mix.hearing
    }
}
