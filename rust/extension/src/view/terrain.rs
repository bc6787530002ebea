//! The ground near the camera, in chunks: its hills, its floors and what grows on it.

use std::collections::BTreeMap;

use coven_core::{Seed, noise};
use coven_rules::{Ground, Night, Path};
use glam::{IVec2, Vec2, Vec3};
use godot::classes::ImageTexture;
use godot::classes::image::Format;
use godot::prelude::*;

use super::atlas::Subject;
use super::lens::smoothstep;
use crate::convert::float_image;

const CHUNK: f32 = 32.0;
const CELLS_PER_CHUNK: i32 = 16;
/// The map holds this many chunks each way and wraps round. `ground.gdshader` has its size too.
const MAP_CHUNKS: i32 = 12;
const MAP_SIDE: i32 = MAP_CHUNKS * CELLS_PER_CHUNK;

/// Floors 0 and 1 are home and the beach, and each kind of area follows.
pub const FIRST_AREA_FLOOR: usize = 2;
const HOME: Subject = Subject::Named("area-home");
const BEACH: Subject = Subject::Named("area-beach");
const FINDS: Subject = Subject::Named("beach");

/// The hills, which are only drawn: the rules' plane is flat.
#[derive(Clone, Copy)]
pub struct Hills {
    seed: Seed,
    height: f32,
    shore: f32,
}

impl Hills {
    pub fn new(night: &Night, height: f32) -> Self {
        let island = night.island();
        // No bay comes nearer to home than this share of the furthest headland.
        Self {
            seed: island.seed().named("hills"),
            height,
            shore: island.extent() * 0.8,
        }
    }

