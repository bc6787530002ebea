//! Where levels of Pawn Run come from: the game, a player's file, or the date.

use std::collections::BTreeMap;

use coven_core::Day;
use coven_pawn_run::{Daily, Level, LevelFile};
use coven_saves::shelf::{Levels, Origin};
use godot::prelude::*;

use super::for_a_slice;
use super::pawn_run::PawnRun;
use super::progress::ShelfProgress;
use crate::content::Content;
use crate::profile::today;

/// Levels by number, and how far the player has got with them.
#[derive(GodotClass)]
#[class(no_init)]
pub struct PawnBook {
    levels: BTreeMap<u32, Level>,
    progress: Gd<ShelfProgress>,
    /// Whether it is the player's own file, in which nothing is locked.
    #[var(no_set)]
    is_own: bool,
    /// Why the whole file was refused; empty if it was not.
    #[var(no_set)]
    refusal: GString,
    /// What was skipped, and why.
    #[var(no_set)]
    faults: PackedStringArray,
}

#[godot_api]
impl PawnBook {
    /// The game's own levels.
    #[func]
    fn shipped(content: Gd<Content>, progress: Gd<ShelfProgress>) -> Option<Gd<Self>> {
        Some(Gd::from_object(Self {
            levels: content.bind().loaded()?.pawn_run.levels().clone(),
            progress,
            is_own: false,
            refusal: GString::new(),
            faults: PackedStringArray::new(),
        }))
    }

    /// A player's level file. If it has a level to play, a copy is kept in place of the last.
    #[func]
    fn read(bytes: PackedByteArray, mut progress: Gd<ShelfProgress>) -> Gd<Self> {
        let (file, refusal) = match LevelFile::read(bytes.as_slice()) {
            Ok(file) => (file, String::new()),
            Err(refusal) => (LevelFile::default(), refusal.to_string()),
        };
        if !file.levels.is_empty() {
            progress
                .bind_mut()
                .keep_own_levels(Levels(file.levels.clone()));
        }
        let faults = file.faults.iter().map(ToString::to_string);
        Gd::from_object(Self {
            levels: file.levels,
            progress,
            is_own: true,
            refusal: refusal.as_str().into(),
            faults: faults.map(|fault| GString::from(&fault)).collect(),
        })
    }

    /// The levels of the last file that was read; null if there has been none.
    #[func]
    fn own(progress: Gd<ShelfProgress>) -> Option<Gd<Self>> {
        let Levels(levels) = progress.bind().own_levels.clone()?;
        Some(Gd::from_object(Self {
            levels,
            progress,
            is_own: true,
            refusal: GString::new(),
            faults: PackedStringArray::new(),
        }))
    }

    /// The book of the level that the game was closed on, or else the game's own.
    #[func]
    fn left_open(content: Gd<Content>, progress: Gd<ShelfProgress>) -> Option<Gd<Self>> {
        let is_own = matches!(progress.bind().kept.pawn_run.on_board, Some(Origin::Own(_)));
        let own = is_own.then(|| Self::own(progress.clone())).flatten();
        own.or_else(|| Self::shipped(content, progress))
    }

    /// Each level in order: its `number`, `name` and `stars`, and whether it `is_open`.
    #[func]
    fn levels(&self) -> Array<VarDictionary> {
        let describe = |(&number, level): (&u32, &Level)| {
            vdict! {
                "number" => number,
                "name" => level.name(),
                "stars" => self.stars(number),
                "is_open" => self.is_open(number),
            }
        };
        self.levels.iter().map(describe).collect()
    }

    /// How many of its levels have been cleared.
    #[func]
    fn cleared(&self) -> u32 {
        let cleared = self.levels.keys().filter(|&&number| self.stars(number) > 0);
        cleared.count() as u32
    }

    /// The first open level that has not been cleared, or else the last; 0 if there is none.
    #[func]
    fn newest(&self) -> u32 {
        let open = || {
            self.levels
                .keys()
                .copied()
                .filter(|&number| self.is_open(number))
        };
        open()
            .find(|&number| self.stars(number) == 0)
            .or(open().next_back())
            .unwrap_or(0)
    }

    /// The level that follows; 0 after the last.
    #[func]
    fn after(&self, number: u32) -> u32 {
        self.levels
            .keys()
            .copied()
            .find(|&next| next > number)
            .unwrap_or(0)
    }

    /// Sets a level up as it was left, or afresh if it was won. Null if it is locked or missing.
    #[func]
    fn begin(&self, number: u32) -> Option<Gd<PawnRun>> {
        self.set_up(number).map(PawnRun::unless_won)
    }

    /// The level that the game was closed on, won or not; or else the newest.
    #[func]
    fn resume(&self) -> Option<Gd<PawnRun>> {
        let on_board = self.progress.bind().kept.pawn_run.on_board.clone();
        let resumed = on_board.and_then(|origin| match &origin {
            Origin::Book(number) | Origin::Own(number) => {
                (origin == self.origin(*number)).then(|| self.set_up(*number))?
            }
            Origin::Daily(_, Levels(levels)) => {
                let level = levels.values().next()?.clone();
                Some(PawnRun::new(level, origin, self.progress.clone()))
            }
        });
        resumed.or_else(|| self.begin(self.newest()))
    }

    fn set_up(&self, number: u32) -> Option<Gd<PawnRun>> {
        let level = self.levels.get(&number).filter(|_| self.is_open(number))?;
        Some(PawnRun::new(
            level.clone(),
            self.origin(number),
            self.progress.clone(),
        ))
    }

    fn origin(&self, number: u32) -> Origin {
        match self.is_own {
            true => Origin::Own(number),
            false => Origin::Book(number),
        }
    }

    fn stars(&self, number: u32) -> u8 {
        let kept = &self.progress.bind().kept.pawn_run;
        match self.is_own {
            true => kept.own_stars(&self.levels[&number]),
            false => kept.stars.get(&number).copied().unwrap_or(0),
        }
    }

    /// A mod may leave gaps in the numbers, so it is the level before that must be cleared.
    fn is_open(&self, number: u32) -> bool {
        let before = self.levels.range(..number).next_back();
        self.is_own
            || before
                .is_none_or(|(&before, _)| before < self.progress.bind().kept.pawn_run.unlocked)
    }
}

/// Today's puzzle, being composed.
#[derive(GodotClass)]
#[class(no_init)]
pub struct PawnDaily {
    day: Day,
    daily: Daily,
}

#[godot_api]
impl PawnDaily {
    /// Starts on the puzzle of the present UTC date.
    #[func]
    fn today(content: Gd<Content>) -> Option<Gd<Self>> {
        let day = today();
        let daily = Daily::new(day, &content.bind().loaded()?.pawn_run);
        Some(Gd::from_object(Self { day, daily }))
    }

    /// Does a frame's share of the work, and sets the level up once it is ready.
    #[func]
    fn compose(&mut self, progress: Gd<ShelfProgress>) -> Option<Gd<PawnRun>> {
        const DRAFTS: u32 = 10;
        let level = for_a_slice(|| self.daily.advance(DRAFTS).cloned())?;
        let origin = Origin::Daily(self.day, Levels([(1, level.clone())].into()));
        Some(PawnRun::unless_won(PawnRun::new(level, origin, progress)))
    }
}
