//! What an event's effect is made of.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Stroke, Tint};

/// One part of an effect.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Part {
    /// A ring that spreads over the ground, and lights what is near.
    Shockwave(Shockwave),
    /// The star of a blow.
    Impact(Impact),
    /// A shower of streaks.
    Sparks(Sparks),
    /// Hearts that scatter and rise.
    Hearts(Hearts),
    /// Scraps of paper that burst up and flutter down.
    Confetti(Confetti),
    /// A small sign that hops up and fades.
    Token(Token),
    /// A little cloud.
    Puff(Puff),
    /// A letter that drops, and lies a while.
    FallenLetter(FallenLetter),
    /// A glow that shrinks from the event's origin to its place.
    Streak(Streak),
    /// The show of `look/fireworks`.
    Fireworks,
    /// Shakes the camera of the witch whose event it is, or if it is nobody's, of any who is near.
    Shake(Shake),
    /// Holds the same witch's picture still. The night goes on, and reduced motion leaves it out.
    Pause(Pause),
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Shockwave {
    /// Metres by the end.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub radius: f32,
    /// How long it takes to spread.
    #[schemars(range(min = 0.02, max = 6.0))]
    pub seconds: f32,
    /// Of the ring and its light.
    pub colour: Tint,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Impact {
    /// Metres from the ground to its middle.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub height: f32,
    /// Metres to the tips of its rays.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub radius: f32,
    /// Of its rim.
    pub colour: Tint,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Sparks {
    /// Metres up that they fly from.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub height: f32,
    /// All leave at once.
    #[schemars(range(max = 100))]
    pub count: u8,
    /// Metres that the fastest flies.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub reach: f32,
    /// They cool to this from white.
    pub colour: Tint,
    /// Whether they fly from where a blink or a blow came from, and not from the event's place.
    #[serde(default)]
    pub is_at_origin: bool,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Hearts {
    /// Metres up that they rise from.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub height: f32,
    /// More of them scatter further, and last longer.
    #[schemars(range(max = 40))]
    pub count: u8,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Confetti {
    /// Metres up that it bursts from.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub height: f32,
    /// Of scraps.
    #[schemars(range(min = 0, max = 200))]
    pub count: u8,
    /// Metres that the furthest flies.
    #[schemars(range(min = 0.0, max = 40.0))]
    pub reach: f32,
    /// Until it has faded.
    #[schemars(range(min = 0.02, max = 6.0))]
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Pause {
    /// A few frames are enough.
    #[schemars(range(min = 0.0, max = 0.25))]
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Token {
    /// A clip of the sprite set `marks`.
    pub sign: Sign,
    /// Metres up that it hops from.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub height: f32,
    /// Metres that it rises.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub hop: f32,
    /// Until it has faded.
    #[schemars(range(min = 0.02, max = 6.0))]
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Sign {
    Berry,
    Heart,
    Sparkle,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Puff {
    /// Metres from the ground to its middle.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub height: f32,
    /// How long its clip takes to play.
    #[schemars(range(min = 0.02, max = 6.0))]
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct FallenLetter {
    /// Metres up that it drops from.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub height: f32,
    /// Of its drop, in metres a second.
    #[schemars(range(min = 0.0, max = 50.0))]
    pub speed: f32,
    /// Until it has faded.
    #[schemars(range(min = 0.02, max = 6.0))]
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Streak {
    /// Metres from the ground to both its ends.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub height: f32,
    /// How long it takes to shrink away.
    #[schemars(range(min = 0.02, max = 6.0))]
    pub seconds: f32,
    /// At first.
    pub line: Stroke,
    /// It is added to what is behind.
    pub colour: Tint,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Shake {
    /// 1 is the strongest, which the `Look` node gives in pixels and degrees.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub strength: f32,
    /// How much stronger for each hit that she has lost.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 1.0))]
    pub per_lost_hit: f32,
}
