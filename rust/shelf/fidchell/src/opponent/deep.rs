//! The strongest opponent: alpha-beta, one ply deeper each round, on a stack of its own so that
//! it can stop after any position and carry on in the next frame.

use std::ops::Range;

use coven_core::Stream;
use schemars::JsonSchema;
use serde::Deserialize;

use super::WIN;
use super::judgement::{Weights, could_win};
use super::transpositions::{DECIDED, Finding, Transpositions};
use crate::squares::Squares;
use crate::{Board, Game, Move};

const UNBOUNDED: i32 = 2 * WIN;
const DEEPEST: i32 = 40;
/// How many plies past its depth a line is followed while the king is in flight or in danger.
const OVERTIME: i32 = 4;
/// How many moves of a position are searched to the full depth before the rest are skimmed.
const FAVOURITES: usize = 4;

/// A search that deepens until its budget is spent.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct DeepConfig {
    /// How many positions it looks at for one move.
    #[schemars(range(min = 1000, max = 5_000_000))]
    positions: u32,
    /// What it will give up to avoid a position, for each time that it has stood before.
    #[schemars(range(min = 0, max = 200))]
    boredom: i32,
    /// How it judges a position.
    weights: Weights,
}

#[derive(Clone, Copy)]
struct Candidate {
    step: Move,
    /// The higher, the sooner it is tried.
    promise: i32,
    /// Taken off its score.
    cost: i32,
}

/// The scores that would make a difference.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

/// A position whose moves are being tried.
struct Node {
    board: Board,
    depth: i32,
    window: Window,
    /// Its part of the list of candidates.
    moves: Range<usize>,
    tried: usize,
    /// Whether the move in hand is only being asked if it beats the best, which is cheaper.
    scouting: bool,
    score: i32,
    best: Move,
}

impl Node {
    fn alpha(&self) -> i32 {
        self.window.alpha.max(self.score)
    }

    fn in_hand(&self) -> usize {
        self.moves.start + self.tried
    }

    fn is_settled(&self) -> bool {
        self.score >= self.window.beta || self.tried == self.moves.len()
    }
}

pub(super) struct Search {
    weights: Weights,
    positions_left: u32,
    board: Board,
    /// The moves to choose from, the best so far first.
    choices: Vec<Candidate>,
    depth: i32,
    path: Vec<Node>,
    /// The moves of every node on the path, end to end.
    candidates: Vec<Candidate>,
    memory: Transpositions,
}

impl Search {
    /// `game` must not be over.
    pub(super) fn new(game: &Game, config: &DeepConfig, luck: &mut Stream) -> Self {
        let board = game.board();
        let choice = |step| Candidate {
            step,
            promise: 0,
            cost: config.boredom * game.times_seen(&board.after(step)) as i32,
        };
        let mut choices: Vec<_> = board.moves().map(choice).collect();
        luck.shuffle(&mut choices);
        Self {
            weights: config.weights,
            positions_left: config.positions,
            board,
            choices,
            depth: 0,
            path: Vec::new(),
            candidates: Vec::new(),
            memory: Transpositions::new(),
        }
    }

    pub(super) fn best(&self) -> Move {
        self.choices[0].step
    }

    /// Looks at up to `positions` more. True once the search is over.
    pub(super) fn advance(&mut self, positions: u32) -> bool {
        let pause_at = self.positions_left.saturating_sub(positions);
        while self.positions_left > pause_at {
            match self.path.last() {
                None => self.deepen(),
                Some(node) if node.is_settled() => self.leave(),
                Some(_) => self.try_move(),
            }
        }
        self.positions_left == 0
    }

    fn deepen(&mut self) {
        self.depth += 1;
        self.candidates.clone_from(&self.choices);
        let window = Window {
            alpha: -UNBOUNDED,
            beta: UNBOUNDED,
        };
        self.push(self.board, self.depth, window, 0, -UNBOUNDED);
    }

    fn try_move(&mut self) {
        let is_root = self.path.len() == 1;
        let Some(node) = self.path.last() else { return };
        if !is_root {
            most_promising_first(&mut self.candidates[node.in_hand()..node.moves.end]);
        }
        let Candidate { step, cost, .. } = self.candidates[node.in_hand()];
        let beta = if node.scouting {
            node.alpha() + 1
        } else {
            node.window.beta
        };
        let window = Window {
            alpha: -beta - cost,
            beta: -node.alpha() - cost,
        };
        let skimmed = node.scouting && !is_root && node.depth >= 3 && node.tried >= FAVOURITES;
        let (board, depth) = (node.board.after(step), node.depth - 1 - i32::from(skimmed));
        self.positions_left -= 1;
        if let Some(score) = self.enter(board, depth, window) {
            self.report(-score);
        }
    }

