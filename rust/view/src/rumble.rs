//! What she feels in her hands, by `config/look/rumble.json`.

use coven_rules::Happening;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Viewpoint;

/// One shake of a pad or a phone, at the player's full rumble.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Jolt {
    /// With 0 it is not felt.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub strength: f32,
    /// How long it lasts.
    #[schemars(range(min = 0.02, max = 2.0))]
    pub seconds: f32,
}

/// The events that a pad or a phone answers. Of those in one frame, only the strongest is felt.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct RumbleKnobs {
    /// She is hit.
    pub hurt: Jolt,
    /// She is knocked out.
    pub knocked_out: Jolt,
    /// Her drop lands.
    pub dropped: Jolt,
    /// Her letters win an animal over, or a friend's revives her.
    pub won_over: Jolt,
    /// She wins a headliner, or tames a legend.
    pub legend_won: Jolt,
    /// She takes a gate.
    pub gated: Jolt,
    /// A wave lands.
    pub wave_landed: Jolt,
    /// A soundsystem, or one of home's speakers, falls.
    pub soundsystem_lost: Jolt,
}

impl RumbleKnobs {
    /// The strongest of the last frame. What another witch does or suffers is not felt.
    pub fn felt(&self, seat: Viewpoint) -> Option<Jolt> {
        seat.own_events()
            .filter_map(|event| self.jolt_of(event.what))
            .filter(|jolt| jolt.strength > 0.0)
            .max_by(|one, other| one.strength.total_cmp(&other.strength))
    }

    fn jolt_of(&self, what: Happening) -> Option<Jolt> {
        Some(match what {
            Happening::WitchHurt { .. } => self.hurt,
            Happening::KnockedOut { .. } => self.knocked_out,
            Happening::Dropped { .. } => self.dropped,
            Happening::WonOver { .. } | Happening::Revived { .. } => self.won_over,
            Happening::HeadlinerWon { .. } | Happening::LegendTamed { .. } => self.legend_won,
            Happening::Gated { .. } => self.gated,
            Happening::WaveLanded { .. } => self.wave_landed,
            Happening::SoundsystemLost { .. } => self.soundsystem_lost,
            // Most things must pass unfelt, for these few to stand out.
            _ => return None,
        })
    }
}
