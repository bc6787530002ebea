//! Follows a night, and writes what it earns in the profile.

use coven_core::Day;
use coven_rules::{AreaId, Difficulty, Event, Happening, Level, Night, Witch, WitchId};
use serde::{Deserialize, Serialize};

use crate::attendance::{Attendance, seated};
use crate::{Daily, Measure, Profile, ProfileConfig};

/// Four times a second.
const STEPS_BETWEEN_LOOKS: u64 = 15;

/// One sitting at one night that was played fairly: by a person, under the shipped rules.
///
/// It can be stored with its night, to tell of that night after a restart.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct NightTracker {
    day: Option<Day>,
    /// The date on which the sitting began.
    began: Option<Day>,
    next_look: u64,
    best_wave_before: u32,
    milestones: Vec<String>,
    /// Whether it is a coven's night, or one that she joined under way.
    #[serde(skip_serializing_if = "is_blank")]
    is_shared: bool,
    #[serde(skip_serializing_if = "is_blank")]
    coven_best_before: u32,
    #[serde(skip_serializing_if = "is_blank")]
    attendance: Attendance,
    /// The last step that it has taken in. A night that she rejoins may bring some again.
    #[serde(skip_serializing_if = "is_blank")]
    followed_to: u64,
    /// Whether she had a seat in the coven at that step, if that was in this sitting.
    #[serde(skip)]
    was_seated: Option<bool>,
}

