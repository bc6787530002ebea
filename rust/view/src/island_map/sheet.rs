//! A grid of pixels, and the pixel artist's ways of filling it.

use coven_art::Hsv;
use glam::{IVec2, Vec2, Vec3};

/// One value for each pixel. What is put outside it is lost.
#[derive(Clone)]
pub(super) struct Sheet<T = Vec3> {
    size: IVec2,
    cells: Vec<T>,
}

impl<T: Copy + Default> Sheet<T> {
    pub fn new(size: IVec2) -> Self {
        let cells = vec![T::default(); size.element_product() as usize];
        Self { size, cells }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// Row by row.
    pub fn pixels(&self) -> impl Iterator<Item = IVec2> + use<T> {
        pixels_in(IVec2::ZERO, self.size)
    }

    /// Outside, it is the default.
    #[inline]
    pub fn get(&self, pixel: IVec2) -> T {
        self.index(pixel)
            .map_or_else(T::default, |index| self.cells[index])
    }

    #[inline]
    pub fn set(&mut self, pixel: IVec2, value: T) {
        if let Some(index) = self.index(pixel) {
            self.cells[index] = value;
        }
    }

    #[inline]
    fn index(&self, IVec2 { x, y }: IVec2) -> Option<usize> {
        let is_inside = (0..self.size.x).contains(&x) && (0..self.size.y).contains(&y);
        is_inside.then(|| (y * self.size.x + x) as usize)
    }
}

impl Sheet {
    pub fn blend(&mut self, pixel: IVec2, colour: Vec3, share: f32) {
        self.set(pixel, self.get(pixel).lerp(colour, share));
    }

    pub fn into_bytes(self) -> Vec<[u8; 3]> {
        let bytes = |it: Vec3| [it.x, it.y, it.z].map(|share| (share * 255.0) as u8);
        self.cells.into_iter().map(bytes).collect()
    }
}

pub(super) const NEIGHBOURS: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

/// From the corner `from` up to the corner `to`, row by row.
pub(super) fn pixels_in(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    (from.y..to.y).flat_map(move |y| (from.x..to.x).map(move |x| IVec2::new(x, y)))
}

/// A line one pixel thick through `points`, with no pixel twice running.
pub(super) fn trace(points: impl IntoIterator<Item = Vec2>) -> Vec<IVec2> {
    let points: Vec<_> = points.into_iter().map(Vec2::floor).collect();
    let legs = points.windows(2).flat_map(|leg| {
        let steps = (leg[1] - leg[0]).abs().max_element().max(1.0);
        (0..=steps as u32).map(move |step| leg[0].lerp(leg[1], step as f32 / steps))
    });
    let mut line: Vec<_> = legs.map(|point| point.round().as_ivec2()).collect();
    line.dedup();
    line
}

/// `level` rounded down to a whole number, with a chequered seam between one and the next.
#[inline]
pub(super) fn dithered(level: f32, pixel: IVec2) -> f32 {
    const NUDGES: [f32; 4] = [0.0, 0.2, 0.3, 0.1];
    (level + NUDGES[((pixel.x & 1) + 2 * (pixel.y & 1)) as usize]).floor()
}

pub(super) fn rgb(colour: Hsv) -> Vec3 {
    Vec3::from(colour.rgb().map(f32::from)) / 255.0
}
