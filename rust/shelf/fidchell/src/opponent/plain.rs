//! The weaker strengths: a few plies of alpha-beta, short enough to need no slicing.

use coven_core::Stream;
use schemars::JsonSchema;
use serde::Deserialize;

use super::WIN;
use crate::squares::Squares;
use crate::{Board, Move, Side};

const MOST_PLIES: usize = 3;

/// A search of fixed depth.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct PlainConfig {
    /// How many moves it looks ahead, counting both sides'.
    #[schemars(range(min = 1, max = MOST_PLIES))]
    plies: i32,
    /// The chance, at each turn, that it looks no further than its own move.
    #[schemars(range(min = 0, max = 1))]
    slip: f32,
}

impl PlainConfig {
    /// Any one of the best moves, each as likely as another.
    pub(super) fn choose(&self, board: &Board, luck: &mut Stream) -> Option<Move> {
        let plies = if luck.chance(self.slip) {
            1
        } else {
            self.plies
        };
        let mut moves: Vec<Move> = board.moves().collect();
        luck.shuffle(&mut moves);
        let (mut best, mut refutations) = ((-2 * WIN, None), Refutations::default());
        for step in moves {
            let score = -refutations.search(&board.after(step), plies - 1, -2 * WIN, -best.0);
            if score > best.0 {
                best = (score, Some(step));
            }
        }
        best.1
    }
}

/// For each count of plies left, the move that last cut a search short. The same one usually does
/// so again, and trying it first changes no score.
#[derive(Default)]
struct Refutations([Move; MOST_PLIES]);

impl Refutations {
    /// The worth of `board` to the side to move. A win with more plies to spare is worth more.
    #[inline(always)]
    fn search(&mut self, board: &Board, plies: i32, alpha: i32, beta: i32) -> i32 {
        if !board.has_move() {
            -(WIN + plies)
        } else if plies == 0 {
            worth(board)
        } else {
            self.search_moves(board, plies, alpha, beta)
        }
    }

    fn search_moves(&mut self, board: &Board, plies: i32, mut alpha: i32, beta: i32) -> i32 {
        let mut is_refuted_by = |refutations: &mut Self, step| {
            let score = -refutations.search(&board.after(step), plies - 1, -beta, -alpha);
            alpha = alpha.max(score);
            alpha >= beta
        };
        // The other moves are worked out only if the likely one fails.
        let likely = self.0[plies as usize];
        if !(board.allows(likely) && is_refuted_by(self, likely))
            && let Some(step) = unlike_moves(board, plies).find(|&step| is_refuted_by(self, step))
        {
            self.0[plies as usize] = step;
        }
        alpha
    }
}

/// Every move, except that at the last ply one stands for all that would leave `worth` as it is.
fn unlike_moves(board: &Board, plies: i32) -> impl Iterator<Item = Move> {
    let foes = board.side(board.turn.other());
    let foes_room = foes.neighbours() & board.empty() & !Squares::ROYAL;
    let may_all_matter = plies > 1 || foes_room.size() < 2;
    let near_king = board.king | board.king.sight(board.empty());
    let telling_ends = near_king | board.striking(board.turn, foes);
    let mut idle_end = None;
    board.side(board.turn).flat_map(move |from| {
        let mut ends = board.reach(from);
        if !(may_all_matter || near_king.meets(from.alone())) {
            let mut idle_ends = ends & !telling_ends;
            ends = ends & telling_ends;
            if idle_end.is_none() {
                idle_end = idle_ends.next();
                ends = idle_end.map_or(ends, |end| ends | end.alone());
            }
        }
        ends.map(move |to| Move { from, to })
    })
}

#[inline]
fn worth(board: &Board) -> i32 {
    const DEFENDER: i32 = 9;
    const RAIDER: i32 = 4;
    const STEP_TO_CORNER: i32 = 5;
    const FURTHEST: i32 = 12;
    const KING_MOVE: i32 = 3;
    const RAIDER_BESIDE_KING: i32 = 8;
    let distance: i32 = board.king.map(|king| king.distance_to_corner()).sum();
    let to_king = DEFENDER * board.defenders.size() - RAIDER * board.raiders.size()
        + STEP_TO_CORNER * (FURTHEST - distance)
        + KING_MOVE * board.king.slid(board.empty()).size()
        - RAIDER_BESIDE_KING * (board.king.neighbours() & board.raiders).size();
    match board.turn {
        Side::King => to_king,
        Side::Raider => -to_king,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn minimax(board: &Board, plies: i32) -> i32 {
        match board.moves().next() {
            None => -(WIN + plies),
            Some(_) if plies == 0 => worth(board),
            Some(_) => {
                let score = |step| -minimax(&board.after(step), plies - 1);
                board.moves().map(score).max().unwrap()
            }
        }
    }

    #[test]
    fn the_short_cuts_change_no_score_in_random_games() {
        let (mut board, mut luck) = (Board::START, Stream::new(coven_core::Seed(1), "test"));
        for _ in 0..3000 {
            let moves: Vec<Move> = board.moves().collect();
            board = if moves.is_empty() {
                Board::START
            } else {
                board.after(*luck.pick(&moves))
            };
            for plies in [1, 2] {
                let found = Refutations::default().search(&board, plies, -2 * WIN, 2 * WIN);
                assert_eq!(found, minimax(&board, plies), "{board:?}");
            }
        }
    }

    #[test]
    fn a_position_is_worth_the_sum_of_its_terms() {
        let rows = "......./.RK..D./......./..R..../......./......./...R...";
        let board = Board::from_rows(rows, Side::King).unwrap();
        assert_eq!(worth(&board), 9 - 4 * 3 + 5 * (12 - 3) + 3 * 4 - 8);
    }
}