    /// The ground at `place`: east, up and south. It is level at home and by the sea.
    pub fn spot(self, place: Vec2) -> Vec3 {
        const WIDTH: f32 = 130.0;
        const LEVEL_AT_HOME: f32 = 45.0;
        let from_home = place.length();
        let relief = smoothstep((from_home - LEVEL_AT_HOME) / WIDTH)
            * smoothstep((self.shore - from_home) / WIDTH);
        let height =
            noise::smooth(self.seed, place.x / WIDTH, place.y / WIDTH) * self.height * relief;
        Vec3::new(place.x, height, place.y)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Growth {
    Tree,
    Undergrowth,
    Tuft,
    Prop,
    /// With a number that none near it shares.
    BeachFind(u32),
}

pub struct Plant {
    pub growth: Growth,
    pub subject: Subject,
    pub spot: Vec3,
    pub seed: Seed,
}

pub struct Chunk {
    square: IVec2,
    pub centre: Vec2,
    /// The floors that it shows, with their sets.
    pub floors: BTreeMap<usize, Subject>,
    pub plants: Vec<Plant>,
}

pub struct Terrain {
    pub hills: Hills,
    /// For each cell: its floor, its height, how far inland it is, and how far from a path.
    pub map: Gd<ImageTexture>,
    cells: Vec<[f32; 4]>,
    chunks: Vec<Option<Chunk>>,
}

impl Terrain {
    pub fn new(hills: Hills) -> Self {
        Self {
            hills,
            map: ImageTexture::new_gd(),
            cells: vec![[0.0; 4]; (MAP_SIDE * MAP_SIDE) as usize],
            chunks: (0..MAP_CHUNKS * MAP_CHUNKS).map(|_| None).collect(),
        }
    }

    /// Makes every chunk that is `in_view`, and one more of those round it, ready for her to come.
    pub fn cover(&mut self, (from, to): (Vec2, Vec2), night: &Night) {
        let centre = from.midpoint(to);
        let around = Vec2::splat(CHUNK * (MAP_CHUNKS - 1) as f32 / 2.0);
        let in_view = squares(from.max(centre - around), to.min(centre + around));
        let mut missing: Vec<IVec2> = in_view.filter(|&square| !self.holds(square)).collect();
        let ahead = squares(centre - around, centre + around).filter(|&square| !self.holds(square));
        missing.extend(ahead.min_by_key(|&square| middle(square).distance_squared(centre) as u32));
        for &square in &missing {
            self.chunks[slot(square)] = Some(self.make(square, night));
        }
        if !missing.is_empty() {
            let mut image = float_image(MAP_SIDE as usize, &self.cells);
            // Every phone can filter half floats.
            image.convert(Format::RGBAH);
            self.map.set_image(&image);
        }
    }

    /// The chunks that touch a rectangle.
    pub fn chunks_in(&self, from: Vec2, to: Vec2) -> impl Iterator<Item = &Chunk> {
        squares(from, to)
            .filter(|&square| self.holds(square))
            .filter_map(|square| self.chunks[slot(square)].as_ref())
    }

    fn holds(&self, square: IVec2) -> bool {
        self.chunks[slot(square)]
            .as_ref()
            .is_some_and(|chunk| chunk.square == square)
    }

    fn make(&mut self, square: IVec2, night: &Night) -> Chunk {
        let (island, hills) = (night.island(), self.hills);
        let corner = square.as_vec2() * CHUNK;
        let trees = island
            .trees_in(corner, corner + CHUNK, night.config())
            .map(|tree| Plant {
                growth: Growth::Tree,
                subject: Subject::Area(tree.kind),
                spot: hills.spot(tree.place),
                seed: tree.seed,
            });
        let mut chunk = Chunk {
            square,
            centre: middle(square),
            floors: BTreeMap::new(),
            plants: trees.collect(),
        };
        let props = island.props_in(corner, corner + CHUNK, night.config());
        chunk.plants.extend(props.map(|prop| Plant {
            growth: Growth::Prop,
            subject: Subject::Props(prop.kind),
            spot: hills.spot(prop.place),
            seed: prop.seed,
        }));
        let paths: Vec<&Path> = island
            .paths()
            .iter()
            .filter(|path| path.distance_to(chunk.centre) < CHUNK)
            .collect();
        for index in 0..CELLS_PER_CHUNK * CELLS_PER_CHUNK {
            let cell = square * CELLS_PER_CHUNK
                + IVec2::new(index % CELLS_PER_CHUNK, index / CELLS_PER_CHUNK);
            self.make_cell(cell, &mut chunk, &paths, night);
        }
        chunk
    }

    fn make_cell(&mut self, cell: IVec2, chunk: &mut Chunk, paths: &[&Path], night: &Night) {
        const CELL: f32 = CHUNK / CELLS_PER_CHUNK as f32;
        const FAR: f32 = 100.0;
        let island = night.island();
        let place = (cell.as_vec2() + 0.5) * CELL;
        let ground = island.ground_at(place);
        let (floor, subject) = match ground {
            Ground::Home => (0, HOME),
            Ground::Beach | Ground::Sea => (1, BEACH),
            Ground::Country(kind) => (FIRST_AREA_FLOOR + kind.index(), Subject::Area(kind)),
        };
        chunk.floors.insert(floor, subject);
        let to_path = paths
            .iter()
            .map(|path| path.distance_to(place))
            .fold(FAR, f32::min);
        let off_path = to_path - night.config().island.scenery.path_width / 2.0;
        let wrapped = cell.rem_euclid(IVec2::splat(MAP_SIDE));
        self.cells[(wrapped.y * MAP_SIDE + wrapped.x) as usize] = [
            floor as f32,
            self.hills.spot(place).y,
            island.inland(place).min(FAR),
            off_path,
        ];

        let seed = island.seed().named("undergrowth").at(cell.x, cell.y);
        let place =
            place + (Vec2::new(seed.numbered(0).unit(), seed.numbered(1).unit()) - 0.5) * CELL;
        if ground == Ground::Beach
            && let Some(growth) = beach_find(night, cell, place)
        {
            chunk.plants.push(Plant {
                growth,
                subject: FINDS,
                spot: self.hills.spot(place),
                seed: seed.numbered(4),
            });
        } else if let Some(growth) =
            low_growth(night, place, ground, seed.unit()).filter(|_| off_path > 1.0)
        {
            chunk.plants.push(Plant {
                growth,
                subject,
                spot: self.hills.spot(place),
                seed: seed.numbered(2),
            });
        }
    }
}

/// Each block of cells has one find at most, so that they neither crowd nor repeat.
fn beach_find(night: &Night, cell: IVec2, place: Vec2) -> Option<Growth> {
    const BLOCK: i32 = 6;
    /// Finds keep this far from the strip where guests sit.
    const ELBOW_ROOM: f32 = 5.0;
    let block = cell.div_euclid(IVec2::splat(BLOCK));
    let own = night.island().seed().named("finds").at(block.x, block.y);
    let chosen = Vec2::new(own.unit(), own.numbered(0).unit()) * (BLOCK - 1) as f32;
    let sitting = night.config().island.coast.beach / 4.0;
    let is_here = cell == block * BLOCK + chosen.as_ivec2()
        && (night.island().inland(place) - sitting).abs() > ELBOW_ROOM;
    is_here.then(|| Growth::BeachFind((block.x + 5 * block.y).unsigned_abs()))
}

/// What grows under the trees at `place`: it comes in clumps, and keeps out of arenas
/// and legends' circles.
fn low_growth(night: &Night, place: Vec2, ground: Ground, roll: f32) -> Option<Growth> {
    const CLUMP_WIDTH: f32 = 11.0;
    const TUFTS: f32 = 0.22;
    const UNDERGROWTH: f32 = 0.13;
    let (island, knobs) = (night.island(), &night.config().island);
    let clump = noise::smooth(island.seed(), place.x / CLUMP_WIDTH, place.y / CLUMP_WIDTH);
    let (lushness, open_within) = match ground {
        Ground::Country(_) => (1.0, knobs.forest.arena_radius),
        Ground::Home if place.length() > knobs.home.dancefloor_radius * 1.5 => {
            (1.0, knobs.home.speaker_ring)
        }
        Ground::Beach => (
            ((island.inland(place) / knobs.coast.beach).powi(2) - 0.1).max(0.0),
            0.0,
        ),
        Ground::Home | Ground::Sea => return None,
    };
    if roll < UNDERGROWTH * lushness * (clump * 2.0 - 0.2) {
        let stone = island.area_at(place).map(|area| island.area(area).stone);
        if stone.is_none_or(|stone| stone.distance(place) > open_within * 1.3)
            && night.legend_at(place).is_none()
        {
            return Some(Growth::Undergrowth);
        }
    }
    (roll < TUFTS * lushness * (1.0 + clump)).then_some(Growth::Tuft)
}

fn squares(from: Vec2, to: Vec2) -> impl Iterator<Item = IVec2> {
    let [first, last] = [from, to].map(|corner| (corner / CHUNK).floor().as_ivec2());
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}

fn middle(square: IVec2) -> Vec2 {
    (square.as_vec2() + 0.5) * CHUNK
}

fn slot(square: IVec2) -> usize {
    let wrapped = square.rem_euclid(IVec2::splat(MAP_CHUNKS));
    (wrapped.y * MAP_CHUNKS + wrapped.x) as usize
}
