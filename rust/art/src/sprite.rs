//! One picture, as every generator draws it.

use glam::{IVec2, Vec3};
use serde::{Deserialize, Serialize};

/// How the game lights a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Finish {
    /// Takes the scene's light.
    Lit,
    /// Shines by itself, and may bloom.
    Glow,
    /// An eye, which shines back at the witch's lantern.
    Eye,
    /// A grey that glows in whichever neon the game draws the sprite with.
    Neon,
}

/// A colour of the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ink {
    /// Red, green and blue, in sRGB.
    pub rgb: [u8; 3],
    /// How it is lit.
    pub finish: Finish,
}

/// A solid pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pixel {
    /// Its colour.
    pub ink: Ink,
    /// A unit normal: x right, y down, z toward the viewer.
    pub normal: Vec3,
    /// 0 if it stands still; 1 to 7 for the phase on which its clump moves in the wind.
    pub sway: u8,
}

/// A grid of pixels, with y down.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    /// The pixel corner that is put at the thing's place: for most, the ground under its middle.
    pub pivot: IVec2,
    size: IVec2,
    pixels: Vec<Option<Pixel>>,
}

impl Sprite {
    /// A clear sprite.
    pub fn new(size: IVec2, pivot: IVec2) -> Self {
        let pixels = vec![None; size.element_product() as usize];
        Self {
            pivot,
            size,
            pixels,
        }
    }

    /// Width and height.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The pixel at `place`, if that is inside and solid.
    pub fn get(&self, place: IVec2) -> Option<Pixel> {
        self.index(place).and_then(|index| self.pixels[index])
    }

    /// Paints or clears `place`, if it is inside.
    pub fn set(&mut self, place: IVec2, pixel: Option<Pixel>) {
        if let Some(index) = self.index(place) {
            self.pixels[index] = pixel;
        }
    }

    /// Every place, row by row.
    pub fn places(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
    }

    fn index(&self, place: IVec2) -> Option<usize> {
        let inside = place.cmpge(IVec2::ZERO).all() && place.cmplt(self.size).all();
        inside.then(|| (place.y * self.size.x + place.x) as usize)
    }
}
