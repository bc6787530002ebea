//! How much drawing a mod may ask for, reckoned before any is done.
//!
//! The game bakes a mod's sets as it runs, so one that took minutes would look like a hang.

use crate::PAGE_SIZE;
use crate::model::{Model, View};

/// Work is counted in pixels tried against one solid or one stretch of outline.
/// The heaviest sets of the game take under a quarter of this.
pub(crate) const MOST_FOR_A_SET: u64 = 80_000_000;
const MOST_FOR_A_FRAME: u64 = MOST_FOR_A_SET / 8;

/// Why a drawing is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Excess {
    #[error("it is drawn {0} pixels across, and the limit is {1}; make it smaller")]
    Size(i32, i32),
    #[error("it is too large or too intricate to draw; make it smaller, or of fewer parts")]
    Frame,
    #[error("its set would take too long to draw; make it smaller, or give it fewer frames")]
    Set,
}

/// What is left for one set.
pub(crate) struct Budget(u64);

impl Budget {
    pub fn new() -> Self {
        Self(MOST_FOR_A_SET)
    }

    pub fn spend(&mut self, work: u64) -> Result<(), Excess> {
        self.0 = self.0.checked_sub(work).ok_or(Excess::Set)?;
        Ok(())
    }
}

/// What one frame may come to.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    /// In pixels.
    pub width: i32,
    pub height: i32,
    pub work: u64,
}

impl Allowance {
    /// A page, less the outline.
    pub const PAGE: Self = Self {
        width: PAGE_SIZE as i32 - 2,
        height: PAGE_SIZE as i32 - 2,
        work: MOST_FOR_A_FRAME,
    };

    /// The work of drawing `model`, if it is within this.
    pub fn admit(self, model: &Model, view: View) -> Result<u64, Excess> {
        let (mut size, work) = model.estimate(view);
        if work > self.work {
            return Err(Excess::Frame);
        }
        // The estimate is of the boxes round its solids, which are larger than they are.
        if size.x > self.width || size.y > self.height {
            let (low, high) = model.cast(view).bounds();
            size = high - low + 1;
        }
        for (found, most) in [(size.x, self.width), (size.y, self.height)] {
            if found > most {
                return Err(Excess::Size(found, most));
            }
        }
        Ok(work)
    }
}
