//! The `ShelfProgress` class, through which the shelf's games store each change.

use coven_fidchell::Strength;
use coven_saves::shelf::{Levels, Shelf};
use godot::prelude::*;

use crate::profile::today;
use crate::storage;

/// Levels cleared, choices made and the game left on the fidchell board. Each change is stored.
#[derive(GodotClass)]
#[class(no_init)]
pub struct ShelfProgress {
    pub(super) kept: Shelf,
    /// The last level file that was opened.
    pub(super) own_levels: Option<Levels>,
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
            kept: storage::load(Shelf::FILE).unwrap_or_default(),
            own_levels: storage::load(Levels::FILE),
            is_stored: true,
        })
    }

    /// A new player's, which is never stored, for shots.
    #[func]
    fn scratch() -> Gd<Self> {
        Gd::from_object(Self {
            kept: Shelf::default(),
            own_levels: None,
            is_stored: false,
        })
    }

    /// How many of the game's own levels have been cleared.
    #[func]
    fn levels_cleared(&self) -> u32 {
        self.kept.pawn_run.stars.len() as u32
    }

    /// Whether the game was closed on a level of Pawn Run.
    #[func]
    fn has_level_on_board(&self) -> bool {
        self.kept.pawn_run.on_board.is_some()
    }

    /// Whether a level file has been opened, and so can be played again.
    #[func]
    fn has_own_levels(&self) -> bool {
        self.own_levels.is_some()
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

    pub(super) fn keep_own_levels(&mut self, levels: Levels) {
        if self.is_stored {
            let levels = levels.clone();
            storage::save_later(Levels::FILE, move || levels);
        }
        self.own_levels = Some(levels);
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut Shelf)) {
        let before = self.kept.clone();
        change(&mut self.kept);
        if self.is_stored && self.kept != before {
            let kept = self.kept.clone();
            storage::save_later(Shelf::FILE, move || kept);
        }
    }
}
