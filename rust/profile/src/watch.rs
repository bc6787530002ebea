//! Follows a night, and writes what it earns in the profile.

use coven_core::Day;
use coven_rules::{Config, Difficulty, Event, Happening, Level, Night, SpeciesId, WitchId};

use crate::{Daily, Measure, Profile, ProfileConfig};

/// Four times a second.
const STEPS_BETWEEN_LOOKS: u64 = 15;

/// One sitting at one night that was played fairly: by a person, under the shipped rules.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Watch {
    day: Option<Day>,
    next_look: u64,
    best_wave_before: u32,
    milestones: Vec<String>,
}

impl Watch {
    /// Starts to follow a night, new or resumed.
    pub fn begin(profile: &Profile, night: &Night, today: Day) -> Self {
        Self {
            day: Daily::day_of(night, today),
            next_look: 0,
            best_wave_before: profile.measure(Measure::BestWave),
            milestones: Vec::new(),
        }
    }

    /// Takes in the `events` of a frame, and the night as it stands after them.
    pub fn follow(
        &mut self,
        profile: &mut Profile,
        night: &Night,
        events: &[Event],
        config: &ProfileConfig,
    ) {
        for event in events {
            self.take_in(profile, night, event.what);
        }
        if night.clock().steps() >= self.next_look {
            self.take_stock(profile, night, config);
        }
    }

    /// Brings the profile right up to date, as is wanted before it is stored or shown.
    pub fn take_stock(&mut self, profile: &mut Profile, night: &Night, config: &ProfileConfig) {
        self.next_look = night.clock().steps() + STEPS_BETWEEN_LOOKS;
        look_around(profile, night, config.knobs.meets_within);
        if is_ranked(night) {
            set_records(profile, night);
        }
        if let Some((day, wave)) = &mut profile.daily.latest
            && Some(*day) == self.day
        {
            *wave = night.party().wave().max(*wave);
        }
        self.milestones.extend(profile.reach_milestones(config));
    }

    /// The day whose daily night this is, if it is one.
    pub fn day(&self) -> Option<Day> {
        self.day
    }

    /// Whether this sitting has gone further than any before.
    pub fn is_best(&self, profile: &Profile) -> bool {
        profile.measure(Measure::BestWave) > self.best_wave_before
    }

    /// The ids of the milestones reached since this was last asked.
    pub fn take_milestones(&mut self) -> Vec<String> {
        std::mem::take(&mut self.milestones)
    }

    fn take_in(&self, profile: &mut Profile, night: &Night, what: Happening) {
        match what {
            // She leaves them again after each knockout.
            Happening::LeftDecks(id) if night.witch(id).knockouts == 0 => self.count_night(profile),
            Happening::WonOver(who) => {
                profile.count(Measure::WonOver);
                let id = species_id(night.config(), who.species);
                let friends = profile.bestiary.species.entry(id).or_default();
                *friends = friends.saturating_add(1);
            }
            Happening::Evolved(_) => profile.count(Measure::Evolved),
            Happening::AreaCleared(_) => profile.count(Measure::AreasCleared),
            Happening::QuestDone(_) => profile.count(Measure::Quests),
            Happening::Stargazed(_) => profile.count(Measure::Stargazed),
            Happening::Dawn if is_ranked(night) => profile.count(Measure::Dawns),
            _ => {}
        }
    }

    fn count_night(&self, profile: &mut Profile) {
        profile.count(Measure::Nights);
        if let Some(day) = self.day {
            profile.daily.streak.play(day);
            // Yesterday's night may be played after today's. A later date came of a wrong clock.
            let is_current =
                |&(latest, _): &(Day, u32)| matches!(latest.0.checked_sub(day.0), Some(0 | 1));
            profile.daily.latest = profile.daily.latest.filter(is_current).or(Some((day, 0)));
        }
    }
}

/// A gentle night fills the bestiary and the totals, but sets no record.
fn is_ranked(night: &Night) -> bool {
    night.setup().difficulty != Difficulty::Gentle
}

fn set_records(profile: &mut Profile, night: &Night) {
    let party = night.party();
    let seconds = party.over_at().unwrap_or(night.clock().seconds());
    profile.raise(Measure::BestWave, party.wave());
    profile.raise(Measure::LongestNight, seconds as u32);
    if party.dawn_at().is_some() {
        let heat = u8::from(night.setup().heat);
        profile.raise(Measure::HottestDawn, u32::from(heat) + 1);
    }
}

fn look_around(profile: &mut Profile, night: &Night, within: f32) {
    let (witch, rules) = (night.witch(WitchId::FIRST), night.config());
    profile.raise(Measure::TallestStack, witch.stack.len() as u32);
    if !witch.can_act() {
        return;
    }
    let (place, bestiary) = (witch.body.place, &mut profile.bestiary);
    let area = night.island().area_at(place);
    let kind = area.and_then(|area| night.island().area(area).kind);
    let named = kind.and_then(|kind| rules.all_area_kinds().nth(kind.index()));
    bestiary.areas.extend(named.map(|(_, id)| id.to_owned()));
    let creatures = night.creatures().iter();
    for creature in creatures.filter(|creature| creature.body.place.distance(place) <= within) {
        let id = species_id(rules, creature.species);
        if creature.level == Level::Legend {
            bestiary.legends.insert(id);
        } else {
            bestiary.species.entry(id).or_default();
        }
    }
}

fn species_id(rules: &Config, species: SpeciesId) -> String {
    let named = rules.all_species().nth(species.index());
    named.map_or("", |(_, id)| id).to_owned()
}
