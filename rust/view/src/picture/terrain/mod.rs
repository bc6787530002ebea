//! The ground near the camera, in chunks: its hills, its floors and what grows on it.

mod chunk;
mod hills;
mod tiles;

use coven_rules::Night;
use glam::{IVec2, Vec2};

use super::config::land::GroundKnobs;
use chunk::Surveyor;
pub use chunk::{Chunk, Floor, Growth, Plant};
pub use hills::Hills;
pub use tiles::{FloorTiles, TILES_PER_FLOOR};

/// In metres.
const CHUNK: f32 = 32.0;
const CELLS_PER_CHUNK: i32 = 16;
/// The map holds this many chunks each way and wraps round. `ground.gdshader` has its size too.
const MAP_CHUNKS: i32 = 12;
/// The width and height of the ground's map, in texels.
pub const MAP_SIDE: usize = (MAP_CHUNKS * CELLS_PER_CHUNK) as usize;

/// A table that the shaders read as a texture.
pub struct Texels {
    /// Row by row.
    pub values: Vec<[f32; 4]>,
    /// It starts at 0, and goes up whenever they must be sent again.
    pub revision: u32,
}

impl Texels {
    fn new(values: Vec<[f32; 4]>) -> Self {
        Self {
            values,
            revision: 0,
        }
    }
}

pub struct Terrain {
    pub hills: Hills,
    /// For each cell: its floor, its height, how far inland it is, and how far from a path.
    pub map: Texels,
    made_by: GroundKnobs,
    chunks: Vec<Option<Chunk>>,
}

impl Terrain {
    pub fn new(night: &Night, hill_height: f32, ground: &GroundKnobs) -> Self {
        Self {
            hills: Hills::new(night.island(), hill_height, ground),
            map: Texels::new(vec![[0.0; 4]; MAP_SIDE * MAP_SIDE]),
            made_by: ground.clone(),
            chunks: (0..MAP_CHUNKS * MAP_CHUNKS).map(|_| None).collect(),
        }
    }

    /// Lets go of every chunk if it was made by other values than these.
    pub fn retune(&mut self, night: &Night, hill_height: f32, ground: &GroundKnobs) {
        let hills = Hills::new(night.island(), hill_height, ground);
        if hills != self.hills || *ground != self.made_by {
            (self.hills, self.made_by) = (hills, ground.clone());
            self.chunks.fill_with(|| None);
        }
    }

    /// Makes every chunk that is in view, and one more of those round it, ready for her to come.
    pub fn cover(&mut self, (from, to): (Vec2, Vec2), night: &Night) {
        let centre = from.midpoint(to);
        let around = Vec2::splat(CHUNK * (MAP_CHUNKS - 1) as f32 / 2.0);
        let lacking =
            squares(centre - around, centre + around).filter(|&it| self.chunk(it).is_none());
        let next = lacking.min_by_key(|&square| middle(square).distance_squared(centre) as u32);
        for square in squares(from.max(centre - around), to.min(centre + around)).chain(next) {
            if self.chunk(square).is_none() {
                self.make(square, night);
            }
        }
    }

    /// The chunks that touch a rectangle.
    pub fn chunks_in(&self, from: Vec2, to: Vec2) -> impl Iterator<Item = &Chunk> {
        squares(from, to).filter_map(|square| self.chunk(square))
    }

    fn chunk(&self, square: IVec2) -> Option<&Chunk> {
        let chunk = self.chunks[wrapped(square, MAP_CHUNKS)].as_ref();
        chunk.filter(|chunk| chunk.square == square)
    }

    fn make(&mut self, square: IVec2, night: &Night) {
        let surveyor = Surveyor {
            night,
            hills: self.hills,
            ground: &self.made_by,
        };
        let note = |cell, texel| self.map.values[wrapped(cell, MAP_SIDE as i32)] = texel;
        self.chunks[wrapped(square, MAP_CHUNKS)] = Some(surveyor.chunk(square, note));
        self.map.revision += 1;
    }
}

fn squares(from: Vec2, to: Vec2) -> impl Iterator<Item = IVec2> {
    let [first, last] = [from, to].map(|corner| (corner / CHUNK).floor().as_ivec2());
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}

fn middle(square: IVec2) -> Vec2 {
    (square.as_vec2() + 0.5) * CHUNK
}

/// Its index in a square table that wraps round.
fn wrapped(place: IVec2, side: i32) -> usize {
    let place = place.rem_euclid(IVec2::splat(side));
    (place.y * side + place.x) as usize
}
