//! The computer as a player. It has no clock and no thread: the caller lends it time in slices.

mod deep;
mod judgement;
mod plain;
mod transpositions;

use coven_core::{Seed, Stream};
use serde::{Deserialize, Serialize};

pub(crate) use deep::DeepConfig;
pub(crate) use plain::PlainConfig;

use crate::config::Method;
use crate::{FidchellConfig, Game, Move};

/// The score of a win on the spot. Each ply of waiting for it costs one.
const WIN: i32 = 30_000;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Strength {
    /// Sees the reply to its move, most of the time.
    #[default]
    Easy,
    /// Sees three plies ahead.
    Fair,
    /// Searches ever deeper, until it has seen a set number of positions.
    Hard,
}

/// The choosing of one move. The choice does not depend on how the work is sliced.
pub struct Thought(Progress);

enum Progress {
    Decided(Move),
    Searching(Box<deep::Search>),
}

impl Thought {
    /// Starts on the next move of `game`, unless it is over. `seed` settles close calls.
    pub fn new(
        game: &Game,
        strength: Strength,
        config: &FidchellConfig,
        seed: Seed,
    ) -> Option<Self> {
        if game.ending().is_some() {
            return None;
        }
        let mut luck = Stream::new(seed.numbered(game.plies() as u64), "fidchell");
        Some(Self(match config.method(strength) {
            Method::Plain(plain) => Progress::Decided(plain.choose(&game.board(), &mut luck)?),
            Method::Deep(deep) => {
                Progress::Searching(deep::Search::new(game, deep, &mut luck).into())
            }
        }))
    }

    /// Looks at up to `positions` more, and gives the move once it is chosen.
    pub fn think(&mut self, positions: u32) -> Option<Move> {
        match &mut self.0 {
            Progress::Decided(step) => Some(*step),
            Progress::Searching(search) => search.advance(positions).then(|| search.best()),
        }
    }

    /// The best move found so far, for a caller that can wait no longer.
    pub fn best_so_far(&self) -> Move {
        match &self.0 {
            Progress::Decided(step) => *step,
            Progress::Searching(search) => search.best(),
        }
    }

    /// Thinks to the end in one go.
    pub fn finish(mut self) -> Move {
        self.think(u32::MAX);
        self.best_so_far()
    }
}
