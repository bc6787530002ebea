//! The events of a frame, each with its step.

use coven_rules::{Event, Night};

/// An event, and when it happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamped {
    /// The night's count of steps once it had happened.
    pub step: u64,
    #[expect(missing_docs, reason = "the name says it")]
    pub event: Event,
}

impl Stamped {
    /// The events of the step that `night` has just played.
    pub(crate) fn all_of(night: &Night) -> impl Iterator<Item = Self> {
        let step = night.clock().steps();
        night
            .events()
            .iter()
            .map(move |&event| Self { step, event })
    }
}
