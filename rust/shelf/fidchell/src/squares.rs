//! Squares, and sets of them as the bits of one word.
//!
//! A row takes eight bits. The eighth is never a square, so nothing slides round an edge.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use serde::{Deserialize, Serialize};

const ROW_BITS: u8 = 8;

/// One square. In JSON it is its column and row, from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[i32; 2]", into = "[i32; 2]")]
pub struct Square(u8);

impl Square {
    /// How many there are along a side of the board.
    pub const ACROSS: i32 = 7;

    /// The square in this column and row, from 0 at the top left, if that is on the board.
    pub fn at(column: i32, row: i32) -> Option<Self> {
        let across = 0..Self::ACROSS;
        (across.contains(&column) && across.contains(&row))
            .then(|| Self(row as u8 * ROW_BITS + column as u8))
    }

    /// From 0 at the left.
    pub fn column(self) -> i32 {
        i32::from(self.0 % ROW_BITS)
    }

    /// From 0 at the top.
    pub fn row(self) -> i32 {
        i32::from(self.0 / ROW_BITS)
    }

    /// A number below 64 that no other square has.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn alone(self) -> Squares {
        Squares(1 << self.0)
    }

    /// Steps along rows and columns to the nearest corner.
    pub(crate) fn distance_to_corner(self) -> i32 {
        let to_edge = |place: i32| place.min(Self::ACROSS - 1 - place);
        to_edge(self.column()) + to_edge(self.row())
    }
}

impl TryFrom<[i32; 2]> for Square {
    type Error = &'static str;

    fn try_from([column, row]: [i32; 2]) -> Result<Self, Self::Error> {
        Self::at(column, row).ok_or("a square is off the board")
    }
}

impl From<Square> for [i32; 2] {
    fn from(square: Square) -> Self {
        [square.column(), square.row()]
    }
}

/// As in chess: `a1` is at the bottom left.
impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(b'a' + self.column() as u8);
        write!(formatter, "{letter}{}", Self::ACROSS - self.row())
    }
}

/// One of the four ways along a row or a column, as the turn of the bits that takes a step.
#[derive(Clone, Copy)]
pub(crate) struct Way(u32);

const WAYS: [Way; 4] = [Way(1), Way(64 - 1), Way(8), Way(64 - 8)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Squares(pub u64);

impl Squares {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0x007f_7f7f_7f7f_7f7f);
    pub const CORNERS: Self = Self::drawn([0b1000001, 0, 0, 0, 0, 0, 0b1000001]);
    pub const THRONE: Self = Self::drawn([0, 0, 0, 0b0001000, 0, 0, 0]);
    /// Where only the king may stop.
    pub const ROYAL: Self = Self(Self::CORNERS.0 | Self::THRONE.0);

    /// The set with these rows, top first. The lowest bit of each is its left square.
    pub const fn drawn([a, b, c, d, e, f, g]: [u8; 7]) -> Self {
        Self(u64::from_le_bytes([a, b, c, d, e, f, g, 0]))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn size(self) -> i32 {
        self.0.count_ones() as i32
    }

    /// Each square moved one step, less those that leave the board.
    #[inline]
    pub fn stepped(self, way: Way) -> Self {
        Self(self.0.rotate_left(way.0)) & Self::ALL
    }

    /// The squares one step from any of these.
    #[inline]
    pub fn neighbours(self) -> Self {
        each_way(|way| self.stepped(way))
    }

    /// Where pieces on these squares can slide to, over `empty` ones.
    #[inline]
    pub fn slid(self, empty: Self) -> Self {
        self.sight(empty) & empty
    }

    /// The same, and the pieces that stop them.
    #[inline]
    pub fn sight(self, empty: Self) -> Self {
        each_way(|way| {
            // Doubling the stride covers a whole line in three rounds.
            let (mut reached, mut open) = (self.0, empty.0);
            for stride in [way.0, way.0 * 2, way.0 * 4] {
                reached |= open & reached.rotate_left(stride);
                open &= open.rotate_left(stride);
            }
            Self(reached).stepped(way)
        })
    }
}

/// Everything that `along` gives for the four ways.
#[inline(always)]
pub(crate) fn each_way(along: impl Fn(Way) -> Squares) -> Squares {
    let [east, west, south, north] = WAYS;
    along(east) | along(west) | along(south) | along(north)
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let first = (!self.is_empty()).then(|| Square(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

macro_rules! combine {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Squares {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )*};
}

combine!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Squares {
    type Output = Self;

    fn not(self) -> Self {
        self ^ Self::ALL
    }
}
