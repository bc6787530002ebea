//! One level of Pawn Run on the board.

use coven_content::shelf::pawn_run::{
    Attempt, Cell, Coach, Event, Hint, Input, Level, Origin, Outcome, Piece, Run,
};
use coven_shelf_kit::{Recorder, Runner};
use godot::prelude::*;

use super::for_a_slice;
use super::progress::BoardProgress;
use crate::shelf::boundary::{cases, file_of_panic, if_any, mirror, plain};

mirror! {
    /// The level that a [PawnRun] is played on. Its text is as it was written.
    pub struct PawnPuzzle(level: &Level, origin: &Origin) {
        /// Cells along a side.
        size: i8 = level.size(),
        name: GString = level.name().into(),
        lesson: GString = level.lesson().into(),
        is_daily: bool = matches!(origin, Origin::Daily(..)),
        /// In its book, unless it is a daily puzzle.
        number: u32 = match *origin { Origin::Book(it) | Origin::Own(it) => it, Origin::Daily(..) => 0 },
        /// Of a daily puzzle.
        date: GString = match origin { Origin::Daily(day, _) => plain(day), _ => GString::new() },
    }

    /// An enemy of the pawn.
    pub struct PawnEnemy(piece: Piece) {
        /// By which each [PawnEvent] knows it.
        number: u32 = piece.enemy as u32,
        /// As a level file names it, and the name of its picture.
        kind: GString = piece.kind.name().into(),
        cell: Vector2i = place(piece.cell),
        /// Where one round of its patrol takes it.
        route: Array<Vector2i> = piece.route.into_iter().map(place).collect(),
    }

    /// One piece's part in a turn.
    pub struct PawnEvent(event: &Event) {
        kind: i32 = PawnEvent::kind_of(*event),
        /// The one that moves or is captured, in any but a plain `STEP`.
        enemy: u32 = event.enemy().unwrap_or_default() as u32,
        to: Vector2i = place(event.to()),
    }

    /// What to do next in a [PawnRun].
    pub struct PawnHint(hint: Hint) {
        kind: i32 = PawnHint::advice_of(hint),
        /// Of a `STEP`.
        cell: Vector2i = if let Hint::Step(cell) = hint { place(cell) } else { Vector2i::ZERO },
        /// To `UNDO`.
        turns: u32 = if let Hint::Undo(turns) = hint { turns as u32 } else { 0 },
    }
}

cases! {
    #[godot_api]
    impl PawnEvent {
        fn kind_of(Event) {
            STEP = Event::Step { captures: None, .. },
            CAPTURE = Event::Step { captures: Some(_), .. },
            PATROL = Event::Patrol { .. },
            BLOCKED = Event::Blocked { .. },
            STRIKE = Event::Strike { .. },
        }
    }
}

cases! {
    #[godot_api]
    impl PawnHint {
        fn advice_of(Hint) {
            STEP = Hint::Step(_),
            UNDO = Hint::Undo(_),
            HOPELESS = Hint::Hopeless,
            TOO_BIG = Hint::TooBig,
        }
    }
}

fn place(cell: Cell) -> Vector2i {
    Vector2i::new(i32::from(cell.x) - 1, i32::from(cell.y) - 1)
}

/// A level in play, with its par and its hints. Each change to it is stored.
#[derive(GodotClass)]
#[class(no_init)]
pub struct PawnRun {
    pub(super) runner: Runner<Attempt>,
    coach: Coach,
    origin: Origin,
    progress: Gd<BoardProgress>,
}

#[godot_api]
impl PawnRun {
    /// Takes it off the board. Unless it is won, it will be as it was left when it is next chosen.
    #[func]
    fn put_away(&mut self) {
        let attempt = self.runner.run();
        self.progress
            .bind_mut()
            .kept
            .change(|kept| kept.pawn_run.put_away(attempt));
    }

    #[func]
    fn puzzle(&self) -> Gd<PawnPuzzle> {
        PawnPuzzle::of(self.run().level(), &self.origin)
    }

    #[func]
    fn pawn(&self) -> Vector2i {
        place(self.run().pawn())
    }

    /// Those still in play.
    #[func]
    fn enemies(&self) -> Array<Gd<PawnEnemy>> {
        self.run().pieces().map(PawnEnemy::of).collect()
    }

    /// Where the pawn may step.
    #[func]
    fn steps(&self) -> Array<Vector2i> {
        self.run().steps().map(place).collect()
    }

