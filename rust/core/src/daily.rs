//! The daily games: one seed for everyone on each UTC date, and streaks of days played.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Seed;

const SECONDS_A_DAY: u64 = 24 * 60 * 60;
/// The calendar repeats after this many years, which have this many days.
const CYCLE: (u32, u32) = (400, 146_097);

/// A UTC date, as the number of days since 1 January 1970. It is shown as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    /// The date at that many seconds after 1970 began. The caller reads the clock.
    pub fn at(unix_seconds: u64) -> Self {
        Self(u32::try_from(unix_seconds / SECONDS_A_DAY).unwrap_or(u32::MAX))
    }

    /// The day's seed for one game.
    pub fn seed(self, game: &str) -> Seed {
        Seed(self.0.into()).named(game)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut year, mut month) = (1970 + self.0 / CYCLE.1 * CYCLE.0, 1);
        let mut days = self.0 % CYCLE.1;
        while let Some(left) = days.checked_sub(days_in(year, month)) {
            (year, month, days) = (year + month / 12, month % 12 + 1, left);
        }
        write!(formatter, "{year}-{month:02}-{:02}", days + 1)
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    match (month, year % 4, year % 100, year % 400) {
        (2, _, _, 0) | (2, 0, 1.., _) => 29,
        (2, ..) => 28,
        (4 | 6 | 9 | 11, ..) => 30,
        _ => 31,
    }
}

/// How many days in a row a daily game has been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    last: Option<Day>,
    length: u32,
    best: u32,
}

impl Streak {
    /// Counts `day` as played. A day counts once, and a clock that is set back changes nothing.
    pub fn play(&mut self, day: Day) {
        if self.is_open(day) {
            self.length = self.length(day).saturating_add(1);
            self.best = self.best.max(self.length);
            self.last = Some(day);
        }
    }

    /// Its length as seen `today`. It lasts until a whole day has been missed.
    pub fn length(&self, today: Day) -> u32 {
        match self.last {
            Some(last) if today.0.saturating_sub(last.0) <= 1 => self.length,
            _ => 0,
        }
    }

    /// The longest that it has ever been.
    pub fn best(&self) -> u32 {
        self.best
    }

    /// Whether `day` comes after every day that has been played.
    pub fn is_open(&self, day: Day) -> bool {
        self.last < Some(day)
    }

    /// Whether `day` is the last that was played.
    pub fn has_played(&self, day: Day) -> bool {
        self.last == Some(day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_turn_at_midnight_and_know_leap_years() {
        for (seconds, date) in [
            (0, "1970-01-01"),
            (86_399, "1970-01-01"),
            (86_400, "1970-01-02"),
            (951_782_400, "2000-02-29"),
            (1_735_689_599, "2024-12-31"),
            (4_107_542_400, "2100-03-01"),
            (253_402_300_799, "9999-12-31"),
        ] {
            assert_eq!(Day::at(seconds).to_string(), date);
        }
    }

    #[test]
    fn each_day_and_game_has_its_own_seed() {
        assert_ne!(Day(5).seed("night"), Day(6).seed("night"));
        assert_ne!(Day(5).seed("night"), Day(5).seed("fidchell"));
    }

    #[test]
    fn a_streak_grows_once_a_day_and_ends_with_a_missed_one() {
        let mut streak = Streak::default();
        for day in [10, 11, 11, 12, 9] {
            streak.play(Day(day));
        }
        assert_eq!([12, 13, 14].map(|day| streak.length(Day(day))), [3, 3, 0]);
        assert!(streak.has_played(Day(12)) && !streak.has_played(Day(13)));
        assert!(streak.is_open(Day(13)) && !streak.is_open(Day(11)));
        streak.play(Day(14));
        assert_eq!((streak.length(Day(14)), streak.best()), (1, 3));
    }
}
