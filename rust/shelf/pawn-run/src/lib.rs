//! Pawn Run: lead one pawn from the bottom row to the top without being taken.
//!
//! A [`LevelFile`] holds [`Level`]s, a [`Run`] is one being played, a [`Solver`] finds its
//! shortest win, and [`Daily`] composes one from a date.

mod config;
mod daily;
mod file;
mod level;
mod position;
mod reading;
mod run;
mod solver;
mod written;

pub use config::PawnRunConfig;
pub use daily::Daily;
pub use file::{Fault, LevelFile, Refusal};
pub use level::{Cell, Kind, Level};
pub use position::{Event, Outcome};
pub use run::{Piece, Run};
pub use solver::{Solver, Verdict};
