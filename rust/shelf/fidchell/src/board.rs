//! One position: where pieces may go, what they take, and who has won.

use serde::{Deserialize, Serialize};

use crate::squares::{Square, Squares, each_way};

/// Who moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The eight raiders, who move first.
    Raider,
    /// The king and his defenders.
    #[default]
    King,
}

impl Side {
    /// Its opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Raider => Self::King,
            Self::King => Self::Raider,
        }
    }
}

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Hunts the king.
    Raider,
    /// Guards the king.
    Defender,
    /// Wins on a corner.
    King,
}

/// A slide along a row or a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it stops.
    pub to: Square,
}

/// The pieces, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) raiders: Squares,
    pub(crate) defenders: Squares,
    pub(crate) king: Squares,
    pub(crate) turn: Side,
}

impl Board {
    /// How every game begins.
    pub const START: Self = Self {
        raiders: Squares::drawn([0b0001000, 0b0001000, 0, 0b1100011, 0, 0b0001000, 0b0001000]),
        defenders: Squares::drawn([0, 0, 0b0001000, 0b0010100, 0b0001000, 0, 0]),
        king: Squares::THRONE,
        turn: Side::Raider,
    };

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// Every piece, and its square.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + use<> {
        let all = |squares: Squares, piece| squares.map(move |square| (square, piece));
        all(self.raiders, Piece::Raider)
            .chain(all(self.defenders, Piece::Defender))
            .chain(all(self.king, Piece::King))
    }

    /// Every legal move. There is none once the king has fallen or escaped.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let board = *self;
        self.movers()
            .flat_map(move |from| board.reach(from).map(move |to| Move { from, to }))
    }

    /// The squares of the pieces that a legal move takes.
    pub fn captures(&self, step: Move) -> impl Iterator<Item = Square> + use<> {
        self.taken_at(step.to)
    }

    /// How many sequences of exactly `plies` moves there are from here.
    pub fn perft(&self, plies: u32) -> u64 {
        match plies {
            0 => 1,
            1 => self
                .movers()
                .map(|from| self.reach(from).size() as u64)
                .sum(),
            _ => self
                .moves()
                .map(|step| self.after(step).perft(plies - 1))
                .sum(),
        }
    }

    #[inline]
    pub(crate) fn has_move(&self) -> bool {
        // Nearly always some piece can take one step, which is far cheaper to see than a slide.
        let room = self.empty() & !Squares::ROYAL;
        self.movers().neighbours().meets(room) || self.moves().next().is_some()
    }

    #[inline]
    pub(crate) fn allows(&self, step: Move) -> bool {
        self.movers().meets(step.from.alone()) && self.reach(step.from).meets(step.to.alone())
    }

    /// Who has won by the king's fall or escape.
    pub(crate) fn winner(&self) -> Option<Side> {
        if self.king.is_empty() {
            Some(Side::Raider)
        } else {
            self.king.meets(Squares::CORNERS).then_some(Side::King)
        }
    }

    /// The position after a legal move.
    #[inline]
    pub(crate) fn after(&self, step: Move) -> Self {
        let (from, to) = (step.from.alone(), step.to.alone());
        let spared = !self.taken_at(step.to);
        let moved = |pieces: Squares| {
            if pieces.meets(from) {
                pieces ^ from ^ to
            } else {
                pieces & spared
            }
        };
        Self {
            raiders: moved(self.raiders),
            defenders: moved(self.defenders),
            king: moved(self.king),
            turn: self.turn.other(),
        }
    }

    pub(crate) fn side(&self, side: Side) -> Squares {
        match side {
            Side::Raider => self.raiders,
            Side::King => self.defenders | self.king,
        }
    }

    pub(crate) fn empty(&self) -> Squares {
        !(self.raiders | self.defenders | self.king)
    }

    /// Where the piece on `from` may stop.
    #[inline]
    pub(crate) fn reach(&self, from: Square) -> Squares {
        let slid = from.alone().slid(self.empty());
        if self.king.meets(from.alone()) {
            slid
        } else {
            slid & !Squares::ROYAL
        }
    }

    /// The squares from which `side` would take one of `victims`.
    #[inline]
    pub(crate) fn striking(&self, side: Side, victims: Squares) -> Squares {
        let anvils = self.anvils(side);
        each_way(|way| (anvils.stepped(way) & victims).stepped(way))
    }

    fn movers(&self) -> Squares {
        if self.winner().is_some() {
            Squares::NONE
        } else {
            self.side(self.turn)
        }
    }

    /// What `side` can take a piece against.
    fn anvils(&self, side: Side) -> Squares {
        self.side(side) | (Squares::ROYAL & self.empty())
    }

    /// The enemies that fall when the side to move stops on `to`.
    #[inline]
    fn taken_at(&self, to: Square) -> Squares {
        let (enemies, anvils) = (self.side(self.turn.other()), self.anvils(self.turn));
        each_way(|way| {
            let beside = to.alone().stepped(way) & enemies;
            if beside.stepped(way).meets(anvils) {
                beside
            } else {
                Squares::NONE
            }
        })
    }
}
