//! The `BoardProgress` class, through which the board games store each change.

use coven_content::shelf::pawn_run::{Levels, PawnProgress};
use coven_saves::shelf::Shelf;
use coven_shelf_kit::{Kept, Slot};
use godot::prelude::*;

use crate::shelf::store::{Context, Files, ShelfStore};

/// Levels cleared, choices made and the game left on the fidchell board.
#[derive(GodotClass)]
#[class(no_init)]
pub struct BoardProgress {
    pub(super) context: Context,
    pub(super) kept: Kept<Shelf, Files>,
    /// The last level file that was opened.
    pub(super) own_levels: Slot<Levels, Files>,
}

#[godot_api]
impl BoardProgress {
    /// How many levels of Pawn Run earn its prize.
    #[constant]
    const LEVELS_FOR_PRIZE: u32 = PawnProgress::LEVELS_FOR_PRIZE;

    /// Reads it, if this is the first time that it is wanted.
    #[func]
    fn of(mut store: Gd<ShelfStore>) -> Gd<Self> {
        store.bind_mut().shared(|context| Self {
            kept: Kept::open(context.disk, Shelf::FILE),
            own_levels: Slot::open(context.disk, Levels::FILE),
            context,
        })
    }

    /// Whether the game was closed on a level of Pawn Run.
    #[func]
    fn has_level_on_board(&self) -> bool {
        self.kept.pawn_run.on_board.is_some()
    }

    /// Whether a level file has been opened, and so can be played again.
    #[func]
    fn has_own_levels(&self) -> bool {
        self.own_levels.get().is_some()
    }

    /// The pawn's look; empty until one is picked.
    #[func]
    fn skin(&self) -> String {
        self.kept.pawn_run.skin.clone()
    }

    #[func]
    fn pick_skin(&mut self, skin: String) {
        self.kept.change(|kept| kept.pawn_run.skin = skin);
    }

    /// Whether attacked cells are marked.
    #[func]
    fn shows_attacks(&self) -> bool {
        self.kept.pawn_run.shows_attacks
    }

    #[func]
    fn show_attacks(&mut self, is_shown: bool) {
        self.kept
            .change(|kept| kept.pawn_run.shows_attacks = is_shown);
    }

    /// How many days in a row the daily puzzle has been solved.
    #[func]
    fn streak(&self) -> u32 {
        self.kept.pawn_run.daily.length(self.context.today())
    }

    #[func]
    fn has_solved_today(&self) -> bool {
        self.kept.pawn_run.daily.has_played(self.context.today())
    }

    /// How many of fidchell's strengths are no greater than the greatest that she has beaten.
    #[func]
    fn strengths_mastered(&self) -> u32 {
        self.kept
            .fidchell
            .beaten
            .last()
            .map_or(0, |&it| it as u32 + 1)
    }

    #[func]
    fn has_pawn_prize(&self) -> bool {
        self.kept.pawn_run.has_prize()
    }

    #[func]
    fn has_fidchell_prize(&self) -> bool {
        self.kept.fidchell.has_prize()
    }
}
