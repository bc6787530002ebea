//! Telling the time by the relay's clock, and keeping the shown night to it.

use std::collections::VecDeque;
use std::time::Duration;

use crate::online::timetable::Timetable;

const ASKING_GAP: Duration = Duration::from_millis(250);
/// Four seconds' worth.
const SAMPLES: usize = 16;
/// The share by which the shown night may run fast or slow, to meet the relay's.
const MOST_DRIFT: f64 = 0.02;
/// In steps. A night that is further out than this leaps on, or waits.
const TOLERANCE: f64 = 6.0;

#[derive(Debug, Default)]
pub(in crate::online) struct Watch {
    samples: VecDeque<Sample>,
    next_asking: Duration,
}

/// In seconds.
#[derive(Clone, Copy, Debug)]
struct Sample {
    round_trip: f64,
    /// How far the relay's clock is ahead of the game's.
    offset: f64,
}

impl Watch {
    /// Whether to ask the time now. True once in each gap.
    pub fn asks(&mut self, now: Duration) -> bool {
        let is_due = now >= self.next_asking;
        if is_due {
            self.next_asking = now + ASKING_GAP;
        }
        is_due
    }

    pub fn take_answer(&mut self, asked: Duration, answer: Duration, now: Duration) {
        let round_trip = now.saturating_sub(asked).as_secs_f64();
        let offset = answer.as_secs_f64() + round_trip / 2.0 - now.as_secs_f64();
        // Samples that cannot both be true mean that a clock has slept.
        let agrees =
            |old: &Sample| (old.offset - offset).abs() <= old.round_trip + round_trip + 0.01;
        self.samples.retain(agrees);
        self.samples.truncate(SAMPLES - 1);
        self.samples.push_front(Sample { round_trip, offset });
    }

    /// By the quickest answer of late, which has the least room for error.
    pub fn relay_time(&self, now: Duration) -> Option<Duration> {
        let seconds = now.as_secs_f64() + self.quickest()?.offset;
        Some(Duration::try_from_secs_f64(seconds).unwrap_or_default())
    }

    pub fn round_trip(&self) -> Option<Duration> {
        self.quickest()
            .map(|it| Duration::from_secs_f64(it.round_trip))
    }

    fn quickest(&self) -> Option<&Sample> {
        let samples = self.samples.iter();
        samples.min_by(|one, other| one.round_trip.total_cmp(&other.round_trip))
    }
}

/// Where a night that was at `position` is to be `passed` later, at the relay's `time`. It never
/// goes back.
pub(super) fn keep_pace(
    position: f64,
    passed: Duration,
    timetable: Timetable,
    time: Duration,
) -> f64 {
    let stride = timetable.rate_at(time) * passed.as_secs_f64();
    let target = timetable.position_at(time);
    let behind = target - (position + stride);
    if stride == 0.0 || behind.abs() > TOLERANCE {
        return position.max(target);
    }
    position + stride + behind.clamp(-stride * MOST_DRIFT, stride * MOST_DRIFT)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_small_error_is_made_up_by_2_percent_and_a_large_one_at_once() {
        let running = Timetable {
            step: 0,
            from: Duration::ZERO,
            speed: 100,
        };
        let after_a_second = |position| keep_pace(position, SECOND, running, 10 * SECOND);
        assert_eq!(after_a_second(540.5), 600.0);
        assert_eq!(after_a_second(535.0), 535.0 + 61.2);
        assert_eq!(after_a_second(545.0), 545.0 + 58.8);
        assert_eq!(after_a_second(100.0), 600.0);
        assert_eq!(after_a_second(700.0), 700.0);
    }

    #[test]
    fn the_quickest_answer_tells_the_time_until_a_clock_has_slept() {
        let (mut watch, ms) = (Watch::default(), Duration::from_millis);
        watch.take_answer(ms(0), ms(5050), ms(100));
        watch.take_answer(ms(250), ms(5700), ms(750));
        assert_eq!(watch.relay_time(SECOND), Some(ms(6000)));
        watch.take_answer(ms(1000), ms(66_125), ms(1250));
        assert_eq!(watch.relay_time(2 * SECOND), Some(ms(67_000)));
    }
}
