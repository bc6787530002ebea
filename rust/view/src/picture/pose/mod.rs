//! How what a figure is doing becomes a pose. Nothing here draws, or remembers.

mod animal;
mod guest;
mod placement;
mod witch;

pub use animal::{Bearing, Emote, stance};
pub use guest::GuestPose;
pub use placement::Placement;
pub use witch::{WitchPose, squash};
