//! The story of a night: a chart of how it went, and its notable moments.
//!
//! It names content by id and needs no rules to be read, so it outlives the rules that made it.

use coven_rules::{AreaId, Happening, Night, Side};
use serde::{Deserialize, Serialize};

use super::notable::{BEST_FIRST, Notable};

/// Five seconds.
const STEPS_PER_READING: u64 = 300;

/// A night that has had this many notes no more.
const MOST_MOMENTS: usize = 5000;

/// The chart and the notable moments of a night so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chronicle {
    chart: Vec<Reading>,
    moments: Vec<Moment>,
}

/// One point of the chart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reading {
    /// When it was taken.
    pub step: u64,
    /// The soundsystems that play, home's speakers aside.
    pub soundsystems: u32,
    /// Home's speakers that play.
    pub speakers: u32,
    /// Her leashed animals, carried or posted.
    pub posse: u32,
    /// The animals that are happy, but not leashed.
    pub happy: u32,
    /// The animals that are out to stop the party.
    pub enraged: u32,
}

/// Something worth telling afterwards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Moment {
    /// When it happened.
    pub step: u64,
    /// What it was.
    pub what: Notable,
    /// The id of the species, the kind of area or the duet that it concerns, if any.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub subject: String,
    /// Its figure, as each [`Notable`] explains; otherwise 0.
    pub number: u32,
}

impl Reading {
    /// How `night` stands.
    pub fn of(night: &Night) -> Self {
        let mut reading = Self {
            step: night.clock().steps(),
            ..Self::default()
        };
        for system in night.party().playing() {
            match system.area {
                AreaId::HOME => reading.speakers += 1,
                _ => reading.soundsystems += 1,
            }
        }
        for creature in night.creatures() {
            match creature.side {
                Side::Leashed(_) => reading.posse += 1,
                Side::Happy => reading.happy += 1,
                Side::Enraged => reading.enraged += 1,
                Side::Wild => {}
            }
        }
        reading
    }
}

impl Chronicle {
    /// A reading every five seconds, up to the end of the party.
    pub fn chart(&self) -> &[Reading] {
        &self.chart
    }

    /// The notable moments, in order.
    pub fn moments(&self) -> impl Iterator<Item = &Moment> {
        // Each posse that was the biggest so far is kept, since a night can be cut back to it.
        let biggest = self.latest(Notable::BiggestPosse);
        let stands = move |moment: &&Moment| {
            moment.what != Notable::BiggestPosse || Some(*moment) == biggest
        };
        self.moments.iter().filter(stands)
    }

    /// At most that many of the moments most worth telling, in order, and only the first of each kind.
    pub fn highlights(&self, most: usize) -> Vec<&Moment> {
        let first_of = |what| self.moments().enumerate().find(|(_, it)| it.what == what);
        let mut best: Vec<_> = BEST_FIRST
            .into_iter()
            .filter_map(first_of)
            .take(most)
            .collect();
        best.sort_by_key(|&(order, _)| order);
        best.into_iter().map(|(_, moment)| moment).collect()
    }

    /// The last moment of one kind.
    pub fn latest(&self, what: Notable) -> Option<&Moment> {
        self.moments.iter().rfind(|moment| moment.what == what)
    }

    /// The step of the last reading before any speaker played.
    pub(crate) fn last_silence(&self) -> u64 {
        let silent = self.chart.iter().take_while(|it| it.speakers == 0);
        silent.last().map_or(0, |reading| reading.step)
    }

    /// Takes in the step that `night` has just played.
    pub(crate) fn follow(&mut self, night: &Night) {
        let mut is_due =
            night.clock().steps().is_multiple_of(STEPS_PER_READING) && !night.party().is_over();
        for event in night.events() {
            is_due |= event.what == Happening::PartyOver;
            if let Some((what, subject, number)) = self.notable(event.what, night) {
                self.note(night, what, subject, number);
            }
        }
        if is_due {
            self.chart.push(Reading::of(night));
        }
    }

    /// Starts the chart at `night`, unless it has begun.
    pub(crate) fn open(&mut self, night: &Night) {
        if self.chart.is_empty() {
            self.chart.push(Reading::of(night));
        }
    }

    pub(crate) fn note(&mut self, night: &Night, what: Notable, subject: &str, number: u32) {
        if self.moments.len() < MOST_MOMENTS {
            self.moments.push(Moment {
                step: night.clock().steps(),
                what,
                subject: subject.to_owned(),
                number,
            });
        }
    }

    /// Forgets all that came after `step`.
    pub(crate) fn cut_at(&mut self, step: u64) {
        self.chart.retain(|reading| reading.step <= step);
        self.moments.retain(|moment| moment.step <= step);
    }

    /// Whether a night of that many steps could have written it.
    pub(crate) fn fits(&self, steps: u64) -> bool {
        let readings = self.chart.iter().map(|reading| reading.step);
        let moments = self.moments.iter().map(|moment| moment.step);
        self.moments.len() <= MOST_MOMENTS
            && self.chart.len() as u64 <= steps / STEPS_PER_READING + 2
            && readings.chain([steps]).is_sorted()
            && moments.chain([steps]).is_sorted()
    }
}
