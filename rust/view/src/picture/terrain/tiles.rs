//! Where on the atlas each floor's tiles lie, which changes as sets come and go.

use coven_rules::Config;

use super::{Floor, Terrain, Texels};
use crate::picture::atlas::Subject;
use crate::picture::brush::Brush;
use crate::picture::scene::Scene;

/// The width of the table of tiles.
pub const TILES_PER_FLOOR: usize = 4;

const NO_TILE: [f32; 4] = [-1.0; 4];

/// A floor to a row, with the footpath's last.
pub struct FloorTiles {
    pub table: Texels,
    next: Vec<[f32; 4]>,
}

impl FloorTiles {
    pub fn new(rules: &Config) -> Self {
        let rows = Floor::FIRST_AREA_ROW + rules.all_area_kinds().count() + 1;
        let next = vec![NO_TILE; rows * TILES_PER_FLOOR];
        Self {
            table: Texels::new(next.clone()),
            next,
        }
    }

    /// A set's tiles fade in over `fade_in` seconds.
    pub fn find(&mut self, scene: &Scene, brush: &mut Brush, terrain: &Terrain, fade_in: f32) {
        let (from, to) = scene.camera.ground_in_view();
        let floors = terrain.chunks_in(from, to).flat_map(|chunk| &chunk.floors);
        let path = Floor {
            row: self.next.len() / TILES_PER_FLOOR - 1,
            subject: Subject::HomeGround,
        };
        self.next.fill(NO_TILE);
        for (floor, clip) in floors
            .map(|&floor| (floor, "floor"))
            .chain([(path, "path")])
        {
            let Some(sheet) = brush.sheet_in_view(floor.subject) else {
                continue;
            };
            let row = &mut self.next[floor.row * TILES_PER_FLOOR..][..TILES_PER_FLOOR];
            for (tile, &frame) in row.iter_mut().zip(sheet.clip(clip)) {
                let opacity = sheet.opacity(scene.time.now, fade_in);
                *tile = [
                    frame.x.into(),
                    frame.y.into(),
                    sheet.layers_of(frame).packed(),
                    opacity,
                ];
            }
        }
        if self.next != self.table.values {
            self.table.values.copy_from_slice(&self.next);
            self.table.revision += 1;
        }
    }
}
