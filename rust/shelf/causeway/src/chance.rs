//! Draws in the tables' terms.

use coven_core::Stream;

pub(crate) trait Chance {
    /// True this many times in a hundred. A chance of nothing draws nothing.
    fn percent(&mut self, chance: f64) -> bool;

    /// From `low` to `high`, both included.
    fn roll(&mut self, low: u32, high: u32) -> u32;

    /// Any one of `choices`, if there is one.
    fn any<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T>;

    /// One of `choices`, each as often as its weight says, if any has weight.
    fn weighted<T>(&mut self, choices: impl Iterator<Item = (T, u32)> + Clone) -> Option<T>;

    /// Up to `count` of `choices`, in any order.
    fn some<T>(&mut self, count: usize, choices: impl IntoIterator<Item = T>) -> Vec<T>;
}

impl Chance for Stream {
    fn percent(&mut self, chance: f64) -> bool {
        chance > 0.0 && f64::from(self.unit()) * 100.0 < chance
    }

    fn roll(&mut self, low: u32, high: u32) -> u32 {
        low + self.below((high - low + 1) as usize) as u32
    }

    fn any<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let mut choices: Vec<T> = choices.into_iter().collect();
        (!choices.is_empty()).then(|| choices.swap_remove(self.below(choices.len())))
    }

    fn weighted<T>(&mut self, mut choices: impl Iterator<Item = (T, u32)> + Clone) -> Option<T> {
        let total: u32 = choices.clone().map(|(_, weight)| weight).sum();
        let (drawn, mut passed) = (self.below(total as usize) as u32, 0);
        choices.find_map(|(choice, weight)| {
            passed += weight;
            (drawn < passed).then_some(choice)
        })
    }

    fn some<T>(&mut self, count: usize, choices: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut choices: Vec<T> = choices.into_iter().collect();
        self.shuffle(&mut choices);
        choices.truncate(count);
        choices
    }
}
