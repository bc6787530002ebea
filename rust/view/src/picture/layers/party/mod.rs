//! The party: home, and the lights, fires, guests and soundsystems wherever it spreads.

mod campfire;
mod guests;
mod home;
mod light_show;
mod soundsystems;
mod trappings;

pub use guests::Guests;
pub use home::home;
pub use soundsystems::soundsystems;
pub use trappings::trappings;
