//! A whole game: the moves so far, and how it ends.

use serde::{Deserialize, Serialize};

use crate::{Board, Move, Side};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The king reached a corner.
    Escaped,
    /// The king was taken.
    Captured,
    /// This side had no move, and so lost.
    Stuck(Side),
    /// The last ply decided nothing. A player loses this to the computer.
    OutOfMoves,
}

impl Ending {
    /// The side that won on the board.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Escaped => Some(Side::King),
            Self::Captured => Some(Side::Raider),
            Self::Stuck(side) => Some(side.other()),
            Self::OutOfMoves => None,
        }
    }
}

/// A move that the rules do not allow.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} to {} is not a legal move", .0.from, .0.to)]
pub struct IllegalMove(Move);

/// A game from the usual start. In JSON it is the list of its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Move>", into = "Vec<Move>")]
pub struct Game {
    /// Each move, and the position that it led to.
    plies: Vec<(Move, Board)>,
}

impl Game {
    /// The most moves, counting both sides', that a game may have.
    pub const PLY_LIMIT: usize = 121;

    /// The position now.
    pub fn board(&self) -> Board {
        self.plies.last().map_or(Board::START, |&(_, board)| board)
    }

    /// How many moves have been made, counting both sides'.
    pub fn plies(&self) -> usize {
        self.plies.len()
    }

    /// The move just made.
    pub fn last_move(&self) -> Option<Move> {
        self.plies.last().map(|&(step, _)| step)
    }

    /// How it ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        let board = self.board();
        match board.winner() {
            Some(Side::King) => Some(Ending::Escaped),
            Some(Side::Raider) => Some(Ending::Captured),
            None if !board.has_move() => Some(Ending::Stuck(board.turn())),
            None => (self.plies() >= Self::PLY_LIMIT).then_some(Ending::OutOfMoves),
        }
    }

    /// Makes a move, or leaves the game as it was.
    pub fn play(&mut self, step: Move) -> Result<(), IllegalMove> {
        let board = self.board();
        if self.ending().is_some() || !board.allows(step) {
            return Err(IllegalMove(step));
        }
        self.plies.push((step, board.after(step)));
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        self.plies.pop().map(|(step, _)| step)
    }

    /// How often `board` has stood after a move.
    pub(crate) fn times_seen(&self, board: &Board) -> usize {
        self.plies.iter().filter(|(_, seen)| seen == board).count()
    }
}

impl TryFrom<Vec<Move>> for Game {
    type Error = IllegalMove;

    fn try_from(moves: Vec<Move>) -> Result<Self, IllegalMove> {
        let mut game = Self::default();
        moves.into_iter().try_for_each(|step| game.play(step))?;
        Ok(game)
    }
}

impl From<Game> for Vec<Move> {
    fn from(game: Game) -> Self {
        game.plies.into_iter().map(|(step, _)| step).collect()
    }
}
