//! Blows: whom they can reach, and what they do on landing.

mod blow;
mod field;
mod landing;
mod missile;
mod reach;
mod slime;
mod threat;

pub use blow::{Attacker, Target};
pub(crate) use blow::{Blow, Hit, Slowed};
pub(crate) use field::{Bearing, Field, Sighting};
pub(crate) use landing::{land_hits, shove};
pub use missile::Missile;
pub(crate) use missile::fly_missiles;
pub use reach::Telegraph;
pub(crate) use reach::{Reach, is_beam_tick};
pub use slime::Slime;
pub(crate) use slime::slow_in_slime;
pub use threat::{Approach, Threat};
