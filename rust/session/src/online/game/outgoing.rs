//! Her own controls, on their way from the ledger to the relay.

use coven_rules::{Setup, WitchId};

use super::seats::Seats;
use crate::online::ledger::Ledger;
use crate::online::protocol::{Request, Run};

#[derive(Debug, Default)]
pub(super) struct Outgoing {
    /// The steps of her witches for which controls have been sent.
    pub sent: u64,
    /// Those in which the relay had them rest.
    pub filled_in: u64,
    /// For each witch, the first step whose controls have not been sent.
    unsent: [u64; Setup::MOST_WITCHES],
}

impl Outgoing {
    /// The relay takes her controls from `step` on.
    pub fn arrive(&mut self, witch: WitchId, step: u64) {
        self.unsent[witch.index()] = step;
    }

    /// The relay has stopped waiting for those steps.
    pub fn skip(&mut self, filled_in: &Run) {
        self.filled_in += filled_in.controls.len() as u64;
        let unsent = &mut self.unsent[filled_in.witch.index()];
        *unsent = filled_in.end().max(*unsent);
    }

    /// All that has not been sent, if that is at least `least` steps of some witch.
    pub fn take(&mut self, ledger: &Ledger, seats: &Seats, least: u64) -> Option<Request> {
        let unsent = |witch: WitchId| ledger.run(witch, self.unsent[witch.index()]..u64::MAX);
        let runs: Vec<_> = seats.flown().filter_map(unsent).collect();
        if runs.iter().all(|run| (run.controls.len() as u64) < least) {
            return None;
        }
        for run in &runs {
            self.unsent[run.witch.index()] = run.end();
            self.sent += run.controls.len() as u64;
        }
        let with_stay = |run: Run| (seats.stay_of(run.witch), run);
        Some(Request::Controls(runs.into_iter().map(with_stay).collect()))
    }
}
