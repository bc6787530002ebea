//! `config/look/rave.json`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Disc, Halo, Stroke, Tint};
use crate::picture::hour::STAGES;

/// How the rave grows through the night.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct RaveKnobs {
    /// One for each of the five sets, and then the finale's.
    pub stages: [Stage; STAGES],
    /// Seconds in which one stage, and its sky, turns into the next.
    #[schemars(range(min = 0.1, max = 120.0))]
    pub turns_in: f32,
    /// Seconds in which a new party grows to its stage's size. It has half in a quarter of them.
    #[schemars(range(min = 1.0, max = 600.0))]
    pub fills_in: f32,
    /// The dancers round the guests.
    pub crowd: CrowdKnobs,
    /// What drifts over them, lit by the party.
    pub smoke: SmokeKnobs,
    /// What a party looks like from the air.
    pub field: FieldKnobs,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Stage {
    /// The dancers at a soundsystem, besides its guests.
    #[schemars(range(min = 0.0, max = 400.0))]
    pub crowd: f32,
    /// The same at home.
    #[schemars(range(min = 0.0, max = 800.0))]
    pub crowd_at_home: f32,
    /// The size of a soundsystem: 0 for small, 1 for medium and 2 for large.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub stack: f32,
    /// The beams of a fan of lasers.
    #[schemars(range(min = 2.0, max = 24.0))]
    pub lasers: f32,
    /// The puffs of smoke over a party.
    #[schemars(range(min = 0.0, max = 40.0))]
    pub smoke: f32,
    /// Metres of forest round a soundsystem that take its colour.
    #[schemars(range(min = 1.0, max = 200.0))]
    pub field: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct CrowdKnobs {
    /// Metres from a soundsystem, and from the middle of home, within which only guests dance.
    #[schemars(inner(range(min = 0.0, max = 60.0)))]
    pub floor: [f32; 2],
    /// Square metres to each dancer.
    #[schemars(range(min = 2.0, max = 50.0))]
    pub room: f32,
    /// Those who are this many metres north of the middle, or more, are drawn smaller.
    #[schemars(range(min = -60.0, max = 60.0))]
    pub back_from: f32,
    /// Metres from an animal or a witch within which nobody dances: in peace, and in a fight.
    #[schemars(inner(range(min = 0.0, max = 20.0)))]
    pub gives_way: [f32; 2],
    /// Metres from her within which nobody dances while she fights.
    #[schemars(range(min = 0.0, max = 60.0))]
    pub clear_of_her: f32,
    /// How far dancers sink into the dark: in peace, and in a fight.
    #[schemars(inner(range(min = 0.0, max = 1.0)))]
    pub muting: [f32; 2],
    /// One dancer in this many waves a glow stick.
    #[schemars(range(min = 1, max = 100))]
    pub sticks: u32,
    /// A glow stick.
    pub stick: Stroke,
    /// Taken in turn; `own` is the area's neon.
    #[schemars(length(min = 1, max = 16))]
    pub stick_colours: Vec<Tint>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SmokeKnobs {
    /// One at its fullest.
    pub puff: Disc,
    /// How often each begins again.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub per_second: f32,
    /// Metres east that one drifts, and that it rises.
    #[schemars(inner(range(min = -40.0, max = 40.0)))]
    pub drift: [f32; 2],
    /// From the area's neon to white.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub whiteness: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct FieldKnobs {
    /// How far the crowns nearest a soundsystem take its colour.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub tint: f32,
    /// The strength of its light on the ground, from the treetops.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub pool: f32,
    /// The beam over it.
    pub beam: Stroke,
    /// Metres up that the beam reaches.
    #[schemars(range(min = 0.0, max = 200.0))]
    pub beam_height: f32,
    /// At the beam's foot.
    pub glow: Halo,
}