    /// The worth of `board` to its mover if that is plain. If not, it joins the path.
    fn enter(&mut self, board: Board, depth: i32, window: Window) -> Option<i32> {
        let ply = self.path.len() as i32;
        let lost = ply - WIN;
        if board.winner().is_some() {
            return Some(lost);
        }
        if could_win(&board, board.turn) {
            return Some(WIN - ply - 1);
        }
        let known = (depth > 0)
            .then(|| self.memory.recall(&board, ply))
            .flatten();
        match known.filter(|known| known.depth >= depth) {
            Some(known) if known.at_least >= window.beta => return Some(known.at_least),
            Some(known) if known.at_most <= window.alpha => return Some(known.at_most),
            _ => {}
        }
        // Past its depth a side may stand on what it has, or capture, unless it must save the game.
        let may_rest = depth <= -OVERTIME || (depth <= 0 && !could_win(&board, board.turn.other()));
        let score = if may_rest {
            self.weights.worth(&board)
        } else {
            lost
        };
        if score >= window.beta {
            return Some(score);
        }
        let first = self.candidates.len();
        self.list_moves(&board, may_rest, known.map(|known| known.best));
        self.push(board, depth, window, first, score);
        None
    }

    fn list_moves(&mut self, board: &Board, captures_only: bool, favourite: Option<Move>) {
        let striking = board.striking(board.turn, board.side(board.turn.other())) & board.empty();
        let wanted = if captures_only {
            striking
        } else {
            Squares::ALL
        };
        let in_line = (wanted | wanted.slid(board.empty())).neighbours();
        for from in board.side(board.turn) & in_line {
            for to in board.reach(from) & wanted {
                let step = Move { from, to };
                let promise = if favourite == Some(step) {
                    i32::MAX
                } else if striking.meets(to.alone()) {
                    i32::MAX - 1
                } else {
                    self.memory.merit(board, step)
                };
                self.candidates.push(Candidate {
                    step,
                    promise,
                    cost: 0,
                });
            }
        }
    }

    /// Adds a node whose moves are the candidates from `first` on.
    fn push(&mut self, board: Board, depth: i32, window: Window, first: usize, score: i32) {
        self.path.push(Node {
            board,
            depth,
            window,
            moves: first..self.candidates.len(),
            tried: 0,
            scouting: false,
            score,
            best: Move::default(),
        });
    }

    /// Takes the score of the move in hand.
    fn report(&mut self, score: i32) {
        let is_root = self.path.len() == 1;
        let Some(node) = self.path.last_mut() else {
            return;
        };
        let Candidate { step, cost, .. } = self.candidates[node.in_hand()];
        let score = score - cost;
        if node.scouting && score > node.alpha() {
            node.scouting = false;
            return;
        }
        if score > node.score {
            (node.score, node.best) = (score, step);
            if is_root {
                self.choices[..=node.tried].rotate_right(1);
            }
        }
        node.tried += 1;
        node.scouting = node.depth >= 2;
    }

    fn leave(&mut self) {
        let Some(node) = self.path.pop() else { return };
        self.candidates.truncate(node.moves.start);
        if node.depth > 0 {
            self.learn(&node);
        }
        if !self.path.is_empty() {
            self.report(-node.score);
        } else if node.score.abs() > DECIDED || self.depth == DEEPEST || self.choices.len() == 1 {
            self.positions_left = 0;
        }
    }

    fn learn(&mut self, node: &Node) {
        let Window { alpha, beta } = node.window;
        let finding = Finding {
            depth: node.depth,
            at_least: if node.score > alpha {
                node.score
            } else {
                -UNBOUNDED
            },
            at_most: if node.score < beta {
                node.score
            } else {
                UNBOUNDED
            },
            best: node.best,
        };
        self.memory
            .note(&node.board, self.path.len() as i32, finding);
        if node.score >= beta {
            self.memory.credit(&node.board, node.best, node.depth);
        }
    }
}

/// Most nodes end after a move or two, so picking beats sorting.
fn most_promising_first(moves: &mut [Candidate]) {
    let best = (0..moves.len()).min_by_key(|&index| -moves[index].promise);
    moves.swap(0, best.unwrap_or(0));
}
