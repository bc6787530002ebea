//! What a night was like to play, up to its dawn or its loss: the figures that its depth is judged by.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::piloting::is_in_sight;
use crate::{
    AreaId, Creature, CreatureId, Flight, Happening, LegendState, Level, Night, STEPS_PER_SECOND,
    SpeciesId, Witch, WitchId,
};

const SAMPLES_PER_SECOND: usize = 4;

/// An animal is near within this many metres, if she is on the ground.
const NEAR: f32 = 25.0;

/// The opening and the close of a night are each this many samples long: four minutes.
const WINDOW: usize = 4 * 60 * SAMPLES_PER_SECOND;

/// The late night begins at this sample: minute 20.
const LATE: usize = 20 * 60 * SAMPLES_PER_SECOND;

/// The first witch's night. Times are in seconds, and shares run from 0 to 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// The different gifts that she held.
    pub gifts: usize,
    /// The drops that she called.
    pub drops: u32,
    /// How often she was knocked out.
    pub knockouts: u32,
    /// For each headliner that came on, how long it took to win, if it was won.
    pub headliners: Vec<Option<f64>>,
    /// Whether the last of them had come on.
    pub reached_finale: bool,
    /// The gifts in her stack at the end, by id.
    pub stack: Vec<String>,
    /// Letters that landed, for each second near an animal to win: in the first four minutes, and the last.
    pub hits_a_second: [Option<f64>; 2],
    /// The longest time without a new species in sight, a new gift, a relic, or a legend that is
    /// newly in sight or comes on.
    pub longest_wait: f64,
    /// The share of the time that she was near a grown animal that she could win.
    pub courting: f64,
    /// The same from minute 20 on.
    pub courting_late: Option<f64>,
    /// The share of the time that she was aloft, or had no animal to win and none to fear near her.
    pub idle: f64,
    /// The share of waves that landed in her sight.
    pub waves_seen: Option<f64>,
    /// The share of besieged soundsystems that she saw while they were.
    pub sieges_seen: Option<f64>,
}

#[derive(Clone, Copy)]
struct Sample {
    hits: u32,
    is_courting: bool,
    is_idle: bool,
}

/// Watches a night step by step.
#[derive(Default)]
pub(super) struct Watcher {
    tally: Tally,
    samples: Vec<Sample>,
    hits: u32,
    species: BTreeSet<SpeciesId>,
    legends: BTreeSet<CreatureId>,
    last_news: f64,
    gig_began: f64,
    waves: Vec<bool>,
    /// Whether she has seen each siege that is on, and each that is over.
    sieges: BTreeMap<AreaId, bool>,
    past_sieges: Vec<bool>,
}

impl Watcher {
    pub fn watch(&mut self, night: &Night) {
        let (witch, now) = (night.witch(WitchId::FIRST), night.clock().seconds());
        let sight = night.config.bots.skilled.sight;
        let mut is_news = false;
        for event in night.events() {
            match event.what {
                Happening::LetterHit { by, .. } if by == witch.id => self.hits += 1,
                Happening::BuffGained { .. } | Happening::RelicTaken { .. } => is_news = true,
                Happening::WaveLanded { .. } if night.party().dawn_at().is_none() => {
                    self.waves.push(is_in_sight(witch, event.place, sight));
                }
                Happening::LegendBecame {
                    state: LegendState::Headlining,
                    ..
                } => {
                    self.tally.headliners.push(None);
                    self.tally.reached_finale =
                        night.party().gig().is_some_and(|gig| gig.is_finale);
                    (self.gig_began, is_news) = (now, true);
                }
                Happening::HeadlinerWon { .. } => {
                    self.tally.headliners.pop();
                    self.tally.headliners.push(Some(now - self.gig_began));
                }
                _ => {}
            }
        }
        if night
            .clock()
            .is_turn(0, STEPS_PER_SECOND / SAMPLES_PER_SECOND as u32)
        {
            is_news |= self.meet(night, witch, sight);
            self.sample(night, witch);
            self.follow_sieges(night, witch, sight);
        }
        self.tally.longest_wait = self.tally.longest_wait.max(now - self.last_news);
        if is_news {
            self.last_news = now;
        }
    }

    /// True if a species or a legend is in sight for the first time.
    fn meet(&mut self, night: &Night, witch: &Witch, sight: f32) -> bool {
        let seen = night
            .stirring_creatures()
            .iter()
            .filter(|one| is_in_sight(witch, one.body.place, sight));
        seen.fold(false, |is_news, one| match one.level {
            Level::Legend => self.legends.insert(one.id) || is_news,
            _ => self.species.insert(one.species) || is_news,
        })
    }

    fn sample(&mut self, night: &Night, witch: &Witch) {
        let is_near = |one: &&Creature| {
            witch.flight == Flight::Ground && one.body.place.distance(witch.body.place) <= NEAR
        };
        let mut near = night.stirring_creatures().iter().filter(is_near);
        self.samples.push(Sample {
            hits: std::mem::take(&mut self.hits),
            is_courting: near
                .clone()
                .any(|one| one.is_winnable() && one.level != Level::Baby),
            is_idle: !near
                .any(|one| one.is_winnable() || (one.side.is_hostile() && one.is_fighter())),
        });
    }

    fn follow_sieges(&mut self, night: &Night, witch: &Witch, sight: f32) {
        for system in night.sieges() {
            *self.sieges.entry(system.area).or_default() |= is_in_sight(witch, system.place, sight);
        }
        self.sieges.retain(|&area, &mut was_seen| {
            let goes_on = night.sieges().any(|system| system.area == area);
            self.past_sieges.extend((!goes_on).then_some(was_seen));
            goes_on
        });
    }

    pub fn finish(self, night: &Night) -> Tally {
        let (witch, config, samples) = (night.witch(WitchId::FIRST), night.config(), &self.samples);
        let rate = |window: &[Sample]| {
            let hits: u32 = window.iter().map(|sample| sample.hits).sum();
            let courting = window.iter().filter(|sample| sample.is_courting).count();
            (courting > 0).then(|| f64::from(hits) * SAMPLES_PER_SECOND as f64 / courting as f64)
        };
        let (first, last) = (
            &samples[..WINDOW.min(samples.len())],
            &samples[samples.len().saturating_sub(WINDOW)..],
        );
        let is_carried = |&(gift, _): &_| {
            night
                .carried(witch)
                .any(|one| config.buff_of(one.species) == Some(gift))
        };
        Tally {
            gifts: witch.gifts.known.len(),
            drops: witch.hype.drops,
            knockouts: witch.knockouts,
            stack: config
                .all_buffs()
                .filter(is_carried)
                .map(|(_, id)| id.into())
                .collect(),
            hits_a_second: [rate(first), rate(last)],
            courting: share(samples.iter().map(|sample| sample.is_courting)).unwrap_or(0.0),
            courting_late: share(samples.iter().skip(LATE).map(|sample| sample.is_courting)),
            idle: share(samples.iter().map(|sample| sample.is_idle)).unwrap_or(1.0),
            waves_seen: share(self.waves.iter().copied()),
            sieges_seen: share(self.past_sieges.iter().chain(self.sieges.values()).copied()),
            ..self.tally
        }
    }
}

fn share(answers: impl Iterator<Item = bool>) -> Option<f64> {
    let (yes, all) = answers.fold((0, 0), |(yes, all), answer| {
        (yes + u32::from(answer), all + 1)
    });
    (all > 0).then(|| f64::from(yes) / f64::from(all))
}
