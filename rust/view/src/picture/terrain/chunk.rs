//! One square of ground: its floors, and what grows on it.

use coven_core::{Seed, noise};
use coven_rules::{Ground, Night, Path};
use glam::{IVec2, Vec2, Vec3};

use super::{CELLS_PER_CHUNK, CHUNK, Hills, middle};
use crate::picture::atlas::Subject;
use crate::picture::config::land::GroundKnobs;

const CELL: f32 = CHUNK / CELLS_PER_CHUNK as f32;

/// The map's distances stop at this many metres.
const FAR: f32 = 100.0;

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

/// What the ground is tiled with.
#[derive(Clone, Copy, PartialEq)]
pub struct Floor {
    /// Home, then the beach, then each kind of area.
    pub row: usize,
    pub subject: Subject,
}

impl Floor {
    pub(super) const FIRST_AREA_ROW: usize = 2;

    fn of(ground: Ground) -> Self {
        let (row, subject) = match ground {
            Ground::Home => (0, Subject::HomeGround),
            Ground::Beach | Ground::Sea => (1, Subject::BeachGround),
            Ground::Country(kind) => (Self::FIRST_AREA_ROW + kind.index(), Subject::Area(kind)),
        };
        Self { row, subject }
    }
}

pub struct Chunk {
    pub(super) square: IVec2,
    pub centre: Vec2,
    pub floors: Vec<Floor>,
    pub plants: Vec<Plant>,
}

/// Makes chunks.
pub(super) struct Surveyor<'a> {
    pub night: &'a Night,
    pub hills: Hills,
    pub ground: &'a GroundKnobs,
}

