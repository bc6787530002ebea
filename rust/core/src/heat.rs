//! The ladder of handicaps that a winner climbs. Each game says what its rungs do.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How many rungs of the ladder of heats apply, from 0 to [`Heat::MOST`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Heat(u8);

impl Heat {
    /// The top of the ladder.
    pub const MOST: u8 = 5;

    /// The top of the ladder.
    pub const HOTTEST: Self = Self(Self::MOST);

    /// How many rungs apply.
    pub fn rungs(self) -> usize {
        self.0.into()
    }

    /// One rung higher, unless this is the top.
    #[must_use]
    pub fn hotter(self) -> Self {
        Self(Self::MOST.min(self.0 + 1))
    }

    fn refusal(found: impl fmt::Display) -> String {
        format!(
            "expected a heat from 0 to {}, found \"{found}\"",
            Self::MOST
        )
    }
}

impl TryFrom<u8> for Heat {
    type Error = String;

    fn try_from(rungs: u8) -> Result<Self, String> {
        (rungs <= Self::MOST)
            .then_some(Self(rungs))
            .ok_or_else(|| Self::refusal(rungs))
    }
}

impl From<Heat> for u8 {
    fn from(heat: Heat) -> Self {
        heat.0
    }
}

impl FromStr for Heat {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let rungs: u8 = text.trim().parse().map_err(|_| Self::refusal(text))?;
        rungs.try_into()
    }
}

impl fmt::Display for Heat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ladder_ends_at_its_top() {
        let climb = std::iter::successors(Some(Heat::default()), |heat| Some(heat.hotter()));
        let rungs: Vec<_> = climb.take(7).map(Heat::rungs).collect();
        assert_eq!(rungs, [0, 1, 2, 3, 4, 5, 5]);
        assert_eq!(
            "6".parse::<Heat>().unwrap_err(),
            "expected a heat from 0 to 5, found \"6\""
        );
    }
}
