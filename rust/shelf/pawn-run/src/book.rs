//! A set of levels, and how far the player has got with them.

use std::collections::BTreeMap;

use crate::{Level, Origin, PawnProgress};

/// The game's own levels, or those of a player's file.
pub struct Book {
    /// By number.
    pub levels: BTreeMap<u32, Level>,
    /// Whether it is the player's own file, in which nothing is locked.
    pub is_own: bool,
}

impl Book {
    /// The most that have been won on a level; 0 if it has not been cleared.
    pub fn stars(&self, number: u32, progress: &PawnProgress) -> u8 {
        match self.is_own {
            true => self
                .levels
                .get(&number)
                .map_or(0, |level| progress.own_stars(level)),
            false => progress.stars.get(&number).copied().unwrap_or(0),
        }
    }

    /// A mod may leave gaps in the numbers, so it is the level before that must be cleared.
    pub fn is_open(&self, number: u32, progress: &PawnProgress) -> bool {
        let before = self.levels.range(..number).next_back();
        self.is_own || before.is_none_or(|(&before, _)| before < progress.unlocked)
    }

    /// How many of its levels have been won.
    pub fn cleared(&self, progress: &PawnProgress) -> usize {
        self.levels
            .keys()
            .filter(|&&number| self.stars(number, progress) > 0)
            .count()
    }

    /// The first open level that has not been cleared, or else the last that is open.
    pub fn newest(&self, progress: &PawnProgress) -> Option<u32> {
        let mut open = self
            .levels
            .keys()
            .copied()
            .filter(|&it| self.is_open(it, progress));
        let uncleared = open.clone().find(|&it| self.stars(it, progress) == 0);
        uncleared.or(open.next_back())
    }

    /// The number of the level that follows.
    pub fn after(&self, number: u32) -> Option<u32> {
        self.levels.keys().copied().find(|&next| next > number)
    }

    /// A level, unless it is locked or missing, and what a win on it counts toward.
    pub fn open(&self, number: u32, progress: &PawnProgress) -> Option<(Level, Origin)> {
        let level = self
            .levels
            .get(&number)
            .filter(|_| self.is_open(number, progress))?;
        let origin = if self.is_own {
            Origin::Own
        } else {
            Origin::Book
        };
        Some((level.clone(), origin(number)))
    }

    /// The level that the game was closed on, if it is a daily puzzle or one of this book's.
    pub fn left_open(&self, progress: &PawnProgress) -> Option<(Level, Origin)> {
        let on_board = progress.on_board.as_ref()?;
        match on_board {
            Origin::Book(number) | Origin::Own(number) => self
                .open(*number, progress)
                .filter(|(_, origin)| origin == on_board),
            Origin::Daily(_, level) => Some((level.first()?, on_board.clone())),
        }
    }
}