impl Surveyor<'_> {
    /// `note` is given each cell, with its texel for the map.
    pub fn chunk(&self, square: IVec2, mut note: impl FnMut(IVec2, [f32; 4])) -> Chunk {
        let (centre, plants) = (middle(square), self.tall_plants(square).collect());
        let mut chunk = Chunk {
            square,
            centre,
            floors: Vec::new(),
            plants,
        };
        let paths = self.night.island().paths().iter();
        let paths: Vec<&Path> = paths
            .filter(|path| path.distance_to(centre) < CHUNK)
            .collect();
        for index in 0..CELLS_PER_CHUNK * CELLS_PER_CHUNK {
            let cell = square * CELLS_PER_CHUNK
                + IVec2::new(index % CELLS_PER_CHUNK, index / CELLS_PER_CHUNK);
            note(cell, self.cell(cell, &paths, &mut chunk));
        }
        chunk
    }

    /// Those that the rules place.
    fn tall_plants(&self, square: IVec2) -> impl Iterator<Item = Plant> {
        let (island, config, hills) = (self.night.island(), self.night.config(), self.hills);
        let plant = move |growth, subject, place, seed| Plant {
            growth,
            subject,
            spot: hills.spot(place),
            seed,
        };
        let corner = square.as_vec2() * CHUNK;
        let trees = island.trees_in(corner, corner + CHUNK, config);
        let trees =
            trees.map(move |it| plant(Growth::Tree, Subject::Area(it.kind), it.place, it.seed));
        let props = island.props_in(corner, corner + CHUNK, config);
        trees.chain(
            props.map(move |it| plant(Growth::Prop, Subject::Props(it.kind), it.place, it.seed)),
        )
    }

    fn cell(&self, cell: IVec2, paths: &[&Path], chunk: &mut Chunk) -> [f32; 4] {
        let (island, place) = (self.night.island(), (cell.as_vec2() + 0.5) * CELL);
        let ground = island.ground_at(place);
        let floor = Floor::of(ground);
        if !chunk.floors.contains(&floor) {
            chunk.floors.push(floor);
        }
        let to_path = paths
            .iter()
            .map(|path| path.distance_to(place))
            .fold(FAR, f32::min);
        let off_path = to_path - self.night.config().island.scenery.path_width / 2.0;
        chunk
            .plants
            .extend(self.low_plant(cell, place, ground, off_path));
        [
            floor.row as f32,
            self.hills.spot(place).y,
            island.inland(place).min(FAR),
            off_path,
        ]
    }

    fn low_plant(&self, cell: IVec2, middle: Vec2, ground: Ground, off_path: f32) -> Option<Plant> {
        let seed = self
            .night
            .island()
            .seed()
            .named("undergrowth")
            .at(cell.x, cell.y);
        let place =
            middle + (Vec2::new(seed.numbered(0).unit(), seed.numbered(1).unit()) - 0.5) * CELL;
        let plant = |growth, subject, seed| Plant {
            growth,
            subject,
            spot: self.hills.spot(place),
            seed,
        };
        if ground == Ground::Beach
            && let Some(find) = self.beach_find(cell, place)
        {
            return Some(plant(find, Subject::BeachFinds, seed.numbered(4)));
        }
        let growth = self.low_growth(place, ground, seed.unit())?;
        (off_path > self.ground.off_path)
            .then(|| plant(growth, Floor::of(ground).subject, seed.numbered(2)))
    }

    /// Each block of cells has one find at most, so that they neither crowd nor repeat.
    fn beach_find(&self, cell: IVec2, place: Vec2) -> Option<Growth> {
        const BLOCK: i32 = 6;
        /// Finds keep this many metres from the strip where guests sit.
        const ELBOW_ROOM: f32 = 5.0;
        let (island, block) = (self.night.island(), cell.div_euclid(IVec2::splat(BLOCK)));
        let own = island.seed().named("finds").at(block.x, block.y);
        let chosen = Vec2::new(own.unit(), own.numbered(0).unit()) * (BLOCK - 1) as f32;
        let sitting = self.night.config().island.coast.beach / 4.0;
        let is_here = cell == block * BLOCK + chosen.as_ivec2()
            && (island.inland(place) - sitting).abs() > ELBOW_ROOM;
        is_here.then(|| Growth::BeachFind((block.x + 5 * block.y).unsigned_abs()))
    }

    /// It comes in clumps, and the larger plants keep out of arenas and legends' circles.
    fn low_growth(&self, place: Vec2, ground: Ground, roll: f32) -> Option<Growth> {
        /// Undergrowth needs the noise of the clumps, doubled, to pass this.
        const THICKET: f32 = 0.2;
        let (island, knobs) = (self.night.island(), self.ground);
        let (lushness, open_within) = self.lushness(place, ground)?;
        let clump = noise::smooth(
            island.seed(),
            place.x / knobs.clump_width,
            place.y / knobs.clump_width,
        );
        if roll < knobs.undergrowth * lushness * (clump * 2.0 - THICKET) {
            let stone = island.area_at(place).map(|area| island.area(area).stone);
            let is_clear =
                stone.is_none_or(|it| it.distance(place) > open_within * knobs.arena_margin);
            if is_clear && self.night.legend_at(place).is_none() {
                return Some(Growth::Undergrowth);
            }
        }
        (roll < knobs.tufts * lushness * (1.0 + clump)).then_some(Growth::Tuft)
    }

    /// The share of the usual growth, and the metres round a stone that are kept open.
    fn lushness(&self, place: Vec2, ground: Ground) -> Option<(f32, f32)> {
        /// In radii of the dancefloor.
        const TRODDEN: f32 = 1.5;
        /// Taken off, so that the sand by the water is bare.
        const BARE_SAND: f32 = 0.1;
        let (island, knobs) = (self.night.island(), &self.night.config().island);
        match ground {
            Ground::Country(_) => Some((1.0, knobs.forest.arena_radius)),
            Ground::Home if place.length() > knobs.home.dancefloor_radius * TRODDEN => {
                Some((1.0, knobs.home.speaker_ring))
            }
            Ground::Beach => {
                let inland = island.inland(place) / knobs.coast.beach;
                Some(((inland.powi(2) - BARE_SAND).max(0.0), 0.0))
            }
            Ground::Home | Ground::Sea => None,
        }
    }
}
