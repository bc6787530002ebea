//! The page that a mark is inked on.

use std::collections::BTreeMap;

use glam::{IVec2, Vec3};

use super::shape::Mask;
use crate::{Ink, Pixel, Sprite};

#[derive(Default)]
pub(super) struct Page(BTreeMap<[i32; 2], Ink>);

impl Page {
    pub(super) fn paint(&mut self, mask: &Mask, ink: Ink) {
        self.shade(mask, |_| ink);
    }

    pub(super) fn shade(&mut self, mask: &Mask, ink: impl Fn(IVec2) -> Ink) {
        self.0
            .extend(mask.places().map(|place| (place.into(), ink(place))));
    }

    /// Paints the pixels of `mask` that are still clear.
    pub(super) fn paint_behind(&mut self, mask: &Mask, ink: Ink) {
        for place in mask.places() {
            self.0.entry(place.into()).or_insert(ink);
        }
    }

    pub(super) fn inked(&self) -> Mask {
        self.0.keys().copied().map(IVec2::from).collect()
    }

    /// The picture, pivoted at its middle, with a clear border.
    pub(super) fn sprite(&self) -> Sprite {
        let reach = self
            .inked()
            .places()
            .map(IVec2::abs)
            .fold(IVec2::ZERO, IVec2::max)
            + 1;
        let mut sprite = Sprite::new(reach * 2 + 1, reach);
        for (&place, &ink) in &self.0 {
            let pixel = Pixel {
                ink,
                normal: Vec3::Z,
                sway: 0,
            };
            sprite.set(reach + IVec2::from(place), Some(pixel));
        }
        sprite
    }
}
