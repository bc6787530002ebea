//! `config/look/camera.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// How the camera frames her, and how it shakes. The `Look` node has the rest.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct CameraKnobs {
    /// Where the middle of the picture lies.
    pub framing: FramingKnobs,
    /// The most metres that it looks ahead of her.
    #[schemars(range(min = 0.0, max = 15.0))]
    pub most_ahead: f32,
    /// The share of the picture by which it may lag or lean, at most.
    #[schemars(range(min = 0.05, max = 0.5))]
    pub most_aside: f32,
    /// The most art rows that it pulls out to, for a big fight.
    #[schemars(range(min = 200, max = 1200))]
    pub most_rows: u32,
    /// A move of this many more metres than her speed explains is chased, not followed.
    #[schemars(range(min = 0.5, max = 20.0))]
    pub jump: f32,
    /// After a move of this many metres it cuts.
    #[schemars(range(min = 10.0, max = 500.0))]
    pub cuts_beyond: f32,
    /// Seconds that it takes to tip up to the sky.
    #[schemars(range(min = 0.1, max = 10.0))]
    pub seconds_to_tip: f32,
    /// How a shake plays out. Each event's own is in `effects`.
    pub shake: ShakeKnobs,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct FramingKnobs {
    /// Metres over her, while she is at her decks.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub at_decks: f32,
    /// Metres over her in the treetops. Below her, more forest than sky shows.
    #[schemars(range(min = -15.0, max = 15.0))]
    pub aloft: f32,
    /// Metres over her, while it is tipped up to the sky.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub skyward: f32,
    /// Metres over the ground, when it has been sent somewhere.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub watching: f32,
    /// The share of the way from her to a legend, in its circle.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub toward_legend: f32,
    /// Metres that it rises, in a legend's circle.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub over_legend: f32,
    /// How it leans toward the middle of her fight.
    pub fight: LeanKnobs,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct LeanKnobs {
    /// The share of the way from her.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub share: f32,
    /// The most that this comes to, as a share of the picture.
    #[schemars(range(min = 0.0, max = 0.4))]
    pub most: f32,
    /// Metres higher, since bodies stand up and the HUD is along the top.
    #[schemars(range(min = 0.0, max = 8.0))]
    pub over: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct ShakeKnobs {
    /// The share of the strongest shake that is lost in a second.
    #[schemars(range(min = 0.2, max = 20.0))]
    pub decay: f32,
    /// Changes of direction in a second.
    #[schemars(range(min = 1.0, max = 60.0))]
    pub judders: f32,
    /// Metres from her, for an event that is no witch's own.
    #[schemars(range(min = 0.0, max = 500.0))]
    pub felt_within: f32,
}
