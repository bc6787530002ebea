//! Blows: whom they can reach, and what they do on landing.

mod blow;
mod field;
mod landing;
mod missile;
mod slime;

pub(crate) use blow::{Attacker, Blow, Hit, Slowed, Target};
pub use field::Telegraph;
pub(crate) use field::{Field, Reach, Sighting, is_beam_tick};
pub(crate) use landing::{land_hits, share_taken, shove};
pub use missile::Missile;
pub(crate) use missile::fly_missiles;
pub use slime::Slime;
pub(crate) use slime::smear;
