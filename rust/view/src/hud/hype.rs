//! How near she is to her next drop.

use crate::Viewpoint;

/// Her hype, as the HUD shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HypeMeter {
    /// The share of a drop that she has, from 0 to 1.
    pub share: f32,
    /// What the spell button would do.
    pub stage: HypeStage,
}

/// The stages of a drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HypeStage {
    /// She lacks the hype, or the last drop is still playing.
    Charging,
    /// The button would call one, once she is on the ground.
    Ready,
    /// She has called it, and may press again as it lands.
    Rising,
}

impl HypeMeter {
    /// That of the seat's own witch.
    pub fn of(seat: Viewpoint) -> Self {
        let (hype, config) = (seat.witch.hype, seat.night.config());
        Self {
            share: (hype.level as f32 / config.drop.cost as f32).min(1.0),
            stage: match hype.drop {
                Some(drop) if !drop.has_landed => HypeStage::Rising,
                _ if hype.is_ready(config) => HypeStage::Ready,
                _ => HypeStage::Charging,
            },
        }
    }
}
