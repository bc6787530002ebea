//! The gold that runs bank for the next. A daily and an ordinary run may both be paying in.

use serde::{Deserialize, Serialize};

use crate::{Setup, Summary};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Coffer {
    gold: u32,
    /// How much of what the unfinished ordinary run has banked has been paid in.
    from_run: u32,
    /// The same for the unfinished daily.
    from_daily: u32,
}

impl Coffer {
    pub fn gold(self) -> u32 {
        self.gold
    }

    pub fn follow(&mut self, run: &Summary) {
        let paid = self.paid_by(&run.setup);
        let more = run.banked.saturating_sub(*paid);
        *paid += more;
        self.gold = self.gold.saturating_add(more);
    }

    pub fn empty_for(&mut self, setup: &Setup) {
        self.gold = 0;
        *self.paid_by(setup) = 0;
    }

    /// All that `run` banked was paid in as it was closed.
    pub fn carry_on(&mut self, run: &Summary) {
        *self.paid_by(&run.setup) = run.banked;
    }

    fn paid_by(&mut self, setup: &Setup) -> &mut u32 {
        match setup.daily {
            Some(_) => &mut self.from_daily,
            None => &mut self.from_run,
        }
    }
}
