//! Fidchell: eight raiders try to take a king before he and his four defenders reach a corner.
//!
//! A [`Board`] is one position and its rules, a [`Game`] the moves so far, and a [`Thought`] the
//! computer choosing the next. A [`Table`] is a game with its players, as the shelf's kit plays it.

mod board;
mod config;
mod game;
mod opponent;
mod rows;
mod squares;
mod table;

pub use board::{Board, Move, Piece, Side};
pub use config::{FidchellConfig, PACK};
pub use game::{Ending, Game, IllegalMove};
pub use opponent::{Strength, Thought};
pub use rows::BadRows;
pub use squares::Square;
pub use table::{Input, Players, Table};
