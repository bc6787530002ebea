//! What the shelf remembers.

use std::collections::{BTreeMap, BTreeSet};

use coven_core::Streak;
use coven_fidchell::{Game, Side, Strength};
use coven_storage::Stored;
use godot::prelude::*;
use serde::{Deserialize, Serialize};

use crate::profile::today;
use crate::storage;

const FILE: &str = "shelf.coven";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Kept {
    pub(super) pawn_run: PawnKept,
    pub(super) fidchell: FidchellKept,
}

impl Stored for Kept {
    const KIND: &'static str = "shelf progress";
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct PawnKept {
    /// The highest level that may be played.
    pub unlocked: u32,
    /// The most stars won on each level.
    pub stars: BTreeMap<u32, u8>,
    pub daily: Streak,
    skin: String,
    shows_attacks: bool,
}

impl Default for PawnKept {
    fn default() -> Self {
        Self {
            unlocked: 1,
            stars: BTreeMap::new(),
            daily: Streak::default(),
            skin: String::new(),
            shows_attacks: false,
        }
    }
}

impl PawnKept {
    /// A worse win of an earlier level takes nothing away.
    pub fn clear(&mut self, level: u32, stars: u8) {
        self.unlocked = self.unlocked.max(level.saturating_add(1));
        let best = self.stars.entry(level).or_default();
        *best = stars.max(*best);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct FidchellKept {
    /// The game on the board.
    pub game: Game,
    pub two_players: bool,
    /// The player's side and the computer's strength, unless there are two players.
    pub side: Side,
    pub strength: Strength,
    pub beaten: BTreeSet<Strength>,
}

/// Levels cleared, choices made and the game left on the fidchell board. Each change is stored.
#[derive(GodotClass)]
#[class(no_init)]
pub struct ShelfProgress {
    pub(super) kept: Kept,
    is_stored: bool,
}

#[godot_api]
impl ShelfProgress {
    /// How many levels of Pawn Run earn its prize.
    #[constant]
    const LEVELS_FOR_PRIZE: u32 = 12;

    /// Reads it from the user folder.
    #[func]
    fn open() -> Gd<Self> {
        Gd::from_object(Self {
            kept: storage::load(FILE).unwrap_or_default(),
            is_stored: true,
        })
    }

    /// A new player's, which is never stored, for shots.
    #[func]
    pub(super) fn scratch() -> Gd<Self> {
        Gd::from_object(Self {
            kept: Kept::default(),
            is_stored: false,
        })
    }

    /// How many of the game's own levels have been cleared.
    #[func]
    fn levels_cleared(&self) -> u32 {
        self.kept.pawn_run.stars.len() as u32
    }

    /// The pawn's look; empty until one is picked.
    #[func]
    fn skin(&self) -> String {
        self.kept.pawn_run.skin.clone()
    }

    #[func]
    fn pick_skin(&mut self, skin: String) {
        self.change(|kept| kept.pawn_run.skin = skin);
    }

    /// Whether attacked cells are marked.
    #[func]
    fn shows_attacks(&self) -> bool {
        self.kept.pawn_run.shows_attacks
    }

    #[func]
    fn show_attacks(&mut self, is_shown: bool) {
        self.change(|kept| kept.pawn_run.shows_attacks = is_shown);
    }

    /// How many days in a row the daily puzzle has been solved.
    #[func]
    fn streak(&self) -> u32 {
        self.kept.pawn_run.daily.length(today())
    }

    #[func]
    fn has_solved_today(&self) -> bool {
        self.kept.pawn_run.daily.has_played(today())
    }

    /// The greatest strength beaten at fidchell, from 0; or -1.
    #[func]
    fn strongest_beaten(&self) -> i32 {
        self.kept
            .fidchell
            .beaten
            .last()
            .map_or(-1, |&strength| strength as i32)
    }

    #[func]
    fn has_pawn_prize(&self) -> bool {
        self.levels_cleared() >= Self::LEVELS_FOR_PRIZE
    }

    #[func]
    fn has_fidchell_prize(&self) -> bool {
        self.kept.fidchell.beaten.last() >= Some(&Strength::Fair)
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut Kept)) {
        let before = self.kept.clone();
        change(&mut self.kept);
        if self.is_stored && self.kept != before {
            let kept = self.kept.clone();
            storage::save_later(FILE, move || kept);
        }
    }
}

#[cfg(test)]
mod tests {
    use coven_core::Day;
    use coven_storage::envelope;

    use super::*;

    #[test]
    fn the_first_version_of_the_shelf_still_opens() {
        let file = include_bytes!("../../../../tests/fixtures/stored/shelf-1.coven");
        let Kept { pawn_run, fidchell } = envelope::open(&file[..]).unwrap();
        assert_eq!(
            (pawn_run.unlocked, pawn_run.stars),
            (3, [(1, 3), (2, 1)].into())
        );
        assert_eq!(
            (pawn_run.skin.as_str(), pawn_run.shows_attacks),
            ("frog", true)
        );
        assert_eq!(pawn_run.daily.length(Day(20_800)), 2);
        assert_eq!((fidchell.game.plies(), fidchell.side), (2, Side::Raider));
        assert_eq!(
            (fidchell.strength, fidchell.beaten),
            (Strength::Hard, [Strength::Easy].into())
        );
    }

    #[test]
    fn replaying_a_level_of_the_shelf_lowers_nothing() {
        let mut kept = PawnKept::default();
        for (level, stars) in [(1, 3), (2, 1), (1, 1)] {
            kept.clear(level, stars);
        }
        assert_eq!((kept.unlocked, kept.stars), (3, [(1, 3), (2, 1)].into()));
    }
}
