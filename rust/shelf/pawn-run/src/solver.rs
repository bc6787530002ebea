//! Finds the shortest win, or proves that there is none.
//!
//! Every move is one row forward or one back, so the shortest win is the one with the fewest steps
//! back. Positions are therefore searched in order of those, which needs only a two-ended queue.

#![expect(clippy::disallowed_types, reason = "its set is never walked in order")]

use std::collections::{HashSet, VecDeque};

use crate::position::Position;
use crate::{Cell, Level, Outcome, Run};

/// What the solver found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These steps win, and no fewer do.
    Win(Vec<Cell>),
    /// No steps win.
    Hopeless,
    /// There are more positions than [`Solver::POSITION_LIMIT`].
    TooBig,
}

/// A step, and the place in the trail of the step before it.
#[derive(Clone, Copy)]
struct Footprint {
    cell: Cell,
    before: Option<usize>,
}

/// A search that can be spread over frames.
pub struct Solver {
    level: Level,
    /// Positions to look at, each with the step that reached it.
    queue: VecDeque<(Position, Option<Footprint>)>,
    seen: HashSet<Position>,
    trail: Vec<Footprint>,
    verdict: Option<Verdict>,
}

impl Solver {
    /// The most positions that it looks at.
    pub const POSITION_LIMIT: usize = 200_000;

    /// Starts from where `run` stands.
    pub fn new(run: &Run) -> Self {
        Self {
            level: run.level.clone(),
            queue: [(run.now.clone(), None)].into(),
            seen: HashSet::new(),
            trail: Vec::new(),
            verdict: run.outcome().map(|outcome| match outcome {
                Outcome::Won => Verdict::Win(Vec::new()),
                Outcome::Lost => Verdict::Hopeless,
            }),
        }
    }

    /// Solves a level from its start, in one go.
    pub fn solve(level: &Level) -> Verdict {
        let mut solver = Self::new(&Run::new(level.clone()));
        solver.advance(usize::MAX).unwrap_or(Verdict::TooBig)
    }

    /// Looks at up to `positions` more, and gives the verdict once there is one.
    pub fn advance(&mut self, positions: usize) -> Option<Verdict> {
        if self.verdict.is_none() {
            self.verdict = (0..positions).find_map(|_| self.look_at_next());
        }
        self.verdict.clone()
    }

    fn look_at_next(&mut self) -> Option<Verdict> {
        let Some((position, footprint)) = self.queue.pop_front() else {
            return Some(Verdict::Hopeless);
        };
        if self.seen.contains(&position) {
            return None;
        }
        if self.seen.len() == Self::POSITION_LIMIT {
            return Some(Verdict::TooBig);
        }
        let before = footprint.map(|_| self.trail.len());
        self.trail.extend(footprint);
        for cell in position.steps(&self.level) {
            let (mut next, footprint) = (position.clone(), Footprint { cell, before });
            match next.play(&self.level, cell, &mut |_| {}) {
                Some(Outcome::Won) => return Some(Verdict::Win(self.path_to(footprint))),
                Some(Outcome::Lost) => {}
                None if cell.y < position.pawn.y => self.queue.push_front((next, Some(footprint))),
                None => self.queue.push_back((next, Some(footprint))),
            }
        }
        self.seen.insert(position);
        None
    }

    fn path_to(&self, last: Footprint) -> Vec<Cell> {
        let backward = std::iter::successors(Some(last), |step| Some(self.trail[step.before?]));
        let mut path: Vec<Cell> = backward.map(|step| step.cell).collect();
        path.reverse();
        path
    }
}
