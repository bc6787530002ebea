//! The number that a whole game grows from.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::fingerprint::{hash_bytes, scramble};

/// A 64-bit seed. It is a string in JSON, where a number above 2^53 would lose digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Seed(pub u64);

impl Seed {
    /// Reads what a player typed: a number is itself, and any other text is hashed.
    pub fn from_text(text: &str) -> Self {
        let text = text.trim();
        Self(text.parse().unwrap_or_else(|_| hash_bytes(text.as_bytes())))
    }

    /// An unrelated seed for one named purpose.
    #[must_use]
    pub fn named(self, purpose: &str) -> Self {
        self.numbered(hash_bytes(purpose.as_bytes()))
    }

    /// An unrelated seed for the `index`th of something.
    #[must_use]
    pub fn numbered(self, index: u64) -> Self {
        Self(scramble(scramble(self.0).wrapping_add(index)))
    }

    /// An unrelated seed for one cell of a grid.
    #[must_use]
    pub fn at(self, column: i32, row: i32) -> Self {
        self.numbered(u64::from(column as u32) << 32 | u64::from(row as u32))
    }

    /// The seed as a number from 0 up to, but not including, 1. Use it on a derived seed.
    pub fn unit(self) -> f32 {
        (self.0 >> 40) as f32 / (1 << 24) as f32
    }
}

impl FromStr for Seed {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self::from_text(text))
    }
}

impl From<String> for Seed {
    fn from(text: String) -> Self {
        Self::from_text(&text)
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_seeds_survive_json() {
        for number in [0, (1 << 53) + 1, u64::MAX] {
            let json = serde_json::to_string(&Seed(number)).unwrap();
            assert_eq!(json, format!("\"{number}\""));
            assert_eq!(serde_json::from_str::<Seed>(&json).unwrap(), Seed(number));
        }
    }

    #[test]
    fn text_is_trimmed_then_read_or_hashed() {
        assert_eq!(Seed::from_text(" 42\n"), Seed(42));
        assert_eq!(Seed::from_text(" moth "), Seed::from_text("moth"));
        assert_ne!(Seed::from_text("moth"), Seed::from_text("mole"));
    }
}
