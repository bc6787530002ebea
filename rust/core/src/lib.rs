//! What every game here shares: seeds, random streams, noise, fingerprints and config.
//!
//! Everything gives the same bits on every platform.

mod check;
pub mod config;
mod daily;
mod draws;
mod fingerprint;
mod heat;
pub mod noise;
pub mod panics;
mod prose;
mod random;
mod seed;

pub use check::Check;
pub use daily::{Day, Streak};
pub use draws::Draw;
pub use fingerprint::Fingerprint;
pub use heat::Heat;
pub use random::Stream;
pub use seed::Seed;
