//! `config/look/guidance.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// How the game leads her: the tutorial, the pointers round the screen, and help with aiming.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Guidance {
    /// The first night's lessons.
    pub tutorial: TutorialKnobs,
    /// The most pointers of each kind. Too many hide the fight that she is in.
    pub pointers: PointerKnobs,
    /// Help with aiming takes only animals within this share of a letter's range.
    #[schemars(range(min = 0.1, max = 1.0))]
    pub aim_reach: f32,
    /// A rune within this many metres is labelled with its gift.
    #[schemars(range(min = 0.0, max = 60.0))]
    pub runes_named_within: f32,
    /// Below this many metres a second, the HUD offers to post the top of her stack.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub resting_below: f32,
    /// With a foe within this many metres, the HUD leaves out its words.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub fight_within: f32,
}

/// The pace of the tutorial.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct TutorialKnobs {
    /// A lesson that takes longer than this many seconds is passed over.
    #[schemars(range(min = 5.0, max = 600.0))]
    pub patience: f32,
    /// Seconds away from the decks after which she has learnt to fly.
    #[schemars(range(min = 0.5, max = 30.0))]
    pub flying: f32,
    /// Seconds for which the last card shows.
    #[schemars(range(min = 1.0, max = 60.0))]
    pub farewell: f32,
    /// Within this many metres of a goal, she has arrived. Keep it within `leash.residents.within`.
    #[schemars(range(min = 5.0, max = 100.0))]
    pub near: f32,
    /// The metres by which the way to a goal keeps clear of a legend's circle.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub berth: f32,
    /// Beyond this many metres, she is told to fly over the treetops.
    #[schemars(range(min = 5.0, max = 500.0))]
    pub far: f32,
}

/// Limits on the pointers.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct PointerKnobs {
    /// To sieges, the nearest first.
    #[schemars(range(min = 1, max = 8))]
    pub sieges: usize,
    /// To legends that are restless or angry.
    #[schemars(range(max = 8))]
    pub legends: usize,
    /// With fewer seconds than this to go, the wave comes before any errand.
    #[schemars(range(min = 0.0, max = 300.0))]
    pub wave_due: f32,
}
