//! Pawn Run: lead one pawn from the bottom row to the top without being taken.
//!
//! A [`LevelFile`] holds [`Level`]s, a [`Run`] is one being played, a [`Solver`] finds its
//! shortest win, and [`Daily`] composes one from a date. An [`Attempt`] is a run as the
//! shelf's kit plays it, and a [`Book`] the levels that the player has opened.

mod attempt;
mod book;
mod coach;
mod config;
mod daily;
mod file;
mod level;
mod position;
mod progress;
mod reading;
mod run;
mod solver;
mod written;

pub use attempt::{Attempt, Input, Snapshot};
pub use book::Book;
pub use coach::{Coach, Hint};
pub use config::{PACK, PawnRunConfig};
pub use daily::Daily;
pub use file::{LevelFile, LevelMistake, Refusal};
pub use level::{Cell, Kind, Level};
pub use position::{Event, Outcome};
pub use progress::{Levels, Origin, PawnProgress};
pub use run::{Piece, Run};
pub use solver::{Solver, Verdict};
