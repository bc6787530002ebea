//! A picture that grows to hold whatever is painted on it.

use glam::{IVec2, Vec2, Vec3};

use super::Dye;
use crate::{Density, Pixel, Sprite};

/// One pixel's worth of paint.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dab {
    pub dye: Dye,
    pub shade: i32,
    /// With y up.
    pub normal: Vec3,
    pub sway: u8,
    /// A dab covers only those that are no nearer.
    pub nearness: f32,
}

impl Dab {
    pub(crate) fn new(dye: Dye, shade: i32) -> Self {
        Self {
            dye,
            shade,
            normal: Vec3::new(0.0, 0.35, 0.94),
            sway: 0,
            nearness: 0.0,
        }
    }

    /// The same, `steps` shades lighter.
    pub(crate) fn lighter(self, steps: i32) -> Self {
        let shade = self.shade + steps;
        Self { shade, ..self }
    }

    pub(crate) fn pixel(self) -> Pixel {
        Pixel {
            ink: self.dye.ink(self.shade),
            normal: (self.normal * Vec3::new(1.0, -1.0, 1.0)).normalize_or(Vec3::Z),
            sway: self.sway,
        }
    }
}

pub(crate) struct Canvas {
    density: Density,
    corner: IVec2,
    size: IVec2,
    dabs: Vec<Option<Dab>>,
}

impl Canvas {
    pub(crate) fn new(density: Density) -> Self {
        Self {
            density,
            corner: IVec2::ZERO,
            size: IVec2::ZERO,
            dabs: Vec::new(),
        }
    }

    /// A clear canvas of the same density.
    pub(crate) fn sheet(&self) -> Self {
        Self::new(self.density)
    }

    /// The width of one of its pixels.
    pub(crate) fn grain(&self) -> f32 {
        1.0 / self.density.scale()
    }

    pub(crate) fn covers(&self, place: Vec2) -> bool {
        self.get(self.cell(place)).is_some()
    }

    pub(crate) fn dot(&mut self, place: Vec2, dab: Dab) {
        self.put(self.cell(place), dab);
    }

    /// Asks `paint` about the middle of each pixel from `low` to `high`.
    pub(crate) fn fill(&mut self, low: Vec2, high: Vec2, paint: impl Fn(Vec2) -> Option<Dab>) {
        let (low, high) = (self.cell(low), self.cell(high));
        for y in low.y..=high.y {
            for x in low.x..=high.x {
                let cell = IVec2::new(x, y);
                if let Some(dab) = paint(self.middle(cell)) {
                    self.put(cell, dab);
                }
            }
        }
    }

    /// Every painted pixel's middle, and its paint.
    pub(crate) fn painted(&self) -> impl Iterator<Item = (Vec2, Dab)> {
        self.cells().map(|(cell, dab)| (self.middle(cell), dab))
    }

    /// Lays `layer` over everything, with its shadow thrown by `throw` on what is already there.
    pub(crate) fn overlay(&mut self, layer: &Self, throw: Vec2) {
        for (place, _) in layer.painted() {
            let shaded = self.index(self.cell(place + throw));
            if let Some(dab) = shaded.and_then(|index| self.dabs[index].as_mut()) {
                dab.shade -= 1;
            }
        }
        for (cell, dab) in layer.cells() {
            *self.slot(cell) = Some(Dab {
                nearness: 0.0,
                ..dab
            });
        }
    }

    /// The finished picture, with a clear border and no lone pixels.
    pub(crate) fn sprite(&self) -> Sprite {
        let bounds = (IVec2::ZERO, IVec2::ZERO);
        let widen = |(low, high): (IVec2, IVec2), (cell, _)| (low.min(cell), high.max(cell));
        let (low, high) = self.cells().fold(bounds, widen);
        let mut sprite = Sprite::new(high - low + 3, IVec2::new(1 - low.x, high.y + 2));
        for (cell, dab) in self.cells() {
            sprite.set(
                sprite.pivot + IVec2::new(cell.x, -1 - cell.y),
                Some(dab.pixel()),
            );
        }
        sprite.absorb_specks();
        sprite
    }

    fn cells(&self) -> impl Iterator<Item = (IVec2, Dab)> {
        let cell = |index: i32| self.corner + IVec2::new(index % self.size.x, index / self.size.x);
        (0..)
            .zip(&self.dabs)
            .filter_map(move |(index, dab)| dab.map(|dab| (cell(index), dab)))
    }

    fn cell(&self, place: Vec2) -> IVec2 {
        (place * self.density.scale()).floor().as_ivec2()
    }

    fn middle(&self, cell: IVec2) -> Vec2 {
        (cell.as_vec2() + 0.5) * self.grain()
    }

    fn get(&self, cell: IVec2) -> Option<Dab> {
        self.dabs[self.index(cell)?]
    }

    fn put(&mut self, cell: IVec2, dab: Dab) {
        let slot = self.slot(cell);
        if slot.is_none_or(|old| old.nearness <= dab.nearness) {
            *slot = Some(dab);
        }
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        let IVec2 { x, y } = cell - self.corner;
        let inside = (0..self.size.x).contains(&x) && (0..self.size.y).contains(&y);
        inside.then(|| (y * self.size.x + x) as usize)
    }

    fn slot(&mut self, cell: IVec2) -> &mut Option<Dab> {
        match self.index(cell) {
            Some(index) => &mut self.dabs[index],
            None => {
                self.grow_round(cell);
                self.slot(cell)
            }
        }
    }

    fn grow_round(&mut self, cell: IVec2) {
        const SPARE: i32 = 20;
        if self.dabs.is_empty() {
            self.corner = cell;
        }
        let corner = self.corner.min(cell - SPARE);
        let size = (self.corner + self.size).max(cell + SPARE) - corner;
        let dabs = vec![None; size.element_product() as usize];
        let old = std::mem::replace(
            self,
            Self {
                corner,
                size,
                dabs,
                ..*self
            },
        );
        for (cell, dab) in old.cells() {
            *self.slot(cell) = Some(dab);
        }
    }
}

impl Sprite {
    /// The pixels that touch `place`, corners included.
    fn round(&self, place: IVec2) -> impl Iterator<Item = Pixel> + Clone {
        let steps = [0, 1, 2, 3, 5, 6, 7, 8].into_iter();
        steps.filter_map(move |step| self.get(place + IVec2::new(step % 3 - 1, step / 3 - 1)))
    }

    /// Whether `place` is solid and touches no pixel of its own ink.
    pub(crate) fn is_speck(&self, place: IVec2) -> bool {
        let is_alone = |pixel: Pixel| self.round(place).all(|other| other.ink != pixel.ink);
        self.get(place).is_some_and(is_alone)
    }

    /// Gives each speck the commonest ink round it, or clears it if it floats.
    pub(crate) fn absorb_specks(&mut self) {
        for place in self.places() {
            if self.is_speck(place) {
                let round = self.round(place);
                let likes = |pixel: &Pixel| round.clone().filter(|it| it.ink == pixel.ink).count();
                let commonest = round.clone().max_by_key(likes);
                drop(round);
                self.set(place, commonest);
            }
        }
    }
}