fn is_blank<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl NightTracker {
    /// Starts to follow a night, new or resumed.
    pub fn begin(profile: &Profile, night: &Night, today: Day) -> Self {
        if night.is_coven() {
            return Self::join(profile, today);
        }
        Self {
            day: Daily::day_of(night, today),
            is_shared: false,
            attendance: Attendance::of_solo(night),
            ..Self::join(profile, today)
        }
    }

    /// Starts to follow somebody else's night, of which she has been at nothing so far.
    pub fn join(profile: &Profile, today: Day) -> Self {
        Self {
            began: Some(today),
            best_wave_before: profile.measure(Measure::BestWave),
            is_shared: true,
            coven_best_before: profile.coven_record(Measure::BestWave),
            ..Self::default()
        }
    }

    /// Takes in the settled `events` of a frame, each with its step, and the night as it stands
    /// after them. The profile earns from what her `own` witches do, and once from what the whole
    /// party does while she has a seat, but not from another's deeds.
    pub fn follow(
        &mut self,
        profile: &mut Profile,
        night: &Night,
        own: &[WitchId],
        events: impl Iterator<Item = (u64, Event)> + Clone,
        config: &ProfileConfig,
    ) {
        let (now, has_seat) = (night.clock().steps(), seated(night, own).next().is_some());
        let is_her_arrival =
            |what| matches!(what, Happening::Arrived { witch } if own.contains(&witch));
        let arrives = self.is_shared && events.clone().any(|(_, it)| is_her_arrival(it.what));
        let mut is_seated = self.was_seated.unwrap_or(has_seat && !arrives);
        self.is_shared |= night.is_coven();
        for (step, Event { what, .. }) in events {
            is_seated |= is_her_arrival(what);
            if matches!(what, Happening::Left { witch } if own.contains(&witch)) {
                is_seated = has_seat;
            }
            if is_seated && step > self.followed_to && concerns(own, what) {
                self.attendance.take_in(what);
                self.take_in(profile, night, what, config);
            }
        }
        if has_seat && self.was_seated == Some(true) {
            self.attendance
                .stay(now.saturating_sub(self.followed_to), night);
        }
        self.followed_to = now.max(self.followed_to);
        self.was_seated = self.is_shared.then_some(has_seat);
        if now >= self.next_look {
            self.take_stock(profile, night, own, config);
        }
    }

    /// Brings the profile right up to date, as is wanted before it is stored or shown.
    pub fn take_stock(
        &mut self,
        profile: &mut Profile,
        night: &Night,
        own: &[WitchId],
        config: &ProfileConfig,
    ) {
        self.next_look = night.clock().steps() + STEPS_BETWEEN_LOOKS;
        for witch in seated(night, own) {
            look_around(profile, night, witch, config.knobs.meets_within);
        }
        self.is_shared |= night.is_coven();
        if self.is_shared {
            self.take_stock_with_coven(profile, night, own);
        } else if let Some(witch) = seated(night, own).next() {
            self.take_stock_alone(profile, night, witch);
        }
        self.milestones.extend(profile.reach_milestones(config));
    }

    fn take_stock_alone(&mut self, profile: &mut Profile, night: &Night, witch: &Witch) {
        let is_counted = self.attendance.is_counted;
        self.attendance = Attendance::of_solo(night);
        self.attendance.is_counted |= is_counted;
        size_up(profile, night, witch);
        if is_ranked(night) {
            set_records(profile, night);
        }
        if night.party_began().is_some() {
            self.note_wave(profile, night.party().wave());
        }
    }

    fn take_stock_with_coven(&mut self, profile: &mut Profile, night: &Night, own: &[WitchId]) {
        // The daily night is for one, and is over once a friend has joined it.
        self.day = None;
        if seated(night, own).next().is_some() {
            self.attendance.size_up(profile, night, own);
            if night.party_began().is_some() && !self.attendance.is_counted {
                self.count_night(profile);
            }
        }
        if is_ranked(night) {
            self.attendance.set_records(profile);
        }
    }

    /// The day whose daily night this is, if it is one.
    pub fn day(&self) -> Option<Day> {
        self.day
    }

    /// Whether this sitting has gone further than any before.
    pub fn is_best(&self, profile: &Profile) -> bool {
        profile.measure(Measure::BestWave) > self.best_wave_before
    }

    /// Whether she has been at more of its waves than of any earlier coven's night.
    pub fn is_best_with_coven(&self, profile: &Profile) -> bool {
        let best = profile.coven_record(Measure::BestWave);
        best > self.coven_best_before && best == self.attendance.waves()
    }

    /// The ids of the milestones reached since this was last asked.
    pub fn take_milestones(&mut self) -> Vec<String> {
        std::mem::take(&mut self.milestones)
    }

    fn take_in(
        &mut self,
        profile: &mut Profile,
        night: &Night,
        what: Happening,
        config: &ProfileConfig,
    ) {
        match what {
            // She leaves them again after each knockout.
            Happening::LeftDecks { witch: id }
                if !self.is_shared && night.witch(id).knockouts == 0 =>
            {
                self.count_night(profile)
            }
            Happening::WonOver {
                animal: who,
                was_enraged,
                ..
            } => {
                profile.count(Measure::WonOver);
                if was_enraged {
                    profile.count(Measure::EnragedWon);
                }
                let id = night.config().species_id(who.species).to_owned();
                let friends = profile.bestiary.species.entry(id).or_default();
                *friends = friends.saturating_add(1);
            }
            Happening::Opened { by: Some(_), .. } => profile.count(Measure::HeartsOpened),
            Happening::Dropped { .. } => profile.count(Measure::Drops),
            Happening::DropTimed { .. } => profile.count(Measure::DropsTimed),
            Happening::Relit { .. } => profile.count(Measure::Relit),
            Happening::Gated { .. } => profile.count(Measure::GatesTaken),
            Happening::WaveCalled { .. } => profile.count(Measure::WavesCalled),
            Happening::HeadlinerWon { legend, .. } => {
                profile.count(Measure::Headliners);
                let id = night.config().species_id(legend.species);
                profile.bestiary.legends.insert(id.to_owned());
            }
            Happening::DuetFormed { duet, .. } => {
                let formed = night.config().all_duets().find(|&(other, _)| other == duet);
                profile
                    .bestiary
                    .duets
                    .extend(formed.map(|(_, id)| id.to_owned()));
            }
            Happening::Evolved { .. } => profile.count(Measure::Evolved),
            Happening::AreaCleared { .. } => profile.count(Measure::AreasCleared),
            Happening::QuestDone { .. } => profile.count(Measure::Quests),
            Happening::Stargazed { .. } => profile.count(Measure::Stargazed),
            Happening::Dawn if is_ranked(night) && self.is_shared => {
                let least_share = config.knobs.dawn_attendance;
                self.attendance.greet_dawn(profile, night, least_share);
            }
            Happening::Dawn if is_ranked(night) => profile.count(Measure::Dawns),
            Happening::LeftDecks { .. }
            | Happening::Rose { .. }
            | Happening::Landed { .. }
            | Happening::Blinked { .. }
            | Happening::WitchHurt { .. }
            | Happening::KnockedOut { .. }
            | Happening::HatFound { .. }
            | Happening::Refused { .. }
            | Happening::Cycled { .. }
            | Happening::DropCalled { .. }
            | Happening::DuetPlayed { .. }
            | Happening::BuffGained { .. }
            | Happening::Arrived { .. }
            | Happening::WentAway { .. }
            | Happening::Left { .. }
            | Happening::Pinged { .. }
            | Happening::Revived { .. }
            | Happening::Threw { .. }
            | Happening::LetterHit { .. }
            | Happening::Opened { by: None, .. }
            | Happening::LetterMissed { .. }
            | Happening::LetterVanished { .. }
            | Happening::Leashed { .. }
            | Happening::Posted { .. }
            | Happening::Stared { .. }
            | Happening::Hunted { .. }
            | Happening::Cheered { .. }
            | Happening::Enraged { .. }
            | Happening::WoundUp { .. }
            | Happening::Attacked { .. }
            | Happening::Performed { .. }
            | Happening::Burst { .. }
            | Happening::CreatureHurt { .. }
            | Happening::Beaten { .. }
            | Happening::Sidestepped { .. }
            | Happening::RanOff { .. }
            | Happening::Woke { .. }
            | Happening::Ate { .. }
            | Happening::PoweredUp { .. }
            | Happening::WaveLanded { .. }
            | Happening::SoundsystemHit { .. }
            | Happening::SoundsystemLost { .. }
            | Happening::Dawn
            | Happening::PartyOver
            | Happening::LegendBecame { .. }
            | Happening::Billed { .. }
            | Happening::LegendTamed { .. }
            | Happening::RelicTaken { .. }
            | Happening::RelicGiven { .. } => {}
        }
    }

    fn count_night(&mut self, profile: &mut Profile) {
        self.attendance.is_counted = true;
        profile.count(Measure::Nights);
        if let Some(day) = self.day {
            profile.daily.streak.play(day);
        }
        self.note_wave(profile, 0);
    }

    fn note_wave(&self, profile: &mut Profile, wave: u32) {
        if let Some((day, today)) = self.day.zip(self.began) {
            profile.daily.reach(day, wave, today);
        }
    }
}

