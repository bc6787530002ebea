//! What the rays met: a picture with depth, not yet lit.

use glam::{IVec2, Vec3};

use super::{Material, View};

/// The surface that one ray met.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub material: Material,
    pub normal: Vec3,
    /// Pixels toward the viewer from the model's origin.
    pub depth: f32,
    pub group: usize,
    pub outlined: bool,
}

/// The material, normal and depth at each pixel, counted from the pivot.
#[derive(Clone)]
pub struct Relief {
    pub(super) view: View,
    low: IVec2,
    size: IVec2,
    hits: Vec<Option<Hit>>,
}

impl Relief {
    pub(super) fn new(low: IVec2, high: IVec2, view: View) -> Self {
        let size = high - low + 1;
        let hits = vec![None; size.element_product() as usize];
        Self {
            view,
            low,
            size,
            hits,
        }
    }

    /// How many pixels nearer than the model's origin the surface at `pixel` is.
    pub fn depth(&self, pixel: IVec2) -> Option<f32> {
        self.get(pixel).map(|hit| hit.depth)
    }

    /// Whether `point` of the model is at most `slack` pixels behind the surface drawn over it.
    pub fn shows(&self, point: Vec3, slack: f32) -> bool {
        let depth = self.depth(self.view.pixel(point));
        depth.is_none_or(|depth| depth <= self.view.project(point).z + slack)
    }

    /// Only what `other`, cast from the same view, does not hide: an overlay for its sprite.
    #[must_use]
    pub fn in_front_of(mut self, other: &Self) -> Self {
        let hidden =
            |(pixel, hit): (IVec2, &Hit)| (other.depth(pixel)? > hit.depth).then_some(pixel);
        for pixel in self.solid().filter_map(hidden).collect::<Vec<_>>() {
            self.set(pixel, None);
        }
        self
    }

    /// The first and last pixel of the rectangle round all that the rays met.
    pub fn bounds(&self) -> (IVec2, IVec2) {
        let pixels = self.solid().map(|(pixel, _)| (pixel, pixel));
        let all = pixels.reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)));
        all.unwrap_or_default()
    }

    /// Lets `change` alter the material and normal of each pixel, before it is shaded.
    pub fn retouch(&mut self, change: impl Fn(IVec2, &mut Material, &mut Vec3)) {
        for (index, hit) in (0..).zip(&mut self.hits) {
            if let Some(hit) = hit {
                let pixel = self.low + IVec2::new(index % self.size.x, index / self.size.x);
                change(pixel, &mut hit.material, &mut hit.normal);
            }
        }
    }

    pub(super) fn get(&self, pixel: IVec2) -> Option<&Hit> {
        self.hits[self.index(pixel)?].as_ref()
    }

    pub(super) fn set(&mut self, pixel: IVec2, hit: Option<Hit>) {
        if let Some(index) = self.index(pixel) {
            self.hits[index] = hit;
        }
    }

    /// Every pixel whose ray met something, row by row.
    pub(super) fn solid(&self) -> impl Iterator<Item = (IVec2, &Hit)> {
        let rows = self.hits.chunks(self.size.x as usize).zip(self.low.y..);
        rows.flat_map(|(row, y)| {
            let hits = row.iter().zip(self.low.x..);
            hits.filter_map(move |(hit, x)| Some((IVec2::new(x, y), hit.as_ref()?)))
        })
    }

    fn index(&self, pixel: IVec2) -> Option<usize> {
        let place = pixel - self.low;
        let inside = place.cmpge(IVec2::ZERO).all() && place.cmplt(self.size).all();
        inside.then(|| (place.y * self.size.x + place.x) as usize)
    }
}
