//! The island: its forest, its landmarks, its legends' circles and its ley line.

mod canopy;
mod forest;
mod legends;
mod ley_line;
mod places;

pub use canopy::Canopy;
pub use forest::{Cover, forest};
pub use legends::legends;
pub use ley_line::ley_line;
pub use places::places;
