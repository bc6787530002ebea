//! Holding the games' fingerprints against each other.

use std::cmp::Reverse;

use coven_core::Fingerprint;

use crate::online::limits::STEPS_PER_AUDIT;
use crate::online::protocol::MemberId;

/// The fingerprints of the latest step for which any has come.
#[derive(Debug, Default)]
pub(super) struct Audit {
    step: u64,
    reports: Vec<(MemberId, Fingerprint)>,
    is_closed: bool,
}

impl Audit {
    pub fn report(&mut self, member: MemberId, step: u64, print: Fingerprint) {
        if step > self.step {
            *self = Self {
                step,
                ..Self::default()
            };
        }
        if step == self.step && self.print_of(member).is_none() {
            self.reports.push((member, print));
        }
    }

    /// Those of `jury` who are outvoted, once all have reported or have had long enough. A tie goes
    /// to whoever comes first in it.
    pub fn verdict(&mut self, jury: &[MemberId], settled: u64) -> Vec<MemberId> {
        let vote = |&member: &MemberId| Some((member, self.print_of(member)?));
        let votes: Vec<_> = jury.iter().filter_map(vote).collect();
        let is_due = votes.len() == jury.len() || settled > self.step + STEPS_PER_AUDIT / 2;
        if !is_due || std::mem::replace(&mut self.is_closed, true) {
            return Vec::new();
        }
        let support = |print| votes.iter().filter(|vote| vote.1 == print).count();
        let right = votes
            .iter()
            .map(|vote| vote.1)
            .min_by_key(|&print| Reverse(support(print)));
        let outvoted = votes.iter().filter(|vote| Some(vote.1) != right);
        outvoted.map(|vote| vote.0).collect()
    }

    fn print_of(&self, member: MemberId) -> Option<Fingerprint> {
        let report = self.reports.iter().find(|report| report.0 == member);
        report.map(|report| report.1)
    }
}
