//! What every game on the shelf shares.
//!
//! A game implements [`Game`]. A [`Runner`] then records it, plays it back and catches its panics,
//! and [`Kept`] and [`Slot`] store whatever of it has changed. Its [`Pack`] is all that the rest of
//! the program knows of it.

mod game;
mod kept;
mod kind;
mod pack;
mod playback;
mod recorder;
mod recording;
mod runner;
mod saved;

pub use game::{Format, Game, Pace, Restored};
pub use kept::{Disk, Kept, Slot};
pub use kind::{Inspection, Kind, Opened, Replayed};
pub use pack::{Pack, PackConfig};
pub use recorder::Recorder;
pub use recording::{Recording, ReplayError};
pub use runner::Runner;
pub use saved::SavedRun;
