//! The land: areas with fractal borders, home in the middle, and the coast.

mod layout;
mod places;
mod props;
mod route;
mod trees;

use std::f32::consts::TAU;

use coven_core::{Seed, noise};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::{AreaKindId, Circle, Config};
pub(crate) use layout::{Cell, Layout, Warp};
pub use places::Path;
pub use props::Prop;
pub use trees::Tree;

/// An area, by the wave that reaches it. Home is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AreaId(pub(crate) u16);

impl AreaId {
    /// The meadow in the middle.
    pub const HOME: Self = Self(0);

    /// The wave that reaches it, which is also its position in [`Island::areas`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A stretch of country round a runestone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Area {
    /// Its id.
    pub id: AreaId,
    /// What grows and lives there; `None` for home.
    pub kind: Option<AreaKindId>,
    /// Its runestone; for home, the middle of the dancefloor.
    pub stone: Vec2,
    /// The ring of stones where its legend sleeps, if it has one.
    pub circle: Option<Circle>,
    /// Where the landmark of its kind stands, if it shows one.
    pub landmark: Option<Vec2>,
}

/// What is underfoot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Home's meadow.
    Home,
    /// An area, or the empty forest beyond the last of them.
    Country(AreaKindId),
    /// Sand.
    Beach,
    /// Water.
    Sea,
}

/// The land of one night. It never changes.
#[derive(Debug, Serialize, Deserialize)]
pub struct Island {
    pub(crate) seed: Seed,
    pub(crate) layout: Layout,
    pub(crate) areas: Vec<Area>,
    pub(crate) paths: Vec<Path>,
    /// For each area, where its berry bushes grow.
    pub(crate) bushes: Vec<Vec<Vec2>>,
    pub(crate) shore_radius: f32,
    pub(crate) shore_wobble: f32,
    pub(crate) beach_width: f32,
    pub(crate) speaker_ring: f32,
    pub(crate) treehouse: Vec2,
}

impl Island {
    pub(crate) fn new(seed: Seed, config: &Config) -> Self {
        let knobs = &config.island;
        let mut layout = Layout::new(seed, config);
        let route = route::spiral(seed, &layout.playable_stones(), config);
        let areas = layout.number_areas(&route);
        let forest_radius = (knobs.radius + knobs.coast.outskirts) * knobs.area_width;
        let mut island = Self {
            paths: Vec::new(),
            bushes: Vec::new(),
            seed,
            layout,
            areas,
            shore_radius: forest_radius + knobs.coast.beach,
            shore_wobble: knobs.coast.wobble,
            beach_width: knobs.coast.beach,
            speaker_ring: knobs.home.speaker_ring,
            treehouse: Vec2::NEG_Y * (knobs.home.speaker_ring + knobs.home.treehouse_gap),
        };
        island.furnish(config);
        island
    }

    /// The seed of the night.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Home, then every area in the order that the ley line reaches them.
    pub fn areas(&self) -> &[Area] {
        &self.areas
    }

    /// The id of every area but home, in that order.
    pub(crate) fn outlying_areas(&self) -> impl Iterator<Item = AreaId> + use<> {
        (1..self.areas.len() as u16).map(AreaId)
    }

    /// One area.
    pub fn area(&self, id: AreaId) -> &Area {
        &self.areas[id.index()]
    }

    /// The area that holds `place`; `None` in the outskirts and beyond.
    pub fn area_at(&self, place: Vec2) -> Option<AreaId> {
        self.layout.cell_at(place).area
    }

    /// What is underfoot at `place`.
    pub fn ground_at(&self, place: Vec2) -> Ground {
        match self.inland(place) {
            inland if inland < 0.0 => Ground::Sea,
            inland if inland < self.beach_width => Ground::Beach,
            _ => self
                .layout
                .cell_at(place)
                .kind
                .map_or(Ground::Home, Ground::Country),
        }
    }

    /// How far `place` is from the waterline; negative at sea.
    pub fn inland(&self, place: Vec2) -> f32 {
        /// About how many bays and headlands the coast has.
        const BAYS: f32 = 9.0;
        let round = place.normalize_or(Vec2::X) * BAYS / TAU;
        let wobble = noise::fractal(self.seed.numbered(0), round.x, round.y, 3);
        self.shore_radius * (1.0 + self.shore_wobble * wobble) - place.length()
    }

    /// A radius round home that holds all the land.
    pub fn extent(&self) -> f32 {
        self.shore_radius * (1.0 + self.shore_wobble)
    }

    /// The foot of the treehouse.
    pub fn treehouse(&self) -> Vec2 {
        self.treehouse
    }

    /// The ground below her decks.
    pub(crate) fn decks(&self) -> Vec2 {
        self.treehouse + Vec2::Y
    }

    /// The point `share` of the way round the speakers' ring, clockwise from the treehouse.
    pub fn on_speaker_ring(&self, share: f32) -> Vec2 {
        Vec2::from_angle(share * TAU).rotate(Vec2::NEG_Y) * self.speaker_ring
    }

    /// A quick test that `place` is at least `by` metres inland, wherever the coast wobbles.
    pub(crate) fn is_surely_inland(&self, place: Vec2, by: f32) -> bool {
        let dry = (self.shore_radius * (1.0 - self.shore_wobble) - by).max(0.0);
        place.length_squared() < dry * dry
    }

    /// `place`, or if that is at sea, the shore on the way home.
    #[inline]
    pub(crate) fn ashore(&self, place: Vec2) -> Vec2 {
        if self.is_surely_inland(place, 0.0) {
            return place;
        }
        place + place.normalize() * self.inland(place).min(0.0)
    }
}

/// The points of a grid, by column and row, from the north-west corner `from` up to the corner `to`.
fn plots_in(from: Vec2, to: Vec2, spacing: Vec2) -> impl Iterator<Item = IVec2> {
    let [first, end] = [from, to].map(|corner| (corner / spacing).ceil().as_ivec2());
    (first.y..end.y)
        .flat_map(move |row| (first.x..end.x).map(move |column| IVec2::new(column, row)))
}
