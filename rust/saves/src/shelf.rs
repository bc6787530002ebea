//! What the shelf remembers of Pawn Run and fidchell.

use std::collections::{BTreeMap, BTreeSet};

use coven_core::{Day, Fingerprint, Streak};
use coven_fidchell::{Game, IllegalMove, Move, Side, Strength};
use coven_pawn_run::{Cell, Level, LevelFile, Outcome, Refusal, Run};
use coven_storage::{Stored, Upgrade};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The most moves of one attempt that are kept.
const MOST_MOVES: usize = 10_000;

/// All progress in the shelf's two board games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shelf {
    /// Pawn Run's.
    pub pawn_run: PawnProgress,
    /// Fidchell's.
    pub fidchell: FidchellProgress,
}

impl Shelf {
    /// Its name in the user folder.
    pub const FILE: &str = "shelf.coven";
}

impl Stored for Shelf {
    const KIND: &'static str = "shelf progress";
    /// Version 2 only adds, but an older build would drop the additions as it wrote the file back.
    const UPGRADES: &'static [Upgrade] = &[|_| {}];
}

/// Levels cleared and under way, and the player's choices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PawnProgress {
    /// The highest level that may be played.
    pub unlocked: u32,
    /// The most stars won on each of the game's levels.
    pub stars: BTreeMap<u32, u8>,
    /// The days whose puzzle was solved.
    pub daily: Streak,
    /// The pawn's look; empty until one is picked.
    pub skin: String,
    /// Whether attacked cells are marked.
    pub shows_attacks: bool,
    /// The level that was being played, until it is left for the menu.
    pub on_board: Option<Origin>,
    /// By the level's fingerprint, so that no other file's or mod's level can take its place.
    own_stars: BTreeMap<Fingerprint, u8>,
    /// By the same.
    attempts: BTreeMap<Fingerprint, Attempt>,
}

/// Where a level comes from, and so what a win counts toward.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// The game's level of that number.
    Book(u32),
    /// That of the player's own file.
    Own(u32),
    /// A day's puzzle, as level 1. It is kept whole, since composing it takes many frames.
    Daily(Day, Levels),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Attempt {
    path: Vec<Cell>,
    is_hinted: bool,
}

impl Default for PawnProgress {
    fn default() -> Self {
        Self {
            unlocked: 1,
            stars: BTreeMap::new(),
            daily: Streak::default(),
            skin: String::new(),
            shows_attacks: false,
            on_board: None,
            own_stars: BTreeMap::new(),
            attempts: BTreeMap::new(),
        }
    }
}

impl PawnProgress {
    /// The most stars won on a level of the player's own.
    pub fn own_stars(&self, level: &Level) -> u8 {
        self.own_stars.get(&level.fingerprint()).map_or(0, |&it| it)
    }

    /// `level` as it was left, and whether a hint had been taken.
    pub fn attempt(&self, level: Level) -> (Run, bool) {
        let attempt = self.attempts.get(&level.fingerprint());
        let path = attempt.into_iter().flat_map(|attempt| &attempt.path);
        let mut run = Run::new(level);
        for &cell in path.take(MOST_MOVES) {
            if run.step(cell).is_none() {
                break;
            }
        }
        (run, attempt.is_some_and(|attempt| attempt.is_hinted))
    }

    /// Keeps `run` as the attempt at its level.
    pub fn keep_attempt(&mut self, run: &Run, is_hinted: bool) {
        let (level, path) = (run.level().fingerprint(), run.path().take(MOST_MOVES));
        if run.moves() > 0 || is_hinted {
            let path = path.collect();
            self.attempts.insert(level, Attempt { path, is_hinted });
        } else {
            self.attempts.remove(&level);
        }
    }

    /// Takes `run` off the board. Unless it was won, its attempt waits for the next time.
    pub fn put_away(&mut self, run: &Run) {
        self.on_board = None;
        if run.outcome() == Some(Outcome::Won) {
            self.attempts.remove(&run.level().fingerprint());
        }
    }

    /// Counts a win. A worse win than an earlier one takes nothing away.
    pub fn win(&mut self, origin: &Origin, level: &Level, stars: u8) {
        let best = match *origin {
            Origin::Book(number) => {
                self.unlocked = self.unlocked.max(number.saturating_add(1));
                self.stars.entry(number).or_default()
            }
            Origin::Own(_) => self.own_stars.entry(level.fingerprint()).or_default(),
            Origin::Daily(day, _) => return self.daily.play(day),
        };
        *best = stars.max(*best);
    }
}

/// Levels of Pawn Run by number, which are stored in the form of a level file. As a file of their
/// own, they are a copy of the last level file that the player opened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub struct Levels(pub BTreeMap<u32, Level>);

impl Levels {
    /// Its name in the user folder.
    pub const FILE: &str = "pawn-levels.coven";
}

impl Stored for Levels {
    const KIND: &'static str = "copy of Pawn Run levels";
}

impl TryFrom<Value> for Levels {
    type Error = Refusal;

    fn try_from(file: Value) -> Result<Self, Refusal> {
        LevelFile::from_json(&file).map(|file| Self(file.levels))
    }
}

impl From<Levels> for Value {
    fn from(Levels(levels): Levels) -> Self {
        let faults = Vec::new();
        LevelFile { levels, faults }.to_file()
    }
}

/// The game on the fidchell board, and the strengths beaten.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FidchellProgress {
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

impl FidchellProgress {
    /// Sets the board afresh.
    pub fn begin(&mut self, two_players: bool, side: Side, strength: Strength) {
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

    /// Makes a move, for whoever's turn it is.
    pub fn play(&mut self, step: Move) -> Result<(), IllegalMove> {
        self.game.play(step)?;
        if self.has_player_moved() {
            self.replaced = None;
        }
        if !self.two_players && self.winner() == Some(self.side) {
            self.beaten.insert(self.strength);
        }
        Ok(())
    }

    /// Takes back the player's last move and any reply to it, or else the start of this game.
    pub fn undo(&mut self) {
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

    /// Whether `undo` would change anything.
    pub fn can_undo(&self) -> bool {
        self.has_player_moved() || self.replaced.is_some()
    }

    /// The computer's opening move is not the player's to take back.
    fn has_player_moved(&self) -> bool {
        self.game.plies() > usize::from(!self.two_players && self.side == Side::King)
    }
}
