//! What a seat sees.

mod config;

pub use config::{Fireworks, LookConfig};
