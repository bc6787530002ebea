//! The atlas's textures, which are filled from the game's baked sprites.

use std::rc::Rc;

use coven_art::{BakeError, Fitting, Outfit, PAGE_SIZE, SpriteSet};
use coven_view::picture::{
    INKS, LAYER_BYTES, LAYER_ROWS, LAYERS, SetRequest, SpriteSource, Sprites,
};
use godot::classes::image::Format;
use godot::classes::{Image, ImageTexture, Texture2DArray};
use godot::prelude::*;

use crate::content::{Loaded, downloads};
use crate::convert::image;

pub struct AtlasTextures {
    pub pages: Gd<Texture2DArray>,
    pub palettes: Gd<ImageTexture>,
    content: Rc<Loaded>,
    /// The outfit that is being baked a little in each frame.
    fitting: Option<Fitting>,
}

impl AtlasTextures {
    pub fn new(content: Rc<Loaded>) -> Self {
        let blank = layer_image(&vec![0; LAYER_BYTES]);
        let mut pages = Texture2DArray::new_gd();
        pages.create_from_images(&std::iter::repeat_n(blank, LAYERS).collect());
        Self {
            pages,
            palettes: ImageTexture::new_gd(),
            content,
            fitting: None,
        }
    }

    fn fitting_of(&mut self, outfit: &Outfit) -> Fitting {
        let begun = self.fitting.take_if(|it| it.outfit() == outfit);
        begun.unwrap_or_else(|| Fitting::new(outfit.clone()))
    }

    fn bake(&mut self, outfit: &Outfit) -> Result<SpriteSet, BakeError> {
        self.fitting_of(outfit).finish(&self.content.art)
    }
}

impl SpriteSource for AtlasTextures {
    fn is_awaiting(&self, set: &str) -> bool {
        downloads::is_awaiting(set)
    }

    fn fetch(&mut self, requests: &[SetRequest]) -> Vec<Result<Sprites, BakeError>> {
        let name = |request: &SetRequest| match request {
            SetRequest::Named(name) => Some(name.clone()),
            SetRequest::Witch(_) => None,
        };
        let names: Vec<String> = requests.iter().filter_map(name).collect();
        let mut named = self.content.sprite_sets(&names).into_iter();
        let sets = requests.iter().map(|request| match request {
            SetRequest::Named(_) => named.next().expect("each name has its set"),
            SetRequest::Witch(outfit) => self.bake(outfit),
        });
        sets.map(|set| set.map(Sprites::from)).collect()
    }

    fn prepare(&mut self, request: &SetRequest) -> bool {
        let SetRequest::Witch(outfit) = request else {
            return true;
        };
        let fitting = self.fitting_of(outfit);
        !self.fitting.insert(fitting).draw_more(&self.content.art)
    }

    fn store_layer(&mut self, layer: u8, pixels: &[u8]) {
        self.pages.update_layer(&layer_image(pixels), layer.into());
    }

    fn store_inks(&mut self, rgba: &[u8]) {
        self.palettes
            .set_image(&image(INKS, LAYERS, Format::RGBA8, rgba));
    }

    fn report(&mut self, set: &str, cause: &str) {
        godot_error!("Cannot show the sprite set {set}: {cause}");
    }
}

fn layer_image(pixels: &[u8]) -> Gd<Image> {
    image(PAGE_SIZE, LAYER_ROWS, Format::RG8, pixels)
}
