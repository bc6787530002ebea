//! The events of the last few seconds, which the rules do not keep.

use std::collections::VecDeque;

use coven_core::Seed;
use coven_rules::{Event, Happening};

pub struct Noted {
    /// The second of the frame that first showed it.
    pub time: f32,
    /// For scattering its sparks.
    pub seed: Seed,
    pub event: Event,
}

/// Oldest first.
#[derive(Default)]
pub struct RecentEvents(VecDeque<Noted>);

impl RecentEvents {
    pub fn note(&mut self, event: Event, time: f32) {
        let seed = Seed(time.to_bits().into()).numbered(event.place.x.to_bits().into());
        self.0.push_back(Noted { time, seed, event });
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
