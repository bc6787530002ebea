//! Baked sets: sprites packed on pages, with a palette for each season.

#[cfg(test)]
mod audit;
mod clips;
mod inks;
mod pack;
mod recipe;
mod skyline;
mod stored;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::Range;

use coven_core::Fingerprint;
use glam::{IVec2, Vec2, Vec3};
use serde::{Deserialize, Serialize};

pub use clips::{Clips, Season};
pub use recipe::{BakeError, Density, Recipe, bake};
pub use stored::DecodeError;

use crate::{Ink, Pixel, Sprite};

/// The width and height of a page, in pixels.
pub const PAGE_SIZE: usize = 512;
const PAGE_BYTES: usize = PAGE_SIZE * PAGE_SIZE * 2;

/// A stored normal's x and y are each one of five multiples of this.
const NORMAL_STEP: f32 = 0.35;
const SWAY_SHIFT: u8 = 5;

/// Where one picture lies on a set's pages. A picture with no pixels has no width or height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// The index of its page.
    pub page: u16,
    /// Its left edge on the page.
    pub x: u16,
    /// Its top edge on the page.
    pub y: u16,
    /// Its width in pixels.
    pub width: u16,
    /// Its height in pixels.
    pub height: u16,
    /// The pixel corner put at the thing's place, from the frame's top left; it may lie outside.
    pub pivot: IVec2,
}

impl Frame {
    /// Where one of its rows lies among the bytes of its page.
    fn bytes_of_row(self, row: usize) -> Range<usize> {
        let start = ((usize::from(self.y) + row) * PAGE_SIZE + usize::from(self.x)) * 2;
        start..start + usize::from(self.width) * 2
    }
}

/// Everything that the game needs to draw one subject.
#[derive(Clone, Debug, PartialEq)]
pub struct SpriteSet {
    key: Fingerprint,
    pages: Vec<Vec<u8>>,
    index: Index,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Index {
    palettes: [Vec<Ink>; 4],
    clips: BTreeMap<String, Vec<Frame>>,
    points: BTreeMap<String, Vec<Vec2>>,
}

impl Index {
    /// All that have pixels, some of them more than once.
    fn frames(&self) -> impl Iterator<Item = Frame> {
        let frames = self.clips.values().flatten().copied();
        frames.filter(|frame| frame.width > 0)
    }
}

impl SpriteSet {
    /// The hash of the generator, genome and style that it was baked from.
    pub fn key(&self) -> Fingerprint {
        self.key
    }

    /// Squares of [`PAGE_SIZE`], row by row, at two bytes a pixel.
    ///
    /// The first is 0 for clear, or `n` for `palette[n - 1]`. The second holds the sway phase in
    /// its high three bits and `ix + 5 * iy` in its low five: the normal's x and y are
    /// `(i - 2) * 0.35`.
    pub fn pages(&self) -> &[Vec<u8>] {
        &self.pages
    }

    /// How far down the page of that index its frames reach.
    pub fn rows_in_use(&self, page: usize) -> usize {
        let frames = self.index.frames();
        let on_it = frames.filter(|frame| usize::from(frame.page) == page);
        let bottoms = on_it.map(|frame| usize::from(frame.y + frame.height));
        bottoms.max().unwrap_or_default()
    }

    /// The same with no pixels, for once they are on the graphics card. Its frames cannot be unpacked.
    #[must_use]
    pub fn without_pages(self) -> Self {
        let pages = Vec::new();
        Self { pages, ..self }
    }

    /// At most 255 inks; a pixel whose first byte is `n` has the one at `n - 1`.
    pub fn palette(&self, season: Season) -> &[Ink] {
        &self.index.palettes[season as usize]
    }

    /// The frames of the clip called `name`.
    pub fn clip(&self, name: &str) -> Option<&[Frame]> {
        self.index.clips.get(name).map(Vec::as_slice)
    }

    /// Every clip, in order of name.
    pub fn clips(&self) -> impl Iterator<Item = (&str, &[Frame])> {
        let clips = self.index.clips.iter();
        clips.map(|(name, frames)| (name.as_str(), frames.as_slice()))
    }

    /// The list of places called `name`, in pixels from a pivot.
    pub fn points(&self, name: &str) -> Option<&[Vec2]> {
        self.index.points.get(name).map(Vec::as_slice)
    }

    /// One of this set's frames, unpacked.
    pub fn sprite(&self, frame: Frame, season: Season) -> Sprite {
        let size = IVec2::new(frame.width.into(), frame.height.into());
        let mut sprite = Sprite::new(size, frame.pivot);
        for place in sprite.places() {
            let row = &self.pages[usize::from(frame.page)][frame.bytes_of_row(place.y as usize)];
            let texel = &row[place.x as usize * 2..];
            sprite.set(place, self.pixel(texel[0], texel[1], season));
        }
        sprite
    }

    pub(crate) fn pixel(&self, number: u8, shape: u8, season: Season) -> Option<Pixel> {
        let ink = *self
            .palette(season)
            .get(usize::from(number.checked_sub(1)?))?;
        let lean = |step: u8| (f32::from(step) - 2.0) * NORMAL_STEP;
        let steps = shape % (1 << SWAY_SHIFT);
        let across = Vec2::new(lean(steps % 5), lean(steps / 5));
        Some(Pixel {
            ink,
            normal: Vec3::from((across, (1.0 - across.length_squared()).max(0.0).sqrt())),
            sway: shape >> SWAY_SHIFT,
        })
    }
}

/// The second byte of a stored pixel.
fn shape_byte(pixel: Pixel) -> u8 {
    let step = |lean: f32| (lean / NORMAL_STEP + 2.5).clamp(0.0, 4.0) as u8;
    (step(pixel.normal.x) + 5 * step(pixel.normal.y)) | pixel.sway << SWAY_SHIFT
}
