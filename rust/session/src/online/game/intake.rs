//! What a game has of its room's night, and how far it is with catching up.

use coven_rules::Night;

use super::Ending;
use super::handover::Download;
use crate::Session;
use crate::online::ledger::Ledger;
use crate::online::protocol::{Malformed, Request};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Stage {
    /// The relay tells it nothing of the night.
    #[default]
    Behind,
    /// It has asked to catch up.
    Asking,
    /// It is being sent what it has missed.
    Briefed,
    /// It has been sent all that, and is playing it.
    Replaying,
    Live,
}

#[derive(Debug)]
pub(super) struct Intake {
    pub stage: Stage,
    pub ledger: Ledger,
    /// The ledger has all that counts before this step.
    settled: u64,
    holding: Holding,
    /// Whether its last night went astray.
    is_to_blame: bool,
}

#[derive(Debug)]
enum Holding {
    /// It has no night that the ledger leads on from.
    Nothing,
    Fetching(Download),
    /// A friend's, which it has yet to play up to the moment of her joining.
    Borrowed,
    Night,
}

impl Default for Intake {
    fn default() -> Self {
        Self {
            holding: Holding::Nothing,
            ..Self::with_night_at(0)
        }
    }
}

impl Intake {
    pub fn with_night_at(step: u64) -> Self {
        Self {
            stage: Stage::Behind,
            ledger: Ledger::starting_at(step),
            settled: step,
            holding: Holding::Night,
            is_to_blame: false,
        }
    }

    pub fn settled(&self) -> u64 {
        self.settled
    }

    pub fn has_night(&self) -> bool {
        matches!(self.holding, Holding::Borrowed | Holding::Night)
    }

    /// Whether the steps that it is playing are from before she came, and so earn her nothing.
    pub fn is_unattended(&self) -> bool {
        matches!(self.holding, Holding::Borrowed)
    }

    /// How to ask to catch up, if it needs to.
    pub fn request(&self) -> Option<Request> {
        let from = self.has_night().then_some(self.settled);
        (self.stage == Stage::Behind).then_some(Request::CatchUp(from))
    }

    /// The steps from `step` on are about to come, after a checkpoint of that many `bytes`, if any.
    pub fn begin(&mut self, step: u64, bytes: usize) -> Result<(), Malformed> {
        if bytes > 0 && step <= u32::MAX.into() {
            self.holding = Holding::Fetching(Download::new(step, bytes)?);
            (self.ledger, self.settled) = (Ledger::starting_at(step), step);
        } else if self.has_night() && step == self.settled {
            self.ledger.forget_from(step);
        } else {
            return Err(Malformed);
        }
        self.stage = Stage::Briefed;
        Ok(())
    }

    pub fn add_piece(&mut self, piece: &[u8]) -> Result<(), Malformed> {
        match &mut self.holding {
            Holding::Fetching(download) => download.add(piece),
            _ => Err(Malformed),
        }
    }

    pub fn settle_to(&mut self, step: u64) -> Result<(), Malformed> {
        if matches!(self.stage, Stage::Behind | Stage::Asking) {
            return Ok(());
        }
        self.settled = self.settled.max(step);
        self.ledger
            .has_room_until(step)
            .then_some(())
            .ok_or(Malformed)
    }

    /// The night that it was sent, once the steps after it have come too. It must be the one that it is `playing`, if any.
    pub fn take_night(&mut self, playing: Option<&Night>) -> Result<Option<Session>, Ending> {
        match std::mem::replace(&mut self.holding, Holding::Borrowed) {
            Holding::Fetching(download)
                if self.stage == Stage::Replaying && download.is_whole() =>
            {
                download.open(playing).map(Some).map_err(Ending::BadNight)
            }
            other => {
                self.holding = other;
                Ok(None)
            }
        }
    }

    /// Its night has been played up to `step`. True if it has caught up by that.
    pub fn has_played(&mut self, step: u64) -> bool {
        // The last controls are kept, to guess the next from.
        self.ledger.forget_before(step.saturating_sub(1));
        let has_caught_up = self.stage == Stage::Replaying && step == self.settled;
        if has_caught_up {
            (self.stage, self.holding) = (Stage::Live, Holding::Night);
        }
        has_caught_up
    }

    pub fn give_up_night(&mut self) {
        (self.holding, self.is_to_blame) = (Holding::Nothing, true);
    }

    /// Whether the night that has just been replaced went astray, and was not merely far behind.
    pub fn take_blame(&mut self) -> bool {
        std::mem::take(&mut self.is_to_blame)
    }
}
