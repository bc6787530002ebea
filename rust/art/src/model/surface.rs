//! Textures: pixels gather into cells that share a normal, which breaks up bands of tone.

use coven_core::Seed;
use glam::IVec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The shape of a material's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Surface {
    /// No cells.
    #[default]
    Smooth,
    /// Short slanting strokes.
    Fur,
    /// Long hanging locks; also bark and thatch.
    Shag,
    /// Scallops.
    Feathers,
    /// Diamonds.
    Scales,
    /// Broad staggered slabs; also stone.
    Plates,
    /// Small clumps; also moss, warts and leaves.
    Wool,
}

/// The cell that a pixel belongs to.
pub(super) struct Cell {
    /// The pixel whose normal the whole cell takes.
    pub centre: IVec2,
    /// Added to the light that falls on the pixel.
    pub glimmer: f32,
}

/// Cells laid like bricks, then bent.
struct Weave {
    size: IVec2,
    /// How far each column of a cell hangs down, which shapes its lower edge.
    hang: &'static [i32],
    /// How far a cell's light may stray from its neighbours'.
    scatter: f32,
    /// How much darker a cell's top row is, lying under the cell above.
    seam: f32,
}

impl Surface {
    pub(super) fn cell(self, pixel: IVec2) -> Option<Cell> {
        let weave = self.weave()?;
        let column = pixel.x.div_euclid(weave.size.x);
        let across = pixel.x.rem_euclid(weave.size.x);
        let stagger = column * (weave.size.y / 2 + weave.size.y % 2);
        let down = pixel.y - weave.hang[across as usize] + stagger;
        let row = down.div_euclid(weave.size.y);
        let corner = IVec2::new(column, row) * weave.size - IVec2::Y * stagger;
        let stray = Seed::default().at(column, row).unit() * 2.0 - 1.0;
        let on_seam = down.rem_euclid(weave.size.y) == 0;
        Some(Cell {
            centre: corner + weave.size / 2,
            glimmer: stray * weave.scatter - if on_seam { weave.seam } else { 0.0 },
        })
    }

    fn weave(self) -> Option<Weave> {
        let (height, hang, scatter, seam): (_, &[i32], _, _) = match self {
            Self::Smooth => return None,
            Self::Fur => (4, &[2, 1, 0], 0.07, 0.0),
            Self::Shag => (7, &[0, 2, 0], 0.13, 0.0),
            Self::Feathers => (4, &[0, 1, 1, 1, 0], 0.03, 0.2),
            Self::Scales => (4, &[0, 1, 2, 1], 0.09, 0.0),
            Self::Plates => (5, &[0; 7], 0.1, 0.0),
            Self::Wool => (4, &[0, 1, 1, 0], 0.2, 0.1),
        };
        let size = IVec2::new(hang.len() as i32, height);
        Some(Weave {
            size,
            hang,
            scatter,
            seam,
        })
    }
}
