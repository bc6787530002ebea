//! The layers of the atlas's texture: which are free, and the palettes of those that are not.

use std::sync::Arc;

use coven_art::{ArtConfig, Ink, Livery, PAGE_SIZE, Season, SpriteSet};

use super::SpriteSource;

/// The layers that the texture has. Every graphics card allows 256.
pub const LAYERS: usize = 192;
/// A layer holds half a page, since most sets have a page that is mostly blank.
pub const LAYER_ROWS: usize = PAGE_SIZE / 2;
/// The bytes of one layer.
pub const LAYER_BYTES: usize = PAGE_SIZE * LAYER_ROWS * 2;
/// The length of one palette.
const PALETTE: usize = 256;
/// The inks of a layer: its own palette, and then one for each side.
pub const INKS: usize = PALETTE * (1 + Livery::ALL.len());

/// The layers that one page lies on. They are the same if its lower half is blank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PageLayers {
    upper: u8,
    lower: u8,
}

impl PageLayers {
    /// The layer that has that row of the page, and the row that it is there.
    pub fn find(self, row: usize) -> (u8, usize) {
        let is_upper = row < LAYER_ROWS;
        (
            if is_upper { self.upper } else { self.lower },
            row % LAYER_ROWS,
        )
    }

    /// Both in one number, as `atlas.gdshaderinc` reads it.
    pub fn packed(self) -> f32 {
        u16::from_le_bytes([self.upper, self.lower]).into()
    }

    pub(super) fn each(self) -> impl Iterator<Item = u8> {
        let lower = (self.lower != self.upper).then_some(self.lower);
        [self.upper].into_iter().chain(lower)
    }
}

pub(super) struct Layers {
    art: Arc<ArtConfig>,
    season: Season,
    free: Vec<u8>,
    inks: Vec<u8>,
}

impl Layers {
    pub fn new(art: Arc<ArtConfig>, season: Season) -> Self {
        Self {
            art,
            season,
            free: (0..=u8::MAX).take(LAYERS).collect(),
            inks: vec![0; LAYERS * INKS * 4],
        }
    }

    pub fn needed_by(set: &SpriteSet) -> usize {
        let pages = 0..set.pages().len();
        pages.map(|page| halves_in_use(set, page)).sum()
    }

    pub fn free(&self) -> usize {
        self.free.len()
    }

    /// Puts each of its pages on the texture, which must have room.
    pub fn store(&mut self, set: &SpriteSet, source: &mut dyn SpriteSource) -> Vec<PageLayers> {
        let store_page = |(index, page): (usize, &Vec<u8>)| {
            let taken = self.free.split_off(self.free() - halves_in_use(set, index));
            for (&layer, half) in taken.iter().zip(page.chunks_exact(LAYER_BYTES)) {
                source.store_layer(layer, half);
            }
            let (upper, lower) = (taken[0], taken[taken.len() - 1]);
            self.store_palettes(upper, set);
            PageLayers { upper, lower }
        };
        let pages = set.pages().iter().enumerate().map(store_page).collect();
        source.store_inks(&self.inks);
        pages
    }

    pub fn release(&mut self, pages: &[PageLayers]) {
        self.free.extend(pages.iter().flat_map(|page| page.each()));
    }

    fn store_palettes(&mut self, layer: u8, set: &SpriteSet) {
        let row = &mut self.inks.as_chunks_mut().0[usize::from(layer) * INKS..][..INKS];
        let liveries = [None].into_iter().chain(Livery::ALL.map(Some));
        for (palette, livery) in row.chunks_exact_mut(PALETTE).zip(liveries) {
            // The first ink of each is the clear one.
            for (texel, &ink) in palette[1..].iter_mut().zip(set.palette(self.season)) {
                let Ink {
                    rgb: [red, green, blue],
                    finish,
                } = livery.map_or(ink, |it| self.art.recolour(ink, it));
                *texel = [red, green, blue, finish as u8];
            }
        }
    }
}

fn halves_in_use(set: &SpriteSet, page: usize) -> usize {
    set.rows_in_use(page).div_ceil(LAYER_ROWS).max(1)
}
