//! What every game here shares: seeds, random streams, noise, fingerprints, stored files and config.
//!
//! Everything gives the same bits on every platform.

pub mod config;
pub mod envelope;
mod fingerprint;
pub mod noise;
mod random;
mod seed;

pub use fingerprint::Fingerprint;
pub use random::Stream;
pub use seed::Seed;
