//! The events of the last few seconds, which the rules do not keep.

use std::collections::VecDeque;
use std::mem::discriminant;

use coven_core::Seed;
use coven_rules::{Event, Happening};

pub struct Noted {
    /// The second of the frame that first showed it.
    pub time: f32,
    /// For scattering its sparks.
    pub seed: Seed,
    pub event: Event,
    /// Whether so many like it had just come that it has no effect.
    pub is_one_too_many: bool,
    /// Whether it counts toward that.
    is_counted: bool,
}

/// Oldest first.
#[derive(Default)]
pub struct RecentEvents(VecDeque<Noted>);

impl RecentEvents {
    /// With a `ration`, it is one too many if that many of its kind have been shown in the last second.
    pub fn note(&mut self, event: Event, time: f32, ration: Option<usize>) {
        let last_second = self.0.iter().rev().take_while(|it| time - it.time < 1.0);
        let is_alike = |it: &&Noted| {
            it.is_counted && discriminant(&it.event.what) == discriminant(&event.what)
        };
        let is_one_too_many =
            ration.is_some_and(|most| last_second.filter(is_alike).count() >= most);
        let seed = Seed(time.to_bits().into()).numbered(event.place.x.to_bits().into());
        self.0.push_back(Noted {
            time,
            seed,
            event,
            is_one_too_many,
            is_counted: ration.is_some() && !is_one_too_many,
        });
    }

    pub fn forget_older_than(&mut self, seconds: f32, now: f32) {
        while self.0.pop_front_if(|it| now - it.time > seconds).is_some() {}
    }

    /// After a rollback, whatever has been shown plays on from `now`, and is not left in the future.
    pub fn wind_back_to(&mut self, now: f32) {
        for noted in self.0.iter_mut().rev().take_while(|it| it.time > now) {
            noted.time = now;
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Noted> {
        self.0.iter()
    }

    /// Those of the last `seconds` with their ages, newest first.
    pub fn within(&self, seconds: f32, now: f32) -> impl Iterator<Item = (f32, &Event)> {
        let aged = self
            .0
            .iter()
            .rev()
            .map(move |it| (now - it.time, &it.event));
        aged.take_while(move |&(age, _)| age < seconds)
    }

    /// The age of the latest that `is_it`, if that is under `seconds`.
    pub fn age(&self, seconds: f32, now: f32, is_it: impl Fn(Happening) -> bool) -> Option<f32> {
        let latest = self
            .within(seconds, now)
            .find(|(_, event)| is_it(event.what));
        latest.map(|(age, _)| age)
    }

    /// The same, as a share of `seconds`.
    pub fn through(
        &self,
        seconds: f32,
        now: f32,
        is_it: impl Fn(Happening) -> bool,
    ) -> Option<f32> {
        self.age(seconds, now, is_it).map(|age| age / seconds)
    }
}