/// A headliner is won by all who are there, whoever's letter was the last.
fn concerns(own: &[WitchId], what: Happening) -> bool {
    matches!(what, Happening::HeadlinerWon { .. })
        || what.witch().is_none_or(|doer| own.contains(&doer))
}

/// A gentle night fills the bestiary and the totals, but sets no record.
fn is_ranked(night: &Night) -> bool {
    night.setup().difficulty != Difficulty::Gentle
}

fn set_records(profile: &mut Profile, night: &Night) {
    let party = night.party();
    profile.raise(Measure::BestWave, party.wave());
    profile.raise(Measure::LongestNight, night.party_seconds() as u32);
    profile.raise(Measure::MostHeadliners, night.headliners_won() as u32);
    if party.dawn_at().is_some() {
        let heat = u8::from(night.setup().heat);
        profile.raise(Measure::HottestDawn, u32::from(heat) + 1);
    }
}

fn size_up(profile: &mut Profile, night: &Night, witch: &Witch) {
    // A night that was saved before there were slots may have a longer stack.
    let stack = witch.stack.len().min(night.slots());
    profile.raise(Measure::TallestStack, stack as u32);
    profile.raise(Measure::MostGifts, witch.gifts.known.len() as u32);
    let gates = night.gates().filter(|&area| area != AreaId::HOME);
    profile.raise(Measure::MostGates, gates.count() as u32);
}

fn look_around(profile: &mut Profile, night: &Night, witch: &Witch, within: f32) {
    let rules = night.config();
    if !witch.can_act() {
        return;
    }
    let (place, bestiary) = (witch.body.place, &mut profile.bestiary);
    let area = night.island().area_at(place);
    let kind = area.and_then(|area| night.island().area(area).kind);
    bestiary
        .areas
        .extend(kind.map(|kind| rules.area_id(kind).to_owned()));
    let creatures = night.creatures().iter();
    for creature in creatures.filter(|creature| creature.body.place.distance(place) <= within) {
        let id = rules.species_id(creature.species).to_owned();
        if creature.level == Level::Legend {
            bestiary.legends.insert(id);
        } else {
            bestiary.species.entry(id).or_default();
        }
    }
}
