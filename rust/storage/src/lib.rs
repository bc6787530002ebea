//! Stored files, with no engine: how they are wrapped, upgraded and written so that none is lost.

pub mod envelope;
mod output;

pub use envelope::{Stored, Upgrade};
pub use output::{Draft, Output, OutputError};
