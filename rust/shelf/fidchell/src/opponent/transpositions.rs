//! What a search has learned: positions already weighed, and moves that keep proving good.

use super::WIN;
use crate::{Board, Move};

const SLOT_BITS: u32 = 15;

/// Scores beyond this are wins, and count plies.
pub(super) const DECIDED: i32 = WIN - 1000;

/// What a search of one position found.
#[derive(Clone, Copy, Default)]
pub(super) struct Finding {
    pub depth: i32,
    /// Its worth is no less than this,
    pub at_least: i32,
    /// and no more than this.
    pub at_most: i32,
    pub best: Move,
}

impl Finding {
    /// The same, with its wins `plies` further off.
    fn delayed(self, plies: i32) -> Self {
        let delay = |score: i32| {
            if score.abs() > DECIDED {
                score - plies * score.signum()
            } else {
                score
            }
        };
        Self {
            at_least: delay(self.at_least),
            at_most: delay(self.at_most),
            ..self
        }
    }
}

pub(super) struct Transpositions {
    findings: Vec<(u64, Finding)>,
    /// For each side, and each square from and to, how often that move has refuted another.
    merits: Vec<i32>,
}

impl Transpositions {
    pub(super) fn new() -> Self {
        Self {
            findings: vec![Default::default(); 1 << SLOT_BITS],
            merits: vec![0; 2 * 64 * 64],
        }
    }

    /// What is known of `board`, which is `ply` moves from the root.
    pub(super) fn recall(&self, board: &Board, ply: i32) -> Option<Finding> {
        let key = key(board);
        let (kept, finding) = self.findings[slot(key)];
        (kept == key).then(|| finding.delayed(ply))
    }

    pub(super) fn note(&mut self, board: &Board, ply: i32, finding: Finding) {
        let key = key(board);
        self.findings[slot(key)] = (key, finding.delayed(-ply));
    }

    pub(super) fn merit(&self, board: &Board, step: Move) -> i32 {
        self.merits[merit_index(board, step)]
    }

    pub(super) fn credit(&mut self, board: &Board, step: Move, depth: i32) {
        let merit = &mut self.merits[merit_index(board, step)];
        *merit = merit.saturating_add(depth * depth);
    }
}

fn key(board: &Board) -> u64 {
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    let parts = [board.raiders.0, board.defenders.0, board.king.0];
    parts
        .into_iter()
        .fold(board.turn as u64 * GOLDEN, |key, part| {
            let mixed = (key ^ part).wrapping_mul(GOLDEN);
            mixed ^ (mixed >> 32)
        })
}

fn slot(key: u64) -> usize {
    (key >> (64 - SLOT_BITS)) as usize
}

fn merit_index(board: &Board, step: Move) -> usize {
    (board.turn as usize * 64 + step.from.index()) * 64 + step.to.index()
}
