//! Sprites from genomes.
//!
//! A generator draws [`Clips`] of [`Sprite`]s from [`ArtConfig`], and [`bake`] packs them into the
//! [`SpriteSet`] that the game loads.

mod area;
mod brush;
mod budget;
mod cast;
mod cel;
mod config;
mod creature;
mod floor;
mod livery;
mod mark;
pub mod model;
mod palette;
mod plant;
mod prop;
pub mod review;
mod set;
mod sprite;
mod witch;

pub use area::AreaColours;
pub use cel::Cels;
pub use config::ArtConfig;
pub use creature::{Action, Face, Gear, Level, Puppet, PuppetError, PuppetPart, Stance};
pub use floor::TILE;
pub use livery::Livery;
pub use palette::{Hsv, Neon, Palette, Ramps, Tone};
pub use prop::dj_offset;
pub use set::{
    BakeError, Clips, DecodeError, Density, Frame, PAGE_SIZE, Recipe, Season, SpriteSet, bake,
};
pub use sprite::{Finish, Ink, Pixel, Sprite};
pub use witch::{Facing, Fitting, Outfit, Slider, Wardrobe, bake_witch, draw_witch};
