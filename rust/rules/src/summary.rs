//! A night in a few figures, as tools and tests print it.

use coven_core::{Fingerprint, Seed};
use serde::Serialize;

use crate::{BuffId, Night, Verdict};

/// How a night stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Its seed.
    pub seed: Seed,
    /// Steps played.
    pub steps: u64,
    /// Seconds of game time played.
    pub seconds: f64,
    /// The last wave that landed.
    pub wave: u32,
    /// Whether dawn came.
    pub dawn: bool,
    /// Whether the party is over.
    pub over: bool,
    /// How a staged fight ended, once it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// How many different gifts the witches have held.
    pub gifts: usize,
    /// How many drops they have called.
    pub drops: u32,
    /// How many headliners they have won.
    pub headliners: usize,
    /// How many creatures there are.
    pub creatures: usize,
    /// The fingerprint of its state.
    pub fingerprint: Fingerprint,
}

impl Night {
    /// How the night stands.
    pub fn summary(&self) -> Summary {
        let is_known = |(gift, _): &(BuffId, &str)| {
            self.witches()
                .iter()
                .any(|witch| witch.gifts.known.contains(gift))
        };
        Summary {
            seed: self.island().seed(),
            steps: self.clock().steps(),
            seconds: self.clock().seconds(),
            wave: self.party().wave(),
            dawn: self.party().dawn_at().is_some(),
            over: self.party().is_over(),
            verdict: self.verdict(),
            gifts: self.config.all_buffs().filter(is_known).count(),
            drops: self.witches().iter().map(|witch| witch.hype.drops).sum(),
            headliners: self.headliners_won(),
            creatures: self.creatures().len(),
            fingerprint: self.fingerprint(),
        }
    }
}
