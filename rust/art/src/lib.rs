//! Sprites from genomes.

mod sprite;

pub use sprite::{Finish, Ink, Pixel, Sprite};
