//! From clips to pages.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use coven_core::Fingerprint;
use glam::IVec2;

use super::inks::InkNumbers;
use super::skyline::Skyline;
use super::{BakeError, Clips, Frame, Index, PAGE_BYTES, PAGE_SIZE, SpriteSet, shape_byte};
use crate::Sprite;

/// A sprite's stored bytes, trimmed. Cuttings sort tallest first, the order that packs best.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cutting {
    height_and_width: Reverse<(usize, usize)>,
    bytes: Vec<u8>,
}

impl Cutting {
    /// The cutting of `sprite`, and the pivot from its top left.
    fn of(sprite: &Sprite, inks: &InkNumbers) -> (Self, IVec2) {
        let Some((corner, size)) = sprite.solid_box() else {
            return Default::default();
        };
        let mut bytes = Vec::with_capacity(size.element_product() as usize * 2);
        for y in 0..size.y {
            for x in 0..size.x {
                let pixel = sprite.get(corner + IVec2::new(x, y));
                let stored = pixel.map(|pixel| [inks.number(pixel.ink), shape_byte(pixel)]);
                bytes.extend(stored.unwrap_or_default());
            }
        }
        let cutting = Self {
            height_and_width: Reverse((size.y as usize, size.x as usize)),
            bytes,
        };
        (cutting, sprite.pivot - corner)
    }

    fn check_fits(&self, clip: &str) -> Result<(), BakeError> {
        let Reverse((height, width)) = self.height_and_width;
        if width.max(height) <= PAGE_SIZE {
            return Ok(());
        }
        Err(BakeError::TooLarge {
            clip: clip.to_owned(),
            width: width as i32,
            height: height as i32,
        })
    }
}

#[derive(Default)]
struct Pages {
    skylines: Vec<Skyline>,
    bytes: Vec<Vec<u8>>,
}

impl Pages {
    fn paste(&mut self, cutting: &Cutting) -> Frame {
        let Reverse((height, width)) = cutting.height_and_width;
        if width == 0 {
            return Frame::default();
        }
        let (page, (x, y)) = self.take(width, height);
        for (row, bytes) in cutting.bytes.chunks(width * 2).enumerate() {
            let start = ((y + row) * PAGE_SIZE + x) * 2;
            self.bytes[page][start..start + width * 2].copy_from_slice(bytes);
        }
        let [page, x, y, width, height] = [page, x, y, width, height].map(|number| number as u16);
        Frame {
            page,
            x,
            y,
            width,
            height,
            pivot: IVec2::ZERO,
        }
    }

    fn take(&mut self, width: usize, height: usize) -> (usize, (usize, usize)) {
        let mut skylines = self.skylines.iter_mut().enumerate();
        let room = skylines.find_map(|(page, skyline)| Some((page, skyline.take(width, height)?)));
        room.unwrap_or_else(|| {
            self.skylines.push(Skyline::new());
            self.bytes.push(vec![0; PAGE_BYTES]);
            self.take(width, height)
        })
    }
}

impl SpriteSet {
    /// Trims `clips`, stores each different picture once, and numbers their inks.
    pub(crate) fn pack(clips: &Clips, key: Fingerprint) -> Result<Self, BakeError> {
        let inks = InkNumbers::of(clips);
        let mut frames = BTreeMap::new();
        let mut uses = BTreeMap::<Cutting, Vec<_>>::new();
        for (name, sprites) in &clips.sprites {
            frames.insert(name.clone(), vec![Frame::default(); sprites.len()]);
            for (position, sprite) in sprites.iter().enumerate() {
                let (cutting, pivot) = Cutting::of(sprite, &inks);
                cutting.check_fits(name)?;
                uses.entry(cutting)
                    .or_default()
                    .push((name, position, pivot));
            }
        }
        let mut pages = Pages::default();
        for (cutting, uses) in uses {
            let frame = pages.paste(&cutting);
            for (name, position, pivot) in uses {
                let clip = frames.get_mut(name).expect("every clip was listed above");
                clip[position] = Frame { pivot, ..frame };
            }
        }
        let index = Index {
            palettes: inks.palettes(),
            clips: frames,
            points: clips.points.clone(),
        };
        let pages = pages.bytes;
        Ok(Self { key, pages, index })
    }
}

impl Sprite {
    /// The top left corner and the size of the least box round its solid pixels.
    pub(crate) fn solid_box(&self) -> Option<(IVec2, IVec2)> {
        let solid = self.places().filter(|&place| self.get(place).is_some());
        let boxes = solid.map(|place| (place, place));
        let (low, high) = boxes.reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)))?;
        Some((low, high - low + 1))
    }
}
