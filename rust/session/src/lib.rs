//! A night being played or watched: whose controls it takes, when it steps, and what is kept of it.
//!
//! Start at [`Session`]. Nothing here knows of the engine, a clock, a file or a socket.

mod feed;
mod journal;
#[cfg(test)]
#[path = "../../../tests/mutation/mod.rs"]
mod mutation;
pub mod online;
mod pace;
mod playback;
mod player;
mod recording;
mod session;
mod sync_test;
mod turn;

pub use feed::Stamped;
pub use journal::Journal;
pub use playback::Playback;
pub use recording::{
    Checkpoint, Chronicle, Label, Moment, Notable, Reading, Recording, ReplayError,
};
pub use session::{Rules, Session};
pub use sync_test::{Desync, SyncTest};
use turn::Turn;

/// Whether a bot's night has no more to show: it is won, lost or overdue.
pub fn is_played_out(night: &coven_rules::Night) -> bool {
    night.party().dawn_at().is_some() || night.party().is_over() || is_overdue(night)
}

/// Whether to give up playing on to a moment: whatever has not come in an hour never will.
pub fn is_overdue(night: &coven_rules::Night) -> bool {
    const AN_HOUR: f64 = 3600.0;
    night.clock().seconds() >= AN_HOUR
}
