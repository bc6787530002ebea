//! Where levels of Pawn Run come from: the game, a player's file, or the date.

use std::collections::BTreeMap;

use coven_core::Day;
use coven_pawn_run::{Daily, Level, LevelFile};
use godot::prelude::*;

use super::for_a_slice;
use super::pawn_run::{Origin, PawnRun};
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

    /// A player's level file. Its stars last only while it is open.
    #[func]
    fn read(bytes: PackedByteArray) -> Gd<Self> {
        let (file, refusal) = match LevelFile::read(bytes.as_slice()) {
            Ok(file) => (file, String::new()),
            Err(refusal) => (LevelFile::default(), refusal.to_string()),
        };
        Gd::from_object(Self {
            levels: file.levels,
            progress: ShelfProgress::scratch(),
            is_own: true,
            refusal: refusal.as_str().into(),
            faults: file
                .faults
                .iter()
                .map(|fault| GString::from(&fault.to_string()))
                .collect(),
        })
    }

    /// Each level in order: its `number`, `name` and `stars`, and whether it `is_open`.
    #[func]
    fn levels(&self) -> Array<VarDictionary> {
        let kept = &self.progress.bind().kept.pawn_run;
        let describe = |(number, level): (&u32, &Level)| {
            vdict! {
                "number" => *number,
                "name" => level.name(),
                "stars" => kept.stars.get(number).copied().unwrap_or(0),
                "is_open" => self.is_open(*number),
            }
        };
        self.levels.iter().map(describe).collect()
    }

    /// The first open level that has not been cleared, or else the last; 0 if there is none.
    #[func]
    fn newest(&self) -> u32 {
        let stars = &self.progress.bind().kept.pawn_run.stars;
        let open = || {
            self.levels
                .keys()
                .copied()
                .filter(|&number| self.is_open(number))
        };
        open()
            .find(|number| !stars.contains_key(number))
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

    /// Sets a level up, unless it is locked or missing.
    #[func]
    fn begin(&self, number: u32) -> Option<Gd<PawnRun>> {
        let level = self.levels.get(&number).filter(|_| self.is_open(number))?;
        Some(PawnRun::new(
            level.clone(),
            Origin::Book(number),
            self.progress.clone(),
        ))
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
        Some(PawnRun::new(level, Origin::Daily(self.day), progress))
    }
}
