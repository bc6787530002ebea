//! The party: home, and the lights, fires, guests and soundsystems wherever it spreads.

mod campfire;
mod crowd;
pub mod guests;
mod home;
mod light_show;
mod rave;
mod smoke;
mod soundsystems;
mod trappings;

pub use crowd::Crowd;
pub use guests::Guests;
pub use home::home;
pub use rave::Raves;
pub use smoke::paint as smoke;
pub use soundsystems::soundsystems;
pub use trappings::trappings;
