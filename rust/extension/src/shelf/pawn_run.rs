//! One level of Pawn Run on the board.

use coven_pawn_run::{Cell, Event, Level, Outcome, Run, Solver, Verdict};
use coven_saves::shelf::Origin;
use godot::prelude::*;

use super::for_a_slice;
use super::progress::ShelfProgress;

/// Positions looked at between glances at the clock.
const POSITIONS: usize = 100;

/// A search for the last position of a run from which it can still be won.
struct Inquiry {
    run: Run,
    solver: Solver,
}

/// A level in play, with its par and its hints. Each change to it is stored.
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

    /// Puts a level on the board, as it was left.
    pub(super) fn new(level: Level, origin: Origin, mut progress: Gd<ShelfProgress>) -> Gd<Self> {
        let solver = Some(Solver::new(&Run::new(level.clone())));
        let (run, is_hinted) = progress.bind().kept.pawn_run.attempt(level);
        let on_board = Some(origin.clone());
        progress
            .bind_mut()
            .change(|kept| kept.pawn_run.on_board = on_board);
        Gd::from_object(Self {
            run,
            origin,
            progress,
            solver,
            verdict: None,
            inquiry: None,
            is_hinted,
        })
    }

    /// A level that is chosen again after a win starts afresh.
    pub(super) fn unless_won(mut this: Gd<Self>) -> Gd<Self> {
        if this.bind().is_won() {
            this.bind_mut().restart();
        }
        this
    }

    /// Takes it off the board. Unless it is won, it will be as it was left when it is next chosen.
    #[func]
    fn put_away(&mut self) {
        let run = &self.run;
        self.progress
            .bind_mut()
            .change(|kept| kept.pawn_run.put_away(run));
    }

    /// Its `size`, `name` and `lesson`, and its `number` or, for a daily puzzle, its `date`.
    #[func]
    fn level(&self) -> VarDictionary {
        let level = self.run.level();
        let (number, date) = match self.origin {
            Origin::Book(number) | Origin::Own(number) => (number, String::new()),
            Origin::Daily(day, _) => (0, day.to_string()),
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
            if self.verdict.is_some() {
                self.solver = None;
                // A win that came first may now prove to have kept to the par.
                self.keep();
            }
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
        self.keep();
        events.into_iter().map(describe).collect()
    }

    /// False if there is no turn to take back.
    #[func]
    fn undo(&mut self) -> bool {
        self.inquiry = None;
        let is_undone = self.run.undo();
        self.keep();
        is_undone
    }

    #[func]
    fn restart(&mut self) {
        while self.run.undo() {}
        (self.inquiry, self.is_hinted) = (None, false);
        self.keep();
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
        self.keep();
        match (self.run.moves() - inquiry.run.moves(), steps.first()) {
            (0, Some(&step)) => vdict! { "step" => place(step) },
            (turns, _) => vdict! { "undo" => turns as i32 },
        }
    }

    fn keep(&mut self) {
        let (run, origin, stars) = (&self.run, &self.origin, self.stars());
        let is_hinted = self.is_hinted;
        self.progress.bind_mut().change(|kept| {
            kept.pawn_run.keep_attempt(run, is_hinted);
            if stars > 0 {
                kept.pawn_run.win(origin, run.level(), stars);
            }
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
