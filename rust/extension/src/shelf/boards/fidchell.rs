//! The game on the fidchell board, and the computer across it.

use coven_content::shelf::fidchell::{
    Ending, FidchellConfig, Game, Input, Move, PACK, Piece, Players, Side, Square, Strength, Table,
    Thought,
};
use coven_core::Seed;
use coven_shelf_kit::{Game as _, Recorder, Runner};
use godot::prelude::*;

use super::progress::BoardProgress;
use super::{for_a_slice, microseconds};
use crate::shelf::boundary::{cases, file_of_panic, if_any, mirror};

/// A slow machine answers with the best move so far once this many microseconds have passed,
/// which leaves a frame and a slice in hand of 200 ms.
const PATIENCE: u64 = 170_000;
/// Positions looked at between glances at the clock.
const POSITIONS: u32 = 1000;
const STRENGTHS: [Strength; 3] = [Strength::Easy, Strength::Fair, Strength::Hard];

mirror! {
    /// A move of fidchell.
    pub struct FidchellMove(step: Move, captures: impl Iterator<Item = Square>) {
        from: Vector2i = place(step.from),
        to: Vector2i = place(step.to),
        /// The cells of the pieces that it takes. A move that is already on the board lists none.
        captures: Array<Vector2i> = captures.map(place).collect(),
    }

    /// A piece on the fidchell board.
    pub struct FidchellPiece(square: Square, piece: Piece) {
        kind: i32 = FidchellPiece::kind_of(piece),
        cell: Vector2i = place(square),
    }

    /// Who plays a game of fidchell, and how it stands.
    pub struct FidchellState(table: &Table) {
        two_players: bool = table.two_players,
        /// The player's, against the computer.
        side: i32 = FidchellState::side_of(Some(table.side)),
        /// The computer's, from 0 to 2.
        strength: u32 = table.strength as u32,
        turn: i32 = FidchellState::side_of(Some(table.game.board().turn())),
        is_computers_turn: bool = table.is_computers_turn(),
        plies: u32 = table.game.plies() as u32,
        pieces: Array<Gd<FidchellPiece>> =
            table.game.board().pieces().map(|(at, piece)| FidchellPiece::of(at, piece)).collect(),
        /// Those that are legal.
        moves: Array<Gd<FidchellMove>> = moves_of(&table.game),
        last_move: Option<Gd<FidchellMove>> =
            table.game.last_move().map(|step| FidchellMove::of(step, [].into_iter())),
        is_under_way: bool = table.is_under_way(),
        can_undo: bool = table.can_undo(),
        is_over: bool = table.game.ending().is_some(),
        ending: i32 = FidchellState::ending_of(table.game.ending()),
        winner: i32 = FidchellState::side_of(table.winner()),
    }
}

cases! {
    #[godot_api]
    impl FidchellPiece {
        fn kind_of(Piece) { RAIDER = Piece::Raider, DEFENDER = Piece::Defender, KING = Piece::King, }
    }
}

cases! {
    #[godot_api]
    impl FidchellState {
        fn side_of(Option<Side>) {
            SIDE_NONE = None,
            SIDE_RAIDER = Some(Side::Raider),
            SIDE_KING = Some(Side::King),
        }
        fn ending_of(Option<Ending>) {
            ENDING_NONE = None,
            ENDING_ESCAPED = Some(Ending::Escaped),
            ENDING_CAPTURED = Some(Ending::Captured),
            ENDING_STUCK = Some(Ending::Stuck(_)),
            ENDING_OUT_OF_MOVES = Some(Ending::OutOfMoves),
        }
    }
}

fn place(square: Square) -> Vector2i {
    Vector2i::new(square.column(), square.row())
}

pub fn move_between(from: Vector2i, to: Vector2i) -> Option<Move> {
    Some(Move {
        from: Square::at(from.x, from.y)?,
        to: Square::at(to.x, to.y)?,
    })
}

fn moves_of(game: &Game) -> Array<Gd<FidchellMove>> {
    let (board, is_on) = (game.board(), game.ending().is_none());
    let moves = board.moves().filter(|_| is_on);
    moves
        .map(|step| FidchellMove::of(step, board.captures(step)))
        .collect()
}

/// The game that `BoardProgress` keeps, being played. Each change to it is stored.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Fidchell {
    pub(super) runner: Runner<Table>,
    progress: Gd<BoardProgress>,
    seed: Seed,
    /// The computer's next move, and when it is due.
    thought: Option<(Thought, u64)>,
}

#[godot_api]
impl Fidchell {
    /// The most moves that a game may have, counting both sides'.
    #[constant]
    const PLY_LIMIT: u32 = Game::PLY_LIMIT as u32;

    /// Takes up the game where it was left. `seed` settles the computer's close calls.
    #[func]
    fn resume(progress: Gd<BoardProgress>, seed: u32) -> Gd<Self> {
        let runner = Recorder::midway(progress.bind().kept.fidchell.clone()).into();
        Gd::from_object(Self {
            runner,
            progress,
            seed: Seed(seed.into()),
            thought: None,
        })
    }

    /// Sets the board afresh. `strength` is from 0 to 2.
    #[func]
    fn begin(&mut self, two_players: bool, as_king: bool, strength: u32) {
        self.seed = self.seed.named("another game");
        self.offer(Input::Begin(Players {
            two_players,
            side: if as_king { Side::King } else { Side::Raider },
            strength: STRENGTHS[(strength as usize).min(STRENGTHS.len() - 1)],
        }));
    }

    #[func]
    fn state(&self) -> Gd<FidchellState> {
        FidchellState::of(self.runner.run())
    }

    /// Makes a move, for whoever's turn it is. False if it is illegal.
    #[func]
    fn play(&mut self, from: Vector2i, to: Vector2i) -> bool {
        move_between(from, to).is_some_and(|step| self.offer(Input::Move(step)))
    }

    /// Takes back the player's last move and any reply to it, or else the start of this game.
    #[func]
    fn undo(&mut self) {
        self.offer(Input::Undo);
    }

    /// Does a frame's share of choosing a move, and is null until there is one.
    #[func]
    fn think(&mut self) -> Option<Gd<FidchellMove>> {
        let config = self.progress.bind().context.config::<FidchellConfig>(&PACK);
        self.runner.guard(|table| {
            if self.thought.is_none() {
                let due = microseconds() + PATIENCE;
                let thought = Thought::new(&table.game, table.strength, &config, self.seed);
                self.thought = thought.map(|thought| (thought, due));
            }
            let (thought, due) = self.thought.as_mut()?;
            let chosen = for_a_slice(|| thought.think(POSITIONS));
            let step = chosen.or((microseconds() >= *due).then(|| thought.best_so_far()))?;
            Some(FidchellMove::of(step, table.game.board().captures(step)))
        })?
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

    /// After a panic, leaves the stored game at her turn, or the computer would panic again
    /// whenever it was opened.
    #[func]
    fn put_away(&mut self) {
        self.progress.bind_mut().kept.change(|kept| {
            if kept.fidchell.is_computers_turn() {
                kept.fidchell.play(Input::Undo).ok();
            }
        });
    }

    fn offer(&mut self, input: Input) -> bool {
        let is_taken = self.runner.play(input) == Some(Ok(()));
        if is_taken {
            self.thought = None;
            let table = self.runner.run().clone();
            self.progress
                .bind_mut()
                .kept
                .change(|kept| kept.fidchell = table);
        }
        is_taken
    }
}
