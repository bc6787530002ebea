//! Cells of the board, and sets of them.

use std::ops::{Add, BitAnd, BitOr};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The board's columns.
pub const WIDTH: i32 = 10;
/// The board's rows.
pub const HEIGHT: i32 = 25;

/// A place on the board, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Cell {
    /// The column, from 0 at the left.
    #[schemars(range(min = 0, max = 9))]
    pub x: i32,
    /// The row, from 0 at the top.
    #[schemars(range(min = 0, max = 24))]
    pub y: i32,
}

/// The way of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Every cell of the board, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Self { x, y }))
    }

    /// The cell one step that way.
    #[must_use]
    pub fn step(self, direction: Direction) -> Self {
        self + match direction {
            Direction::Up => Self::new(0, -1),
            Direction::Down => Self::new(0, 1),
            Direction::Left => Self::new(-1, 0),
            Direction::Right => Self::new(1, 0),
        }
    }

    /// How many steps away `other` is, were nothing in the way.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// Whether it is on the board.
    pub fn is_on_board(self) -> bool {
        (0..WIDTH).contains(&self.x) && (0..HEIGHT).contains(&self.y)
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Cell {
    /// The four cells that share a side with it.
    pub(crate) fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// Whether `other` is one of the eight cells around it.
    pub(crate) fn touches(self, other: Self) -> bool {
        (self.x - other.x).abs().max((self.y - other.y).abs()) == 1
    }

    /// The ways that lead towards `other`: along the row, and then along the column.
    pub(crate) fn ways_to(self, other: Self) -> [Option<Direction>; 2] {
        let way = |gap: i32, back, on| (gap != 0).then_some(if gap < 0 { back } else { on });
        [
            way(other.x - self.x, Direction::Left, Direction::Right),
            way(other.y - self.y, Direction::Up, Direction::Down),
        ]
    }

    /// The cells of Bresenham's line to `other`, without its ends.
    pub(crate) fn line_to(self, other: Self) -> impl Iterator<Item = Self> {
        let (across, down) = ((other.x - self.x).abs(), (other.y - self.y).abs());
        let (mut cell, mut error) = (self, across - down);
        (1..across.max(down)).map(move |_| {
            let doubled = 2 * error;
            if doubled > -down {
                error -= down;
                cell.x += (other.x - self.x).signum();
            }
            if doubled < across {
                error += across;
                cell.y += (other.y - self.y).signum();
            }
            cell
        })
    }
}

/// A set of the board's cells: a word to a row, whose lowest bit is the left column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cells([u16; HEIGHT as usize]);

impl Cells {
    pub const FULL_ROW: u16 = (1 << WIDTH) - 1;

    /// False for any cell off the board.
    pub fn has(&self, cell: Cell) -> bool {
        cell.is_on_board() && self.0[cell.y as usize] >> cell.x & 1 == 1
    }

    pub fn add(&mut self, cell: Cell) {
        if cell.is_on_board() {
            self.0[cell.y as usize] |= 1 << cell.x;
        }
    }

    /// Adds every cell within a Euclidean `radius` of `centre`.
    pub fn add_disc(&mut self, centre: Cell, radius: i32) {
        for y in (centre.y - radius).max(0)..=(centre.y + radius).min(HEIGHT - 1) {
            let reach = (radius * radius - (y - centre.y).pow(2)).isqrt();
            let (left, right) = ((centre.x - reach).max(0), (centre.x + reach).min(WIDTH - 1));
            self.0[y as usize] |= (2 << right) - (1 << left);
        }
    }

    /// Empty for any row off the board.
    pub fn row(&self, y: i32) -> u16 {
        self.0.get(y as usize).copied().unwrap_or_default()
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let rows = (0..HEIGHT).filter(move |&y| self.row(y) != 0);
        let cells = rows.flat_map(|y| (0..WIDTH).map(move |x| Cell { x, y }));
        cells.filter(move |&cell| self.has(cell))
    }

    /// The first row with any cell, or the board's height.
    pub fn top(&self) -> i32 {
        (0..HEIGHT).find(|&y| self.row(y) != 0).unwrap_or(HEIGHT)
    }

    /// The first row with a cell in column `x`, or the board's height.
    pub fn top_of(&self, x: i32) -> i32 {
        let top = (0..HEIGHT).find(|&y| self.has(Cell { x, y }));
        top.unwrap_or(HEIGHT)
    }

    /// The last row with any cell, or 0.
    pub fn bottom(&self) -> i32 {
        (0..HEIGHT).rfind(|&y| self.row(y) != 0).unwrap_or(0)
    }

    /// Top first.
    pub fn full_rows(&self) -> impl Iterator<Item = i32> {
        (0..HEIGHT).filter(|&y| self.row(y) == Self::FULL_ROW)
    }

    /// Takes out a row, and moves all above it down one.
    pub fn collapse(&mut self, y: i32) {
        self.0.copy_within(..y as usize, 1);
        self.0[0] = 0;
    }

    /// These, and every cell that shares a side with one.
    pub fn grown(&self) -> Self {
        Self(std::array::from_fn(|y| {
            let (row, y) = (self.0[y], y as i32);
            (row | row << 1 | row >> 1 | self.row(y - 1) | self.row(y + 1)) & Self::FULL_ROW
        }))
    }

    /// `start`, and those of these that can be walked to from it.
    pub fn reached_from(&self, start: Cell) -> Self {
        let mut reached: Self = [start].into_iter().collect();
        loop {
            let further = reached | (reached.grown() & *self);
            if further == reached {
                return reached;
            }
            reached = further;
        }
    }

    /// Whether it holds nothing beyond the board's right edge.
    pub fn is_on_board(&self) -> bool {
        self.0.iter().all(|&row| row <= Self::FULL_ROW)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & other.0[y]))
    }
}

impl Extend<Cell> for Cells {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| Self::add(self, cell));
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        set.extend(cells);
        set
    }
}
