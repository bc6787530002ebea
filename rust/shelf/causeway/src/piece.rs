//! The falling piece, and who rides it.

use serde::{Deserialize, Serialize};

use crate::grid::Cells;
use crate::{Cell, Fixture, Id, WIDTH};

/// A shape on its way down.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    /// Its row of the table of shapes.
    pub shape: Id,
    /// The top left of its matrix.
    pub corner: Cell,
    /// Its cells.
    pub stones: Vec<Stone>,
    /// Whether it is cursed or blessed.
    pub aura: Option<Aura>,
}

/// One cell of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stone {
    /// Where it is, from the piece's corner.
    pub offset: Cell,
    /// What appears here on landing.
    pub rider: Option<Rider>,
}

/// What a whole piece may carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aura {
    /// It brings one more monster.
    Cursed,
    /// One of its cells lands sacred.
    Blessed,
}

/// What a stone carries down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rider {
    /// A thing, a trap or a person.
    Fixture(Fixture),
    /// A monster of this kind.
    Monster(Id),
    /// A captive's guard, of this kind.
    Guard(Id),
    /// This boss.
    Boss(Id),
}

impl Rider {
    /// The name of its sprite.
    pub fn sprite(self) -> String {
        match self {
            Self::Fixture(fixture) => fixture.sprite(),
            Self::Monster(kind) | Self::Guard(kind) => format!("monster_{kind}"),
            Self::Boss(kind) => format!("boss_{kind}"),
        }
    }
}

impl Piece {
    /// The cells of the board that it covers, in the order of its stones.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.stones.iter().map(|stone| self.corner + stone.offset)
    }

    /// A bare piece, in the middle of the top row.
    pub(crate) fn new(shape: Id, outline: &[Cell]) -> Self {
        let stone = |&offset| Stone {
            offset,
            rider: None,
        };
        let mut piece = Self {
            shape,
            corner: Cell::default(),
            stones: outline.iter().map(stone).collect(),
            aura: None,
        };
        piece.corner.x = (WIDTH - piece.size().x) / 2;
        piece
    }

    /// The columns and rows of its matrix.
    pub(crate) fn size(&self) -> Cell {
        let widen = |size: Cell, Stone { offset, .. }: &Stone| {
            Cell::new(size.x.max(offset.x + 1), size.y.max(offset.y + 1))
        };
        self.stones.iter().fold(Cell::default(), widen)
    }

    /// Turns its matrix clockwise, with the top left corner fixed.
    pub(crate) fn rotate(&mut self) {
        let rows = self.size().y;
        for Stone { offset, .. } in &mut self.stones {
            *offset = Cell::new(rows - 1 - offset.y, offset.x);
        }
    }

    /// Whether, moved by `shift`, it would be on the board and clear of `ground`.
    pub(crate) fn fits(&self, ground: &Cells, shift: Cell) -> bool {
        let mut cells = self.cells().map(|cell| cell + shift);
        cells.all(|cell| cell.is_on_board() && !ground.has(cell))
    }

    /// How many rows it can fall.
    pub(crate) fn room_below(&self, ground: &Cells) -> i32 {
        let clear = (ground.top() - self.corner.y - self.size().y).max(0);
        let further = (clear + 1..).take_while(|&rows| self.fits(ground, Cell::new(0, rows)));
        further.last().unwrap_or(clear)
    }
}
