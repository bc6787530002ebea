//! What a recording holds to prove that it plays back the same.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Fingerprint;

/// The fingerprint of each part of a game's state at one step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    /// How many inputs had been played.
    pub step: u64,
    parts: BTreeMap<String, Fingerprint>,
}

impl Check {
    /// Of the named `parts` at `step`.
    pub fn new<'a>(step: u64, parts: impl IntoIterator<Item = (&'a str, Fingerprint)>) -> Self {
        let parts = parts.into_iter().map(|(part, print)| (part.into(), print));
        Self {
            step,
            parts: parts.collect(),
        }
    }

    /// The one at `step`, among `checks` that are in the order of their steps.
    pub fn at(checks: &[Self], step: u64) -> Option<&Self> {
        let found = checks.binary_search_by_key(&step, |check| check.step);
        found.ok().map(|index| &checks[index])
    }

    /// The parts of `played` that are not as they were recorded here.
    pub fn differences(&self, played: Self) -> Vec<String> {
        let parts = played.parts.into_iter();
        let differing = parts.filter(|(part, print)| self.parts.get(part) != Some(print));
        differing.map(|(part, _)| part).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_that_has_changed_or_was_never_recorded_is_named() {
        let [one, two] = [1, 2].map(|number| Fingerprint::of(&number));
        let checks = [0, 5].map(|step| Check::new(step, [("board", one), ("hero", one)]));
        let played = Check::new(5, [("board", one), ("hero", two), ("omen", one)]);
        let recorded = Check::at(&checks, 5).unwrap();
        assert_eq!(recorded.differences(played), ["hero", "omen"]);
        assert_eq!(Check::at(&checks, 4), None);
    }
}
