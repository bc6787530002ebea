//! Pixels placed one by one, for what is too small to model: eyes, labels, buttons.

use glam::{IVec2, Vec3};

use crate::model::{Relief, View};
use crate::{Density, Ink, Pixel, Sprite};

/// A stamp takes only on surfaces within this many pixels of its own depth.
const REACH: f32 = 2.6;

/// Rows of inks, centred on a point of a model.
pub(super) struct Stamp {
    pub place: Vec3,
    /// Pixels do not scale, so a stamp is for one density.
    pub density: Density,
    pub rows: Vec<Vec<Option<Ink>>>,
}

impl Stamp {
    pub(super) fn press(&self, sprite: &mut Sprite, relief: &Relief, view: View) {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let size = IVec2::new(width as i32, self.rows.len() as i32);
        let centre = view.project(self.place);
        let corner = (centre.truncate() - size.as_vec2() / 2.0).round();
        // A tall stamp on an upright face spans more depth than a short one.
        let reach = REACH + size.y as f32 * view.pitch.sin().abs() / 2.0;
        for (y, row) in (0..).zip(&self.rows) {
            for (x, ink) in (0..).zip(row) {
                let pixel = corner.as_ivec2().saturating_add(IVec2::new(x, y));
                let place = pixel.saturating_add(sprite.pivot);
                if let Some((ink, under)) = ink.zip(sprite.get(place))
                    && let Some(depth) = relief.depth(pixel)
                    && (depth - centre.z).abs() <= reach
                {
                    sprite.set(place, Some(Pixel { ink, ..under }));
                }
            }
        }
    }
}

/// Each character of a stamp's row, as the name of a material.
pub(super) fn letters(row: &str) -> impl Iterator<Item = &str> {
    row.split_inclusive(|_| true)
}
