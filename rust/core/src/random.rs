//! Random draws that repeat exactly.

use rand_core::RngCore;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::{Draw, Seed};

/// The draws for one purpose. Each system has its own, so a new draw in one moves no other.
///
/// The range code is ours because `rand`'s sampling may change between versions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stream(Pcg32);

impl Stream {
    /// The stream that `seed` gives for `purpose`.
    pub fn new(seed: Seed, purpose: &str) -> Self {
        let start = seed.named(purpose);
        Self(Pcg32::new(start.0, start.numbered(0).0))
    }

    /// A number from 0 up to, but not including, 1.
    #[track_caller]
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 8) as f32 / (1 << 24) as f32
    }

    /// A number from `low` to `high`.
    #[track_caller]
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// A whole number from 0 up to, but not including, `count`.
    #[track_caller]
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.bits()) * count as u64) >> 32) as usize
    }

    /// True with the given probability.
    #[track_caller]
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// One of `choices`, which must not be empty.
    #[track_caller]
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len())]
    }

    /// Puts `items` in a random order.
    #[track_caller]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    #[track_caller]
    fn bits(&mut self) -> u32 {
        let bits = self.0.next_u32();
        Draw::announce(self, bits);
        bits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_draws(seed: u64, purpose: &str) -> [usize; 4] {
        let mut stream = Stream::new(Seed(seed), purpose);
        std::array::from_fn(|_| stream.below(1000))
    }

    #[test]
    fn draws_are_pinned_so_that_an_upgrade_cannot_move_them() {
        assert_eq!(first_draws(7, "island"), [489, 506, 594, 573]);
    }

    #[test]
    fn seed_and_purpose_both_matter() {
        assert_ne!(first_draws(7, "island"), first_draws(8, "island"));
        assert_ne!(first_draws(7, "island"), first_draws(7, "route"));
    }

    #[test]
    fn a_shuffle_keeps_every_item() {
        let mut items: Vec<_> = (0..20).collect();
        Stream::new(Seed(1), "deck").shuffle(&mut items);
        assert!(!items.is_sorted());
        items.sort_unstable();
        assert_eq!(items, (0..20).collect::<Vec<_>>());
    }
}
