//! The schema of the island.

use std::sync::Arc;

use coven_core::{Seed, Stream};

use super::absent::Country;
use super::convert::{List, Reader, ResumeError, Saved, record};
use super::values::{
    Breadth, GridReach, Layers, Metres, Point, Radius, SavedCircle, Span, Which, Wobble,
};
use crate::island::{Cell, Layout, Warp};
use crate::leash::Berries;
use crate::{Area, Config, Island, Path};

pub(super) const MOST_AREAS: usize = 2000;
/// An area's ripe bushes are the bits of one number.
const MOST_BUSHES: usize = u64::BITS as usize;

record! {
    SavedIsland for Island {
        seed: Seed,
        layout: SavedLayout,
        areas: List<SavedArea, MOST_AREAS>,
        paths: List<SavedPath, 10_000>,
        bushes: List<List<Point, MOST_BUSHES>, MOST_AREAS>,
        shore_radius: Breadth,
        shore_wobble: Wobble,
        beach_width: Radius,
        speaker_ring: Radius,
        treehouse: Point,
    }
}

impl Saved<Arc<Island>> for SavedIsland {
    fn save(live: &Arc<Island>, config: &Config) -> Self {
        Saved::<Island>::save(live, config)
    }

    fn resume(&self, reader: &mut Reader) -> Result<Arc<Island>, ResumeError> {
        Saved::<Island>::resume(self, reader).map(Arc::new)
    }
}

record! {
    SavedLayout for Layout {
        warp: SavedWarp,
        width: Breadth,
        reach: GridReach,
        cells: List<SavedCell, 5000>,
    }
}

record! {
    SavedWarp for Warp { seeds: [Seed; 2], reach: Radius, scale: Span, layers: Layers, }
}

record! {
    SavedCell for Cell { stone: Point, site: Point, weight: Metres, }
    unless blank { kind: Option<Country>, area: Option<Which>, playable: bool, }
}

record! {
    SavedArea for Area { id: Which, stone: Point, }
    unless blank { kind: Option<Country>, circle: Option<SavedCircle>, landmark: Option<Point>, }
}

record! {
    SavedPath for Path { ends: [Which; 2], points: [Point; 13], }
}

record! {
    SavedBerries for Berries { ripe: List<u64, MOST_AREAS>, random: Stream, }
}
