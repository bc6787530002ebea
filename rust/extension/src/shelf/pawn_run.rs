//! One level of Pawn Run on the board.

use coven_core::Day;
use coven_pawn_run::{Cell, Event, Level, Outcome, Run, Solver, Verdict};
use godot::prelude::*;

use super::for_a_slice;
use super::progress::ShelfProgress;

/// Positions looked at between glances at the clock.
const POSITIONS: usize = 100;

/// What a win counts toward.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Book(u32),
    Daily(Day),
}

/// A search for the last position of a run from which it can still be won.
struct Inquiry {
    run: Run,
    solver: Solver,
}

/// A level in play, with its par and its hints.
#[derive(GodotClass)]
#[class(no_init)]
pub struct PawnRun {
    run: Run,
    origin: Origin,
    progress: Gd<ShelfProgress>,
    /// Finding the par, until it gives its verdict.
    solver: Option<Solver>,
    verdict: Option<Verdict>,
    inquiry: Option<Inquiry>,
    is_hinted: bool,
}

fn place(cell: Cell) -> Vector2i {
    Vector2i::new(i32::from(cell.x) - 1, i32::from(cell.y) - 1)
}

fn places(cells: impl Iterator<Item = Cell>) -> Array<Vector2i> {
    cells.map(place).collect()
}

fn describe(event: Event) -> VarDictionary {
    let (what, enemy, to) = match event {
        Event::Step { to, captures } => ("step", captures, to),
        Event::Patrol { enemy, to } => ("patrol", Some(enemy), to),
        Event::Blocked { enemy, to } => ("blocked", Some(enemy), to),
        Event::Strike { enemy, to } => ("strike", Some(enemy), to),
    };
    vdict! { "what" => what, "enemy" => enemy.map_or(-1, |enemy| enemy as i32), "to" => place(to) }
}

#[godot_api]
impl PawnRun {
    /// The par while it is being found, or of a level that is too big to solve.
    #[constant]
    const PAR_UNKNOWN: i32 = 0;
    /// The par of a level that cannot be won.
    #[constant]
    const PAR_HOPELESS: i32 = -1;

    pub(super) fn new(level: Level, origin: Origin, progress: Gd<ShelfProgress>) -> Gd<Self> {
        let run = Run::new(level);
        let solver = Some(Solver::new(&run));
        Gd::from_object(Self {
            run,
            origin,
            progress,
            solver,
            verdict: None,
            inquiry: None,
            is_hinted: false,
        })
    }

    /// Its `size`, `name` and `lesson`, and its `number` or, for a daily puzzle, its `date`.
    #[func]
    fn level(&self) -> VarDictionary {
        let level = self.run.level();
        let (number, date) = match self.origin {
            Origin::Book(number) => (number, String::new()),
            Origin::Daily(day) => (0, day.to_string()),
        };
        vdict! {
            "size" => level.size(), "name" => level.name(), "lesson" => level.lesson(),
            "number" => number, "date" => date.as_str(),
        }
    }

    #[func]
    fn pawn(&self) -> Vector2i {
        place(self.run.pawn())
    }

    /// Each enemy in play: its `enemy` number, `kind`, `cell`, and the `route` that it will take.
    #[func]
    fn enemies(&self) -> Array<VarDictionary> {
        let enemies = self.run.pieces().map(|piece| {
            vdict! {
                "enemy" => piece.enemy as i32, "kind" => piece.kind.name(), "cell" => place(piece.cell),
                "route" => &places(piece.route.into_iter()),
            }
        });
        enemies.collect()
    }

    /// Where the pawn may step.
    #[func]
    fn steps(&self) -> Array<Vector2i> {
        places(self.run.steps())
    }

    #[func]
    fn attacked(&self) -> Array<Vector2i> {
        places(self.run.attacked())
    }

    #[func]
    fn moves(&self) -> i32 {
        self.run.moves() as i32
    }

    #[func]
    fn is_won(&self) -> bool {
        self.run.outcome() == Some(Outcome::Won)
    }

    #[func]
    fn is_lost(&self) -> bool {
        self.run.outcome() == Some(Outcome::Lost)
    }

    /// The fewest moves that win.
    #[func]
    fn par(&self) -> i32 {
        match &self.verdict {
            Some(Verdict::Win(steps)) => steps.len() as i32,
            Some(Verdict::Hopeless) => Self::PAR_HOPELESS,
            Some(Verdict::TooBig) | None => Self::PAR_UNKNOWN,
        }
    }

    /// Whether a hint has been given since the level was last begun.
    #[func]
    fn is_hinted(&self) -> bool {
        self.is_hinted
    }

    /// One for winning, one for keeping to the par, and one for taking no hint.
    #[func]
    fn stars(&self) -> u8 {
        let is_at_par = self.moves() == self.par();
        u8::from(self.is_won()) * (1 + u8::from(is_at_par) + u8::from(!self.is_hinted))
    }

    /// Does a frame's share of finding the par. True once there is no more to do.
    #[func]
    fn find_par(&mut self) -> bool {
        if let Some(solver) = &mut self.solver {
            self.verdict = for_a_slice(|| solver.advance(POSITIONS));
            self.solver.take_if(|_| self.verdict.is_some());
        }
        self.solver.is_none()
    }

    /// Plays a turn, and lists `what` each `enemy` does and where `to`. Empty if it is illegal.
    #[func]
    fn step(&mut self, to: Vector2i) -> Array<VarDictionary> {
        let legal = self.run.steps().find(|&cell| place(cell) == to);
        let Some(events) = legal.and_then(|cell| self.run.step(cell)) else {
            return Array::new();
        };
        self.inquiry = None;
        if self.is_won() {
            self.keep_win();
        }
        events.into_iter().map(describe).collect()
    }

    /// False if there is no turn to take back.
    #[func]
    fn undo(&mut self) -> bool {
        self.inquiry = None;
        self.run.undo()
    }

    #[func]
    fn restart(&mut self) {
        while self.undo() {}
        self.is_hinted = false;
    }

    /// Does a frame's share of finding a hint, and is empty until there is one: the `step` to
    /// take, or how many turns to `undo` first, or else that it `is_hopeless` or too big to tell.
    #[func]
    fn hint(&mut self) -> VarDictionary {
        let fresh = || Inquiry {
            run: self.run.clone(),
            solver: Solver::new(&self.run),
        };
        let mut inquiry = self.inquiry.take().unwrap_or_else(fresh);
        let Some(verdict) = for_a_slice(|| inquiry.advance()) else {
            self.inquiry = Some(inquiry);
            return VarDictionary::new();
        };
        let Verdict::Win(steps) = verdict else {
            return vdict! { "is_hopeless" => verdict == Verdict::Hopeless };
        };
        self.is_hinted |= !self.is_won();
        match (self.run.moves() - inquiry.run.moves(), steps.first()) {
            (0, Some(&step)) => vdict! { "step" => place(step) },
            (turns, _) => vdict! { "undo" => turns as i32 },
        }
    }

    fn keep_win(&mut self) {
        let (origin, stars) = (self.origin, self.stars());
        self.progress.bind_mut().change(|kept| match origin {
            Origin::Book(number) => kept.pawn_run.clear(number, stars),
            Origin::Daily(day) => kept.pawn_run.daily.play(day),
        });
    }
}

impl Inquiry {
    fn advance(&mut self) -> Option<Verdict> {
        let verdict = self.solver.advance(POSITIONS)?;
        if verdict == Verdict::Hopeless && self.run.undo() {
            self.solver = Solver::new(&self.run);
            return None;
        }
        Some(verdict)
    }
}
