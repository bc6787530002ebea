//! `config/duets.json`.

use schemars::JsonSchema;
use serde::Deserialize;

/// What two adults do together while she has the gifts of both.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Duet {
    /// What the player calls it.
    #[schemars(extend("prose" = true))]
    pub name: String,
    /// What it does, in a line.
    #[schemars(extend("prose" = true))]
    pub text: String,
    /// Its two species, from `species.json`.
    pub(crate) pair: [String; 2],
    /// What sets it off.
    pub(crate) when: Trigger,
    /// What then happens, in the same place.
    pub(crate) then: Effect,
}

/// What sets a duet off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Trigger {
    /// She blinks.
    Blink,
    /// She comes down from the treetops.
    Land,
    /// She is hit.
    Hurt,
    /// She wins an animal.
    Won,
    /// A heart opens near her.
    Opened,
    /// Her drop lands.
    Drop,
    /// A bar begins while she is throwing.
    Bar,
}

/// What a duet does. Metres.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Effect {
    /// Letters fly out all round.
    Ring {
        /// How many.
        #[schemars(range(min = 1, max = 64))]
        letters: u8,
    },
    /// Letters fly at the nearest animals that can be won.
    Spray {
        /// How many.
        #[schemars(range(min = 1, max = 16))]
        letters: u8,
    },
    /// She gains hype.
    Hype {
        /// How much.
        #[schemars(range(min = 1, max = 100))]
        gain: u32,
    },
    /// The nearest closed heart takes blows.
    Open {
        /// How far off it may be.
        #[schemars(range(min = 1, max = 60))]
        within: f32,
        /// How many.
        #[schemars(range(min = 1, max = 100))]
        blows: u32,
    },
    /// The hostile dance, as at a drop.
    Dance {
        /// How far off they may be.
        #[schemars(range(min = 1, max = 60))]
        within: f32,
        /// For how many bars.
        #[schemars(range(min = 0.25, max = 8))]
        bars: f32,
    },
    /// Open hearts stay open for longer.
    Linger {
        /// Those within this many metres.
        #[schemars(range(min = 1, max = 60))]
        within: f32,
        /// By this many bars.
        #[schemars(range(min = 0.25, max = 8))]
        bars: f32,
    },
    /// The most battered soundsystem near it is mended.
    Mend {
        /// By this share of its health.
        #[schemars(range(min = 0, max = 1))]
        share: f32,
    },
}
