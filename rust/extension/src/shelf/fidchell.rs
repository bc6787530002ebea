//! The game on the fidchell board, and the computer across it.

use std::rc::Rc;

use coven_core::Seed;
use coven_fidchell::{Ending, Game, Move, Piece, Side, Square, Strength, Thought};
use coven_saves::shelf::FidchellProgress;
use godot::prelude::*;

use super::progress::ShelfProgress;
use super::{for_a_slice, microseconds};
use crate::content::{Content, Loaded};

/// A slow machine answers with the best move so far once this many microseconds have passed,
/// which leaves a frame and a slice in hand of 200 ms.
const PATIENCE: u64 = 170_000;
/// Positions looked at between glances at the clock.
const POSITIONS: u32 = 1000;
const STRENGTHS: [Strength; 3] = [Strength::Easy, Strength::Fair, Strength::Hard];

/// The game that `ShelfProgress` keeps, being played.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Fidchell {
    content: Rc<Loaded>,
    progress: Gd<ShelfProgress>,
    seed: Seed,
    /// The computer's next move, and when it is due.
    thought: Option<(Thought, u64)>,
}

pub fn place(square: Square) -> Vector2i {
    Vector2i::new(square.column(), square.row())
}

pub fn describe(step: Move) -> VarDictionary {
    vdict! { "from" => place(step.from), "to" => place(step.to) }
}

pub fn pieces_of(game: &Game) -> Array<VarDictionary> {
    let pieces = game.board().pieces().map(|(square, piece)| {
        let kind = match piece {
            Piece::Raider => "raider",
            Piece::Defender => "defender",
            Piece::King => "king",
        };
        vdict! { "kind" => kind, "cell" => place(square) }
    });
    pieces.collect()
}

pub fn moves_of(game: &Game) -> Array<VarDictionary> {
    let (board, is_on) = (game.board(), game.ending().is_none());
    let moves = board.moves().filter(|_| is_on).map(|step| {
        let mut described = describe(step);
        described.set(
            "captures",
            &board.captures(step).map(place).collect::<Array<Vector2i>>(),
        );
        described
    });
    moves.collect()
}

#[godot_api]
impl Fidchell {
    /// The most moves that a game may have, counting both sides'.
    #[constant]
    const PLY_LIMIT: u32 = Game::PLY_LIMIT as u32;

    /// Takes up the game where it was left. `seed` settles the computer's close calls.
    #[func]
    fn resume(content: Gd<Content>, progress: Gd<ShelfProgress>, seed: u32) -> Option<Gd<Self>> {
        let content = content.bind().loaded()?;
        Some(Gd::from_object(Self {
            content,
            progress,
            seed: Seed(seed.into()),
            thought: None,
        }))
    }

    /// Sets the board afresh. `strength` is from 0 to 2.
    #[func]
    fn begin(&mut self, two_players: bool, as_king: bool, strength: u32) {
        self.seed = self.seed.named("another game");
        let side = if as_king { Side::King } else { Side::Raider };
        let strength = STRENGTHS[(strength as usize).min(STRENGTHS.len() - 1)];
        self.change(|kept| kept.begin(two_players, side, strength));
    }

    /// Who plays, and how the game stands. `ending` and `winner` are empty until there is one.
    #[func]
    fn state(&self) -> VarDictionary {
        let kept = &self.progress.bind().kept.fidchell;
        let name = |side| if side == Side::King { "king" } else { "raider" };
        let ending = kept.game.ending().map_or("", |ending| match ending {
            Ending::Escaped => "escaped",
            Ending::Captured => "captured",
            Ending::Stuck(_) => "stuck",
            Ending::OutOfMoves => "out_of_moves",
        });
        vdict! {
            "two_players" => kept.two_players,
            "side" => name(kept.side),
            "strength" => kept.strength as i32,
            "turn" => name(kept.game.board().turn()),
            "is_computers_turn" => kept.is_computers_turn(),
            "plies" => kept.game.plies() as i32,
            "last_move" => &kept.game.last_move().map(describe).unwrap_or_default(),
            "is_under_way" => kept.is_under_way(),
            "can_undo" => kept.can_undo(),
            "ending" => ending,
            "winner" => kept.winner().map_or("", name),
        }
    }

    /// Each piece's `kind` and `cell`.
    #[func]
    fn pieces(&self) -> Array<VarDictionary> {
        pieces_of(&self.game())
    }

    /// Each legal move: `from`, `to`, and the cells that it `captures`.
    #[func]
    fn moves(&self) -> Array<VarDictionary> {
        moves_of(&self.game())
    }

    /// Makes a move, for whoever's turn it is. False if it is illegal.
    #[func]
    fn play(&mut self, from: Vector2i, to: Vector2i) -> bool {
        let mut played = self.progress.bind().kept.fidchell.clone();
        let step = Square::at(from.x, from.y).zip(Square::at(to.x, to.y));
        if step.is_none_or(|(from, to)| played.play(Move { from, to }).is_err()) {
            return false;
        }
        self.change(|kept| *kept = played);
        true
    }

    /// Takes back the player's last move and any reply to it, or else the start of this game.
    #[func]
    fn undo(&mut self) {
        self.change(FidchellProgress::undo);
    }

    /// Does a frame's share of choosing a move, and is empty until it has its `from` and `to`.
    #[func]
    fn think(&mut self) -> VarDictionary {
        if self.thought.is_none() {
            let kept = &self.progress.bind().kept.fidchell;
            let due = microseconds() + PATIENCE;
            let thought =
                Thought::new(&kept.game, kept.strength, &self.content.fidchell, self.seed);
            self.thought = thought.map(|thought| (thought, due));
        }
        let chosen = self.thought.as_mut().and_then(|(thought, due)| {
            for_a_slice(|| thought.think(POSITIONS))
                .or((microseconds() >= *due).then(|| thought.best_so_far()))
        });
        chosen.map(describe).unwrap_or_default()
    }

    fn game(&self) -> Game {
        self.progress.bind().kept.fidchell.game.clone()
    }

    fn change(&mut self, change: impl FnOnce(&mut FidchellProgress)) {
        self.thought = None;
        self.progress
            .bind_mut()
            .change(|kept| change(&mut kept.fidchell));
    }
}
