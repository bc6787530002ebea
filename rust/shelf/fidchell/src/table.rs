//! The board on her shelf: who is playing, the game so far, and whom she has beaten.

use std::collections::BTreeSet;

use coven_core::config::{Overrides, Problems};
use coven_core::{Fingerprint, prose};
use coven_shelf_kit::{Format, Restored};
use serde::{Deserialize, Serialize};

use crate::{Game, IllegalMove, Move, Side, Strength};

/// Who plays a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players {
    /// Whether a friend plays the other side.
    pub two_players: bool,
    /// The player's side, against the computer.
    pub side: Side,
    /// The computer's.
    pub strength: Strength,
}

/// One thing that is done at the table. The computer's moves are inputs too, since how long it
/// may think depends on the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// For whoever's turn it is.
    Move(Move),
    /// Takes back the player's last move and any reply to it, or else the start of this game.
    Undo,
    /// Sets the board afresh.
    Begin(Players),
}

/// The game on the fidchell board, and the strengths beaten.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Table {
    /// The game on the board.
    pub game: Game,
    /// Whether a friend plays the other side.
    pub two_players: bool,
    /// The player's side, against the computer.
    pub side: Side,
    /// The computer's strength.
    pub strength: Strength,
    /// Each strength that has been beaten.
    pub beaten: BTreeSet<Strength>,
    /// The unfinished game that this one replaced, until the player moves in this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    replaced: Option<ReplacedGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct ReplacedGame {
    game: Game,
    two_players: bool,
    side: Side,
    strength: Strength,
}

impl Table {
    /// Whether the witch has earned her prize.
    pub fn has_prize(&self) -> bool {
        self.beaten.last() >= Some(&Strength::Fair)
    }

    fn begin(
        &mut self,
        Players {
            two_players,
            side,
            strength,
        }: Players,
    ) {
        if self.is_under_way() {
            self.replaced = Some(ReplacedGame {
                game: self.game.clone(),
                two_players: self.two_players,
                side: self.side,
                strength: self.strength,
            });
        }
        self.game = Game::default();
        (self.two_players, self.side, self.strength) = (two_players, side, strength);
    }

    fn make_move(&mut self, step: Move) -> Result<(), IllegalMove> {
        self.game.play(step)?;
        if self.has_player_moved() {
            self.replaced = None;
        }
        if !self.two_players && self.winner() == Some(self.side) {
            self.beaten.insert(self.strength);
        }
        Ok(())
    }

    fn undo(&mut self) {
        if let Some(old) = self.replaced.take() {
            (self.game, self.two_players) = (old.game, old.two_players);
            (self.side, self.strength) = (old.side, old.strength);
            return;
        }
        while self.has_player_moved() && self.game.undo().is_some() && self.is_computers_turn() {}
    }

    /// Whether the computer is to move.
    pub fn is_computers_turn(&self) -> bool {
        !self.two_players && self.game.board().turn() != self.side
    }

    /// Running out of moves is a draw between two players, and a loss against the computer.
    pub fn winner(&self) -> Option<Side> {
        let by_default = (!self.two_players).then(|| self.side.other());
        self.game.ending()?.winner().or(by_default)
    }

    /// Whether the player has moved in a game that has not ended.
    pub fn is_under_way(&self) -> bool {
        self.has_player_moved() && self.game.ending().is_none()
    }

    /// Whether [`Input::Undo`] would change anything.
    pub fn can_undo(&self) -> bool {
        self.has_player_moved() || self.replaced.is_some()
    }

    /// The computer's opening move is not the player's to take back.
    fn has_player_moved(&self) -> bool {
        self.game.plies() > usize::from(!self.two_players && self.side == Side::King)
    }
}

impl coven_shelf_kit::Game for Table {
    const NAME: &str = "Fidchell";
    const RECORDING: Format = Format {
        kind: prose!("fidchell recording"),
        upgrades: &[],
    };

    /// Only the computer's thinking has any.
    type Config = ();
    type Setup = Players;
    type Input = Input;
    type Refusal = IllegalMove;
    type Snapshot = Self;

    fn load_config(_: &Overrides) -> Result<(), Problems> {
        Ok(())
    }

    fn overrides(&self) -> Overrides {
        Overrides::default()
    }

    fn start((): (), players: Players) -> Result<Self, String> {
        let mut table = Self::default();
        table.begin(players);
        Ok(table)
    }

    fn setup(&self) -> Players {
        Players {
            two_players: self.two_players,
            side: self.side,
            strength: self.strength,
        }
    }

    fn play(&mut self, input: Input) -> Result<(), IllegalMove> {
        match input {
            Input::Move(step) => self.make_move(step)?,
            Input::Undo => self.undo(),
            Input::Begin(players) => self.begin(players),
        }
        Ok(())
    }

    fn part_fingerprints(&self) -> Vec<(&'static str, Fingerprint)> {
        vec![("table", Fingerprint::of(self))]
    }

    fn snapshot(&self) -> Self {
        self.clone()
    }

    fn restore((): (), table: Self) -> Result<Restored<Self>, String> {
        Ok(table.into())
    }
}
