//! Sprites from genomes.

mod palette;
mod sprite;

pub use palette::{Hsv, Neon, Palette, Ramps, Tone};
pub use sprite::{Finish, Ink, Pixel, Sprite};
