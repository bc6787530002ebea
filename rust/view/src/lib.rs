//! What a seat sees and hears of a night: sprites, marks, lights, the HUD's figures and sound cues.
//!
//! Nothing here knows of the engine, and nothing here changes the night.

pub mod coven;
pub mod guidance;
pub mod hud;
pub mod island_map;
pub mod picture;
mod roomy;
pub mod rumble;
mod sides;
pub mod sound;
pub mod tutorial;
mod viewpoint;

pub use viewpoint::Viewpoint;
