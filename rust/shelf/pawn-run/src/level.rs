//! What a level is made of.

use std::ops::{Add, RangeInclusive, Sub};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) const SIZES: RangeInclusive<i8> = 5..=10;
pub(crate) const GOAL_ROW: i8 = 1;

/// A cell, from 1 at the top left; or the offset from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Cell {
    /// Rightward.
    pub x: i8,
    /// Downward.
    pub y: i8,
}

impl Cell {
    pub(crate) const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, offset: Self) -> Self {
        Self::new(
            self.x.saturating_add(offset.x),
            self.y.saturating_add(offset.y),
        )
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, origin: Self) -> Self {
        Self::new(
            self.x.saturating_sub(origin.x),
            self.y.saturating_sub(origin.y),
        )
    }
}

/// The six types of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The player. It attacks nothing.
    Pawn,
    /// Attacks along rows and columns.
    Rook,
    /// Attacks along diagonals.
    Bishop,
    /// Attacks along both.
    Queen,
    /// Attacks by leaps of one and two, over anything.
    Knight,
    /// Attacks its eight neighbours.
    King,
}

impl Kind {
    pub(crate) const ALL: [Self; 6] = [
        Self::Pawn,
        Self::Rook,
        Self::Bishop,
        Self::Queen,
        Self::Knight,
        Self::King,
    ];

    /// Its name in a level file, where the letter case does not matter.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pawn => "pawn",
            Self::Rook => "rook",
            Self::Bishop => "bishop",
            Self::Queen => "queen",
            Self::Knight => "knight",
            Self::King => "king",
        }
    }

    /// Whether it would attack a cell this far away, were nothing between.
    pub(crate) fn aims_at(self, offset: Cell) -> bool {
        let (across, down) = (offset.x.abs(), offset.y.abs());
        let (straight, diagonal) = ((across == 0) != (down == 0), across == down && across > 0);
        match self {
            Self::Pawn => false,
            Self::Rook => straight,
            Self::Bishop => diagonal,
            Self::Queen => straight || diagonal,
            Self::Knight => across * down == 2,
            Self::King => across.max(down) == 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Enemy {
    pub kind: Kind,
    pub start: Cell,
    /// The offsets that it steps by, one a turn, round and round. Empty if it stands still.
    pub patrol: Vec<Cell>,
}

/// A board and its pieces, each on a cell of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) name: String,
    pub(crate) lesson: String,
    pub(crate) size: i8,
    pub(crate) start: Cell,
    pub(crate) enemies: Vec<Enemy>,
}

impl Level {
    /// What it is called; may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A line of advice to show beside it; may be empty.
    pub fn lesson(&self) -> &str {
        &self.lesson
    }

    /// Cells along a side, from 5 to 10.
    pub fn size(&self) -> i8 {
        self.size
    }

    pub(crate) fn holds(&self, cell: Cell) -> bool {
        let side = 1..=self.size;
        side.contains(&cell.x) && side.contains(&cell.y)
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (1..=size).flat_map(move |y| (1..=size).map(move |x| Cell::new(x, y)))
    }
}
