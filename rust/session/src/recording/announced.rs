//! What the rules were told between steps: who came and went, and where they pinged.

use std::ops::Range;

use coven_rules::Announcement;
use serde::{Deserialize, Serialize};

/// Announcements in order, each with the number of steps that had been played when it was made.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Announced(Vec<(u64, Announcement)>);

impl Announced {
    /// Four witches who each ping once in every two seconds reach the limit on steps first.
    pub const MOST: usize = 20_000;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Adds one, after any others of its step.
    pub fn add(&mut self, step: u64, announcement: Announcement) {
        self.0.insert(self.before(step + 1), (step, announcement));
    }

    pub fn at(&self, step: u64) -> impl Iterator<Item = Announcement> {
        let onward = self.0[self.before(step)..].iter();
        onward.map_while(move |&(at, announcement)| (at == step).then_some(announcement))
    }

    /// Those of `step` and later.
    pub fn since(&self, step: u64) -> Self {
        Self(self.0[self.before(step)..].to_vec())
    }

    pub fn during(&self, steps: Range<u64>) -> &[(u64, Announcement)] {
        &self.0[self.before(steps.start)..self.before(steps.end)]
    }

    pub fn forget_before(&mut self, step: u64) {
        self.0.drain(..self.before(step));
    }

    /// Forgets those of `step` and later.
    pub fn cut_at(&mut self, step: u64) {
        self.0.truncate(self.before(step));
    }

    /// How many witches a roster of `before` has after them all.
    pub fn roster_after(&self, before: usize) -> usize {
        let all = self.0.iter();
        all.fold(before, |roster, (_, announcement)| {
            announcement.roster_after(roster)
        })
    }

    /// Whether a night that went from step `first` to step `last` could have heard them.
    pub fn fit(&self, first: u64, last: u64) -> bool {
        let steps = self.0.iter().map(|&(step, _)| step);
        self.len() <= Self::MOST
            && [first].into_iter().chain(steps.clone()).is_sorted()
            && steps.max().is_none_or(|latest| latest < last)
    }

    fn before(&self, step: u64) -> usize {
        self.0.partition_point(|&(at, _)| at < step)
    }
}
