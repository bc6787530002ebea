//! What the shelf remembers of Pawn Run.

use std::collections::BTreeMap;

use coven_core::{Day, Fingerprint, Streak, prose};
use coven_shelf_kit::Opened;
use coven_storage::Stored;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::attempt::Moves;
use crate::{Attempt, Level, LevelFile, Outcome, Refusal};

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
    attempts: BTreeMap<Fingerprint, Moves>,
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

    /// How many of the game's own levels earn the prize.
    pub const LEVELS_FOR_PRIZE: u32 = 12;

    /// Whether the witch has earned it.
    pub fn has_prize(&self) -> bool {
        self.stars.len() >= Self::LEVELS_FOR_PRIZE as usize
    }

    /// `level` as it was left.
    pub fn attempt(&self, level: Level) -> Attempt {
        let moves = self.attempts.get(&level.fingerprint());
        Attempt::after(level, moves.unwrap_or(&Moves::default()))
    }

    /// Keeps it as the attempt at its level.
    pub fn keep_attempt(&mut self, attempt: &Attempt) {
        let (level, moves) = (attempt.run().level().fingerprint(), attempt.moves());
        if moves == Moves::default() {
            self.attempts.remove(&level);
        } else {
            self.attempts.insert(level, moves);
        }
    }

    /// The same, and if it has earned any `stars`, counts the win.
    pub fn keep(&mut self, attempt: &Attempt, origin: &Origin, stars: u8) {
        self.keep_attempt(attempt);
        if stars > 0 {
            self.win(origin, attempt.run().level(), stars);
        }
    }

    /// Takes it off the board. Unless it was won, it waits for the next time.
    pub fn put_away(&mut self, attempt: &Attempt) {
        self.on_board = None;
        if attempt.run().outcome() == Some(Outcome::Won) {
            self.attempts.remove(&attempt.run().level().fingerprint());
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

    /// `level` as level 1.
    pub fn only(level: Level) -> Self {
        Self([(1, level)].into())
    }

    pub(crate) fn first(&self) -> Option<Level> {
        self.0.values().next().cloned()
    }
}

impl Stored for Levels {
    const KIND: &'static str = prose!("copy of Pawn Run levels");
}

impl Opened for Levels {}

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