    /// Where it would be taken.
    #[func]
    fn perilous(&self) -> Array<Vector2i> {
        self.run().perilous().map(place).collect()
    }

    #[func]
    fn moves(&self) -> u32 {
        self.run().moves() as u32
    }

    #[func]
    fn is_won(&self) -> bool {
        self.run().outcome() == Some(Outcome::Won)
    }

    #[func]
    fn is_lost(&self) -> bool {
        self.run().outcome() == Some(Outcome::Lost)
    }

    /// False while it is being found, and for a level that is hopeless or too big to solve.
    #[func]
    fn has_par(&self) -> bool {
        self.coach.par().is_some()
    }

    /// The fewest moves that win, if it `has_par`.
    #[func]
    fn par(&self) -> u32 {
        self.coach.par().unwrap_or_default() as u32
    }

    /// Whether it is known that the level cannot be won.
    #[func]
    fn is_hopeless(&self) -> bool {
        self.coach.is_hopeless()
    }

    /// Whether a hint has been given since the level was last begun.
    #[func]
    fn is_hinted(&self) -> bool {
        self.runner.run().is_hinted()
    }

    #[func]
    fn stars(&self) -> u8 {
        self.coach.stars(self.runner.run())
    }

    /// Does a frame's share of finding the par. True once there is no more to do.
    #[func]
    fn find_par(&mut self) -> bool {
        let search = |_: &_| for_a_slice(|| self.coach.find_par().then_some(())).is_some();
        let is_done = self.runner.guard(search).unwrap_or(true);
        if is_done {
            // A win that came first may now prove to have kept to the par.
            self.keep();
        }
        is_done
    }

    /// Plays a turn, and lists what happens in it. Empty if it is illegal.
    #[func]
    fn step(&mut self, to: Vector2i) -> Array<Gd<PawnEvent>> {
        let legal = self.run().steps().find(|&cell| place(cell) == to);
        match legal.is_some_and(|cell| self.offer(Input::Step(cell))) {
            true => self
                .runner
                .run()
                .events()
                .iter()
                .map(PawnEvent::of)
                .collect(),
            false => Array::new(),
        }
    }

    /// False if there is no turn to take back.
    #[func]
    fn undo(&mut self) -> bool {
        self.offer(Input::Undo)
    }

    #[func]
    fn restart(&mut self) {
        self.offer(Input::Restart);
    }

    /// Does a frame's share of finding a hint, and is null until there is one.
    #[func]
    fn hint(&mut self) -> Option<Gd<PawnHint>> {
        let hint = self
            .runner
            .guard(|it| for_a_slice(|| self.coach.hint(it.run())))??;
        if matches!(hint, Hint::Step(_) | Hint::Undo(_)) && !self.is_won() {
            self.offer(Input::TakeHint);
        }
        Some(PawnHint::of(hint))
    }

    /// What the rules said as they panicked; empty if they have not.
    #[func]
    fn panic(&self) -> GString {
        if_any(self.runner.panic())
    }

    #[func]
    fn recording_of_panic(&self) -> PackedByteArray {
        file_of_panic(&self.runner)
    }

    /// Puts a level on the board, as it was left.
    pub(super) fn new(level: Level, origin: Origin, mut progress: Gd<BoardProgress>) -> Self {
        let coach = Coach::new(&level);
        let attempt = progress.bind_mut().kept.change(|kept| {
            kept.pawn_run.on_board = Some(origin.clone());
            kept.pawn_run.attempt(level)
        });
        Self {
            runner: Recorder::midway(attempt).into(),
            coach,
            origin,
            progress,
        }
    }

    /// A level that is chosen again after a win starts afresh.
    pub(super) fn unless_won(mut self) -> Gd<Self> {
        if self.is_won() {
            self.restart();
        }
        Gd::from_object(self)
    }

    fn run(&self) -> &Run {
        self.runner.run().run()
    }

    fn offer(&mut self, input: Input) -> bool {
        let is_taken = self.runner.play(input) == Some(Ok(()));
        self.coach.drop_hint();
        self.keep();
        is_taken
    }

    fn keep(&mut self) {
        if let Some(attempt) = self.runner.recorder().map(Recorder::run) {
            let (stars, kept) = (self.stars(), &mut self.progress.bind_mut().kept);
            kept.change(|kept| kept.pawn_run.keep(attempt, &self.origin, stars));
        }
    }
}
