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

/// The dates on which a daily game has been played, and so how many are in a row.
///
/// It keeps every date, since a clock may have been wrong in either direction.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    /// With `length`, the span that was last added to.
    last: Option<Day>,
    length: u32,
    best: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<Span>,
}

/// Days in a row that were all played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Span {
    last: Day,
    length: u32,
}

impl Span {
    /// How many of its days have come by `day`, if that is one of them.
    fn length_on(self, day: Day) -> Option<u32> {
        let to_come = self.last.0.checked_sub(day.0)?;
        self.length.checked_sub(to_come).filter(|&days| days > 0)
    }
}

impl Streak {
    /// Counts `day` as played. A day counts once.
    pub fn play(&mut self, day: Day) {
        if self.has_played(day) {
            return;
        }
        let (before, after) = (day.0.checked_sub(1), day.0.checked_add(1));
        let touches = |span: &Span| {
            let mut neighbours = [before, after].into_iter().flatten();
            neighbours.any(|day| span.length_on(Day(day)).is_some())
        };
        let (joined, others): (Vec<_>, _) = self.spans().partition(touches);
        self.last = joined.iter().map(|span| span.last).chain([day]).max();
        let lengths = joined.iter().map(|span| span.length);
        self.length = lengths.fold(1, u32::saturating_add);
        self.best = self.best.max(self.length);
        self.others = others;
    }

    /// Its length as seen `today`. It lasts until a whole day has been missed.
    pub fn length(&self, today: Day) -> u32 {
        let yesterday = || self.length_on(Day(today.0.checked_sub(1)?));
        self.length_on(today).or_else(yesterday).unwrap_or(0)
    }

    /// The longest that it has ever been.
    pub fn best(&self) -> u32 {
        self.best
    }

    /// Whether `day` has yet to be played.
    pub fn is_open(&self, day: Day) -> bool {
        !self.has_played(day)
    }

    /// Whether `day` has been played.
    pub fn has_played(&self, day: Day) -> bool {
        self.length_on(day).is_some()
    }

    fn length_on(&self, day: Day) -> Option<u32> {
        self.spans().find_map(|span| span.length_on(day))
    }

    fn spans(&self) -> impl Iterator<Item = Span> {
        let length = self.length;
        let latest = self.last.map(|last| Span { last, length });
        self.others.iter().copied().chain(latest)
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
        assert_ne!(Day(5).seed("night"), Day(5).seed("puzzle"));
    }

    #[test]
    fn a_streak_grows_once_a_day_and_ends_with_a_missed_one() {
        let mut streak = Streak::default();
        for day in [10, 11, 11, 12, 8] {
            streak.play(Day(day));
        }
        assert_eq!([12, 13, 14].map(|day| streak.length(Day(day))), [3, 3, 0]);
        assert!(streak.has_played(Day(12)) && !streak.has_played(Day(13)));
        assert!(streak.is_open(Day(13)) && !streak.is_open(Day(11)));
        streak.play(Day(14));
        assert_eq!((streak.length(Day(14)), streak.best()), (1, 3));
    }

    #[test]
    fn a_day_played_with_the_clock_ahead_closes_only_that_date() {
        let mut streak = Streak::default();
        for day in [10, 11, 14] {
            streak.play(Day(day));
        }
        assert!(streak.is_open(Day(12)));
        assert_eq!(streak.length(Day(12)), 2);
        streak.play(Day(12));
        streak.play(Day(13));
        assert!(!streak.is_open(Day(14)));
        let lengths = [13, 14, 15, 16].map(|day| streak.length(Day(day)));
        assert_eq!(lengths, [4, 5, 5, 0]);
    }

    #[test]
    fn however_the_clock_jumps_a_streak_knows_just_the_dates_played() {
        let mut luck = crate::Stream::new(Seed(1), "clock");
        let (mut streak, mut played) = (Streak::default(), [false; 60]);
        for _ in 0..100 {
            let day = luck.below(played.len());
            streak.play(Day(day as u32));
            played[day] = true;
            for (day, &is_played) in played.iter().enumerate() {
                let so_far = played[..day + usize::from(is_played)].iter().rev();
                let length = so_far.take_while(|&&is_played| is_played).count() as u32;
                assert_eq!(streak.has_played(Day(day as u32)), is_played);
                assert_eq!(streak.length(Day(day as u32)), length);
            }
        }
    }

    #[test]
    fn a_streak_that_was_stored_without_its_other_dates_goes_on() {
        let stored = r#"{"last": 400, "length": 2, "best": 7}"#;
        let mut streak: Streak = serde_json::from_str(stored).unwrap();
        assert_eq!(streak.length(Day(35)), 0);
        streak.play(Day(35));
        let open = [35, 398, 399, 400].map(|day| streak.is_open(Day(day)));
        assert_eq!(open, [false, true, false, false]);
        assert_eq!((streak.length(Day(35)), streak.best()), (1, 7));
    }
}
