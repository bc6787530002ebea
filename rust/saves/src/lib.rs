//! Every kind of file that a player keeps, and how each is opened. It knows nothing of the engine.

pub mod friends;
mod inspect;
pub mod night;
pub mod recordings;
pub mod settings;
pub mod shelf;

pub use coven_shelf_kit::Inspection;
pub use inspect::{KINDS, inspect, store_round};
