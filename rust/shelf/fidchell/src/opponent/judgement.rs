//! What the strongest opponent makes of a position without trying a move.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::squares::Squares;
use crate::{Board, Side};

/// The three squares across each corner. Raiders on all three seal it.
const GATES: Squares = Squares::drawn([
    0b0010100, 0b0100010, 0b1000001, 0, 0b1000001, 0b0100010, 0b0010100,
]);

/// What one thing is worth.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
struct Weight(#[schemars(range(min = 0, max = 400))] i32);

/// What each feature of a position is worth to the side that it helps.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(super) struct Weights {
    /// Each raider.
    raider: Weight,
    /// Each defender.
    defender: Weight,
    /// Each square that the king can reach in one move.
    king_move: Weight,
    /// Each square that he can reach in two.
    king_range: Weight,
    /// Each corner that he can reach in two.
    open_corner: Weight,
    /// Each raider beside him.
    raider_beside_king: Weight,
    /// Each raider on the diagonal that shuts off a corner.
    gate: Weight,
    /// Each square that one side's men can reach.
    ground: Weight,
}

impl Weights {
    /// The worth of `board` to the side to move.
    pub(super) fn worth(&self, board: &Board) -> i32 {
        let empty = board.empty();
        let near = board.king.slid(empty);
        let far = near.slid(empty);
        let of = |weight: Weight, squares: Squares| weight.0 * squares.size();
        let for_king = of(self.defender, board.defenders)
            + of(self.king_move, near)
            + of(self.king_range, near | far)
            + of(self.open_corner, far & Squares::CORNERS)
            + of(self.ground, board.defenders.slid(empty));
        let for_raiders = of(self.raider, board.raiders)
            + of(
                self.raider_beside_king,
                board.king.neighbours() & board.raiders,
            )
            + of(self.gate, board.raiders & GATES)
            + of(self.ground, board.raiders.slid(empty));
        match board.turn {
            Side::King => for_king - for_raiders,
            Side::Raider => for_raiders - for_king,
        }
    }
}

/// Whether `side` could end the game with one move, were it their turn.
pub(super) fn could_win(board: &Board, side: Side) -> bool {
    match side {
        Side::King => board.king.slid(board.empty()).meets(Squares::CORNERS),
        Side::Raider => {
            let posts = board.striking(side, board.king) & board.empty() & !Squares::ROYAL;
            !posts.is_empty() && board.raiders.slid(board.empty()).meets(posts)
        }
    }
}
