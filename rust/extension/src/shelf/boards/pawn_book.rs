//! Where levels of Pawn Run come from: the game, a player's file, or the date.

use coven_content::shelf::pawn_run::{Book, Daily, LevelFile, Levels, Origin, PACK, PawnRunConfig};
use coven_core::Day;
use godot::prelude::*;

use super::for_a_slice;
use super::pawn_run::PawnRun;
use super::progress::BoardProgress;
use crate::shelf::boundary::{if_any, mirror, plain};

mirror! {
    /// One level of a [PawnBook].
    pub struct PawnLevel(number: u32, book: &Book, progress: &BoardProgress) {
        number: u32 = number,
        /// As it was written, and not translated.
        name: GString = book.levels[&number].name().into(),
        stars: u8 = book.stars(number, &progress.kept.pawn_run),
        is_open: bool = book.is_open(number, &progress.kept.pawn_run),
    }
}

/// Levels by number, and how far the player has got with them.
#[derive(GodotClass)]
#[class(no_init)]
pub struct PawnBook {
    book: Book,
    progress: Gd<BoardProgress>,
    /// Why the whole file was refused; empty if it was not.
    #[var(no_set)]
    refusal: GString,
    /// What was skipped, and why.
    #[var(no_set)]
    mistakes: PackedStringArray,
}

#[godot_api]
impl PawnBook {
    /// The game's own levels.
    #[func]
    fn shipped(progress: Gd<BoardProgress>) -> Gd<Self> {
        let config = progress.bind().context.config::<PawnRunConfig>(&PACK);
        Gd::from_object(Self::of(Levels(config.levels().clone()), false, progress))
    }

    /// A player's level file. If it has a level to play, a copy is kept in place of the last.
    #[func]
    fn read(bytes: PackedByteArray, mut progress: Gd<BoardProgress>) -> Gd<Self> {
        let file = LevelFile::read(bytes.as_slice());
        let refusal = if_any(file.as_ref().err());
        let LevelFile { levels, faults } = file.unwrap_or_default();
        if !levels.is_empty() {
            progress.bind_mut().own_levels.keep(Levels(levels.clone()));
        }
        let mistakes = faults.iter().map(plain).collect();
        Gd::from_object(Self {
            refusal,
            mistakes,
            ..Self::of(Levels(levels), true, progress)
        })
    }

    /// The levels of the last file that was read; null if there has been none.
    #[func]
    fn own(progress: Gd<BoardProgress>) -> Option<Gd<Self>> {
        let levels = progress.bind().own_levels.get()?.clone();
        Some(Gd::from_object(Self::of(levels, true, progress)))
    }

    /// The book of the level that the game was closed on, or else the game's own.
    #[func]
    fn left_open(progress: Gd<BoardProgress>) -> Gd<Self> {
        let is_own = matches!(progress.bind().kept.pawn_run.on_board, Some(Origin::Own(_)));
        let own = is_own.then(|| Self::own(progress.clone())).flatten();
        own.unwrap_or_else(|| Self::shipped(progress))
    }

    /// Whether it is the player's own file, in which nothing is locked.
    #[func]
    fn is_own(&self) -> bool {
        self.book.is_own
    }

    #[func]
    fn levels(&self) -> Array<Gd<PawnLevel>> {
        self.book.levels.keys().map(|&it| self.level(it)).collect()
    }

    /// How many of its levels have been won.
    #[func]
    fn cleared(&self) -> u32 {
        self.book.cleared(&self.progress.bind().kept.pawn_run) as u32
    }

    /// The first open level that has not been cleared, or else the last; null if there is none.
    #[func]
    fn newest(&self) -> Option<Gd<PawnLevel>> {
        Some(self.level(self.book.newest(&self.progress.bind().kept.pawn_run)?))
    }

    /// Null after the last.
    #[func]
    fn after(&self, number: u32) -> Option<Gd<PawnLevel>> {
        Some(self.level(self.book.after(number)?))
    }

    /// Sets a level up as it was left, or afresh if it was won. Null if it is locked or missing.
    #[func]
    fn begin(&self, number: u32) -> Option<Gd<PawnRun>> {
        let (level, origin) = self
            .book
            .open(number, &self.progress.bind().kept.pawn_run)?;
        Some(PawnRun::new(level, origin, self.progress.clone()).unless_won())
    }

    /// The level that the game was closed on, won or not; or else the newest.
    #[func]
    fn resume(&self) -> Option<Gd<PawnRun>> {
        let Some((level, origin)) = self.book.left_open(&self.progress.bind().kept.pawn_run) else {
            return self.begin(self.newest()?.bind().number);
        };
        Some(Gd::from_object(PawnRun::new(
            level,
            origin,
            self.progress.clone(),
        )))
    }

    fn of(levels: Levels, is_own: bool, progress: Gd<BoardProgress>) -> Self {
        Self {
            book: Book {
                levels: levels.0,
                is_own,
            },
            progress,
            refusal: GString::new(),
            mistakes: PackedStringArray::new(),
        }
    }

    fn level(&self, number: u32) -> Gd<PawnLevel> {
        PawnLevel::of(number, &self.book, &self.progress.bind())
    }
}

/// Today's puzzle, being composed.
#[derive(GodotClass)]
#[class(no_init)]
pub struct PawnDaily {
    day: Day,
    daily: Daily,
    progress: Gd<BoardProgress>,
}

#[godot_api]
impl PawnDaily {
    /// Starts on the puzzle of the present UTC date.
    #[func]
    fn today(progress: Gd<BoardProgress>) -> Gd<Self> {
        let context = progress.bind().context.clone();
        let day = context.today();
        let daily = Daily::new(day, &context.config::<PawnRunConfig>(&PACK));
        Gd::from_object(Self {
            day,
            daily,
            progress,
        })
    }

    /// Does a frame's share of the work, and sets the level up once it is ready.
    #[func]
    fn compose(&mut self) -> Option<Gd<PawnRun>> {
        const DRAFTS: u32 = 10;
        let level = for_a_slice(|| self.daily.advance(DRAFTS).cloned())?;
        let origin = Origin::Daily(self.day, Levels::only(level.clone()));
        Some(PawnRun::new(level, origin, self.progress.clone()).unless_won())
    }
}
