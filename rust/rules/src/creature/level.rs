//! How old a creature is.

use serde::{Deserialize, Serialize};

/// A creature's age.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    /// Never fights, and is never hurt.
    Baby,
    /// Half grown.
    Young,
    /// Fully grown.
    Adult,
    /// A giant.
    Legend,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Baby, Self::Young, Self::Adult, Self::Legend];

    /// The level that it grows into. An adult is the limit.
    pub(crate) fn next(self) -> Option<Self> {
        match self {
            Self::Baby => Some(Self::Young),
            Self::Young => Some(Self::Adult),
            Self::Adult | Self::Legend => None,
        }
    }

    /// Whether it is young or adult: one of the ordinary fighters.
    pub fn is_grown(self) -> bool {
        matches!(self, Self::Young | Self::Adult)
    }
}
