//! The map's picture: the whole island in pixel art, dark where it is wild and lit where a party plays.
//!
//! The land is painted in its daytime colours, and the night and the parties then light it.

mod knobs;
mod land;
mod lights;
mod projection;
mod sea;
mod sheet;

use coven_art::ArtConfig;
use coven_rules::{Area, Config, Night};
use glam::IVec2;

pub use knobs::MapKnobs;
pub use projection::Projection;
use sheet::Sheet;

/// The fewest and the most pixels along a side.
const SIDES: [i32; 2] = [64, 1024];

/// The island as it is at one moment of a night.
pub struct IslandMap {
    /// In pixels.
    pub size: IVec2,
    /// Red, green and blue, row by row.
    pub pixels: Vec<[u8; 3]>,
    /// Where places are on it.
    pub projection: Projection,
}

impl IslandMap {
    /// Paints it `size` pixels large, or as near to that as a map can be.
    pub fn paint(night: &Night, art: &ArtConfig, knobs: &MapKnobs, size: IVec2) -> Self {
        let size = size.clamp(IVec2::splat(SIDES[0]), IVec2::splat(SIDES[1]));
        let projection = Projection::new(night, &knobs.coast, size);
        let mut sheet = Sheet::new(size);
        let land = land::paint(&mut sheet, night, art, knobs, &projection);
        lights::paint(&mut sheet, &land, night, art, knobs, &projection);
        Self {
            size,
            pixels: sheet.into_bytes(),
            projection,
        }
    }
}

/// The id by which the art knows an area.
fn kind_id<'a>(area: &Area, config: &'a Config) -> &'a str {
    let mut kinds = config.all_area_kinds();
    let found = kinds.find(|&(kind, _)| Some(kind) == area.kind);
    found.map_or("home", |(_, id)| id)
}
