//! Blows: whom they can reach, and what they do on landing.

mod blow;
mod field;
mod landing;
mod missile;

pub(crate) use blow::{Attacker, Blow, Hit, Slowed, Target};
pub use field::Telegraph;
pub(crate) use field::{Field, Reach, Sighting};
pub(crate) use landing::land_hits;
pub use missile::Missile;
pub(crate) use missile::fly_missiles;
