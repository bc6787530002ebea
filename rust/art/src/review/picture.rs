//! Plain colour, ready to be written to a file.

use glam::IVec2;

use super::Lighting;
use crate::{Pixel, Sprite};

/// A grid of sRGB colours with alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    size: IVec2,
    colours: Vec<[u8; 4]>,
}

impl Picture {
    pub(crate) fn clear(size: IVec2) -> Self {
        let colours = vec![[0; 4]; size.element_product() as usize];
        Self { size, colours }
    }

    pub(crate) fn filled(size: IVec2, [red, green, blue]: [u8; 3]) -> Self {
        let mut picture = Self::clear(size);
        picture.colours.fill([red, green, blue, u8::MAX]);
        picture
    }

    /// Width and height.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// Red, green, blue and alpha, row by row.
    pub fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    /// The same with every pixel `zoom` times as wide and high.
    #[must_use]
    pub fn enlarged(&self, zoom: u8) -> Self {
        let times = usize::from(zoom);
        let mut colours = Vec::with_capacity(self.colours.len() * times * times);
        for row in self.colours.chunks(self.size.x.max(1) as usize) {
            let widened = row
                .iter()
                .flat_map(|&colour| std::iter::repeat_n(colour, times));
            colours.extend(widened.collect::<Vec<_>>().repeat(times));
        }
        let size = self.size * i32::from(zoom);
        Self { size, colours }
    }

    pub(crate) fn set(&mut self, place: IVec2, [red, green, blue]: [u8; 3]) {
        if place.cmpge(IVec2::ZERO).all() && place.cmplt(self.size).all() {
            self.colours[(place.y * self.size.x + place.x) as usize] = [red, green, blue, u8::MAX];
        }
    }

    /// Draws `sprite` with its pivot at `place`, as `colour` says from each pixel and its own place.
    pub(crate) fn paint(
        &mut self,
        sprite: &Sprite,
        place: IVec2,
        colour: impl Fn(Pixel, IVec2) -> [u8; 3],
    ) {
        for within in sprite.places() {
            if let Some(pixel) = sprite.get(within) {
                self.set(place - sprite.pivot + within, colour(pixel, within));
            }
        }
    }

    /// Draws `sprite` with its pivot at `place`.
    pub(crate) fn draw(&mut self, sprite: &Sprite, place: IVec2, lighting: Lighting) {
        self.paint(sprite, place, |pixel, _| lighting.shade(pixel));
    }
}
