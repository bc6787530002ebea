//! The game's real sprites, for a picture that is painted and never drawn.

use std::fs;

use anyhow::anyhow;
use coven_art::BakeError;
use coven_content::Loaded;
use coven_view::picture::{SetRequest, SpriteSource, Sprites};

/// Reads a set from where the tasks have baked it, if this is run from a checkout.
pub fn baked_file(set: &str) -> Option<Vec<u8>> {
    fs::read(format!("assets/baked/{set}.sprites")).ok()
}

/// Gives each set as it was baked, or else bakes it. Its pixels go nowhere.
pub struct RealSprites<'a> {
    content: &'a Loaded,
    failure: Option<String>,
}

impl<'a> RealSprites<'a> {
    pub fn new(content: &'a Loaded) -> Self {
        Self {
            content,
            failure: None,
        }
    }

    /// A set that was left out would cost nothing to paint, and so flatter the measure.
    pub fn ensure_all_shown(&self) -> anyhow::Result<()> {
        let failure = self.failure.as_ref();
        failure.map_or(Ok(()), |cause| Err(anyhow!("{cause}")))
    }
}

impl SpriteSource for RealSprites<'_> {
    fn fetch(&mut self, requests: &[SetRequest]) -> Vec<Result<Sprites, BakeError>> {
        let fetch = |request: &SetRequest| {
            let baked = match request {
                SetRequest::Named(name) => self.content.baked(name),
                SetRequest::Witch(_) => None,
            };
            let set = baked.map_or_else(|| request.bake(&self.content.art), Ok);
            set.map(Sprites::from)
        };
        requests.iter().map(fetch).collect()
    }

    fn store_layer(&mut self, _: u8, _: &[u8]) {}

    fn store_inks(&mut self, _: &[u8]) {}

    fn report(&mut self, set: &str, cause: &str) {
        self.failure = Some(format!("cannot show the sprite set {set}: {cause}"));
    }
}
