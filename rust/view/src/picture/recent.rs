//! The events of the last few seconds, which the rules do not keep.

use std::collections::VecDeque;
use std::mem::discriminant;

use coven_core::Seed;
use coven_rules::{Event, Happening, Setup, WitchId};
use glam::Vec2;

use crate::roomy::Roomy;

/// An event that is given its effect.
pub struct Noted {
    /// The second of the frame that first showed it.
    pub time: f32,
    /// For scattering its sparks.
    pub seed: Seed,
    pub event: Event,
    /// Whether it counts toward the ration of its kind.
    is_counted: bool,
}

/// Oldest first. A finale has thousands, so whatever is read to its end in every frame is kept apart.
#[derive(Default)]
pub struct RecentEvents {
    /// Each with its second.
    all: Roomy<VecDeque<(f32, Event)>, 8192>,
    shown: Roomy<VecDeque<Noted>, 4096>,
    /// The second and the place of each witch's last ping.
    pings: [Option<(f32, Vec2)>; Setup::MOST_WITCHES],
}

impl RecentEvents {
    /// With a `ration`, it has no effect if that many of its kind have been shown in the last second.
    pub fn note(&mut self, event: Event, time: f32, ration: Option<usize>) {
        self.all.push_back((time, event));
        if let Happening::Pinged { witch } = event.what {
            self.pings[witch.index()] = Some((time, event.place));
        }
        let last_second = self
            .shown
            .iter()
            .rev()
            .take_while(|it| time - it.time < 1.0);
        let is_alike = |it: &&Noted| {
            it.is_counted && discriminant(&it.event.what) == discriminant(&event.what)
        };
        if ration.is_none_or(|most| last_second.filter(is_alike).count() < most) {
            self.shown.push_back(Noted {
                time,
                seed: Seed(time.to_bits().into()).numbered(event.place.x.to_bits().into()),
                event,
                is_counted: ration.is_some(),
            });
        }
    }

    pub fn forget_older_than(&mut self, seconds: f32, now: f32) {
        let is_old = |time| now - time > seconds;
        while self.all.pop_front_if(|it| is_old(it.0)).is_some() {}
        while self.shown.pop_front_if(|it| is_old(it.time)).is_some() {}
    }

    /// After a rollback, whatever has been shown plays on from `now`, and is not left in the future.
    pub fn wind_back_to(&mut self, now: f32) {
        let all = self.all.iter_mut().map(|(time, _)| time);
        let shown = self.shown.iter_mut().map(|it| &mut it.time);
        let pings = self.pings.iter_mut().flatten().map(|(time, _)| time);
        for time in all.chain(shown).chain(pings) {
            *time = time.min(now);
        }
    }

    /// Those that have effects.
    pub fn shown(&self) -> impl Iterator<Item = &Noted> {
        self.shown.iter()
    }

    /// The age and the place of her last ping.
    pub fn ping_of(&self, witch: WitchId, now: f32) -> Option<(f32, Vec2)> {
        self.pings[witch.index()].map(|(time, place)| (now - time, place))
    }

    /// Those of the last `seconds` with their ages, newest first.
    pub fn within(&self, seconds: f32, now: f32) -> impl Iterator<Item = (f32, &Event)> {
        let newest_first = self.all.iter().rev();
        let aged = newest_first.map(move |(time, event)| (now - time, event));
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
