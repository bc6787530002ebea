//! What lasts between nights: records, the bestiary, milestones, the daily night and her outfit.
//!
//! A [`NightTracker`] follows a night and writes what it earns in the [`Profile`].

mod attendance;
mod choices;
mod config;
mod fit;
mod goals;
mod profile;
mod tracker;
mod upgrade;

pub use choices::Choices;
pub use config::{Measure, Milestone, ProfileConfig};
pub use goals::{Goal, Lock};
pub use profile::{Bestiary, Daily, FILE, Profile};
pub use tracker::NightTracker;
