//! What a seat sees: draw lists, lights and the values for the shaders.
//!
//! Start at [`Picture::paint`]. It reads a night between its last two steps, and can change neither.
//! Each of the `layers` puts one part of it on a [`Canvas`], by the numbers in [`LookConfig`].

mod atlas;
mod brush;
mod camera;
mod canvas;
mod census;
mod config;
mod curves;
mod emblems;
mod framing;
mod fray;
mod hit_pause;
mod hour;
mod layers;
mod look;
#[expect(clippy::module_inception, reason = "it holds the type of that name")]
mod picture;
mod pose;
mod recent;
mod salience;
mod scene;
mod sights;
mod slowness;
mod terrain;
#[cfg(test)]
pub(crate) mod testing;
mod timing;
mod uniforms;

pub use atlas::{
    Atlas, INKS, LAYER_BYTES, LAYER_ROWS, LAYERS, NullSprites, PageLayers, SetRequest,
    SpriteSource, Sprites,
};
pub use camera::Camera;
pub use canvas::{Canvas, Depicts, INSTANCE, Light, Lighting, Mark, Shape, Stamp};
pub use census::Census;
pub use config::{Bob, Fireworks, LookConfig, Stroke};
pub use framing::Distance;
pub use layers::pings::Ping;
pub use look::{Look, Preferences};
pub use picture::{FrameInput, Picture};
pub use salience::Salience;
pub use terrain::{MAP_SIDE, TILES_PER_FLOOR, Texels};
pub use uniforms::{Uniform, Uniforms};
