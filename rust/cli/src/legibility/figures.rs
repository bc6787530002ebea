//! The real pixels of animals, witches and guests, baked as they are first seen.

use coven_art::{ArtConfig, BakeError, PAGE_SIZE};
use coven_view::picture::{LAYERS, NullSprites, PageLayers, SetRequest, SpriteSource, Sprites};
use glam::UVec2;
use rayon::prelude::*;

/// The starts of the names of the sets that are measured. Scenery takes long to bake, and is left blank.
const MEASURED: [&str; 5] = ["creature-", "legend-", "witch", "guests", "crowd"];

pub struct Figures<'a> {
    art: &'a ArtConfig,
    /// For each layer of the atlas, two bytes a pixel, of which the first is 0 where it is clear.
    layers: Vec<Vec<u8>>,
    failure: Option<String>,
}

impl<'a> Figures<'a> {
    pub fn new(art: &'a ArtConfig) -> Self {
        Self {
            art,
            layers: vec![Vec::new(); LAYERS],
            failure: None,
        }
    }

    pub fn is_inked(&self, page: PageLayers, texel: UVec2) -> bool {
        let (layer, row) = page.find(texel.y as usize);
        self.layers[usize::from(layer)][2 * (row * PAGE_SIZE + texel.x as usize)] != 0
    }

    /// A figure that was left out would hide nothing, and so flatter the measures.
    pub fn ensure_all_drawn(&mut self) -> anyhow::Result<()> {
        self.failure
            .take()
            .map_or(Ok(()), |cause| Err(anyhow::anyhow!(cause)))
    }
}

impl SpriteSource for Figures<'_> {
    fn fetch(&mut self, requests: &[SetRequest]) -> Vec<Result<Sprites, BakeError>> {
        let fetch = |request: &SetRequest| match request {
            SetRequest::Named(name) if !MEASURED.iter().any(|start| name.starts_with(start)) => {
                Ok(NullSprites::blanks())
            }
            request => request.bake(self.art).map(Sprites::from),
        };
        requests.par_iter().map(fetch).collect()
    }

    fn store_layer(&mut self, layer: u8, pixels: &[u8]) {
        pixels.clone_into(&mut self.layers[usize::from(layer)]);
    }

    fn store_inks(&mut self, _: &[u8]) {}

    fn report(&mut self, set: &str, cause: &str) {
        self.failure = Some(format!("cannot show the sprite set {set}: {cause}"));
    }
}
