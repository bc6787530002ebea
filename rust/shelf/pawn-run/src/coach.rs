//! A level's par, its hints and its stars. The searches go a little at a time, between frames.

use crate::{Attempt, Cell, Level, Outcome, Run, Solver, Verdict};

/// Positions looked at in one call.
const POSITIONS: usize = 100;

/// What is known, and being found out, of one level.
pub struct Coach {
    par: Par,
    /// Of a search for the last position of a run from which it can still be won.
    inquiry: Option<(Run, Solver)>,
}

enum Par {
    Sought(Box<Solver>),
    Found(Verdict),
}

/// What to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// It is on a shortest way to win.
    Step(Cell),
    /// There is no way through until this many turns are taken back.
    Undo(usize),
    /// The level cannot be won.
    Hopeless,
    /// The solver gave up.
    TooBig,
}

impl Coach {
    /// One that has yet to find the par.
    pub fn new(level: &Level) -> Self {
        let solver = Solver::new(&Run::new(level.clone()));
        Self {
            par: Par::Sought(solver.into()),
            inquiry: None,
        }
    }

    /// Looks a little further for the par. True once there is no more to do.
    pub fn find_par(&mut self) -> bool {
        if let Par::Sought(solver) = &mut self.par
            && let Some(verdict) = solver.advance(POSITIONS)
        {
            self.par = Par::Found(verdict);
        }
        matches!(self.par, Par::Found(_))
    }

    /// The fewest moves that win, once that is known.
    pub fn par(&self) -> Option<usize> {
        match &self.par {
            Par::Found(Verdict::Win(steps)) => Some(steps.len()),
            _ => None,
        }
    }

    /// Whether it is known that the level cannot be won.
    pub fn is_hopeless(&self) -> bool {
        matches!(self.par, Par::Found(Verdict::Hopeless))
    }

    /// One for winning, one for keeping to the par, and one for taking no hint.
    pub fn stars(&self, attempt: &Attempt) -> u8 {
        let is_won = attempt.run().outcome() == Some(Outcome::Won);
        let is_at_par = self.par() == Some(attempt.run().moves());
        u8::from(is_won) * (1 + u8::from(is_at_par) + u8::from(!attempt.is_hinted()))
    }

    /// Looks a little further for a hint. After `run` changes, [drop](Self::drop_hint) the search.
    pub fn hint(&mut self, run: &Run) -> Option<Hint> {
        let (earlier, solver) = self
            .inquiry
            .get_or_insert_with(|| (run.clone(), Solver::new(run)));
        let hint = match solver.advance(POSITIONS)? {
            Verdict::Hopeless if earlier.undo() => {
                *solver = Solver::new(earlier);
                return None;
            }
            Verdict::Hopeless => Hint::Hopeless,
            Verdict::TooBig => Hint::TooBig,
            Verdict::Win(steps) => match (run.moves() - earlier.moves(), steps.first()) {
                (0, Some(&step)) => Hint::Step(step),
                (turns, _) => Hint::Undo(turns),
            },
        };
        self.drop_hint();
        Some(hint)
    }

    /// Gives up any search for a hint.
    pub fn drop_hint(&mut self) {
        self.inquiry = None;
    }
}
