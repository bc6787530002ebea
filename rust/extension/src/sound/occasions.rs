//! The cues that follow from an event some time later, or that recur while what it began lasts.

use std::collections::{BTreeMap, BTreeSet};

use coven_music::{Cue, Hearing};
use coven_rules::{
    Activity, AreaId, Delivery, Event, Happening, Legend, LegendState, Level, Mood, RelicPlace,
};
use glam::Vec2;

use super::cues::{animal_in, cues_for};
use crate::fireworks::{ROCKET_CLIMB, ROCKET_GAP, ROCKETS};
use crate::night::Night;

/// A longer gap between frames is a jump in time, and what was pending is forgotten.
const LONGEST_GAP: f64 = 2.0;
/// The seconds from a hit to its twinkles, which her cry would else cover.
const DIZZY_AFTER: f32 = 0.3;

/// A cue that is due, and where.
pub struct Occasion {
    pub cue: Cue,
    pub place: Vec2,
    /// The number of the animal that it is about.
    pub speaker: Option<u64>,
}

impl Occasion {
    fn at(place: Vec2, cue: Cue) -> Self {
        Self {
            cue,
            place,
            speaker: None,
        }
    }
}

/// What a legend keeps up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Call {
    Dream,
    Lament,
    Hoofbeats,
}

#[derive(Default)]
pub struct Occasions {
    /// Seconds into the night.
    now: f64,
    /// Each with the second at which it is due.
    pending: Vec<(f64, Occasion)>,
    /// The area whose stare is swelling.
    staring: Option<AreaId>,
    /// When each legend in earshot may next make each call.
    next_calls: BTreeMap<(usize, Call), f64>,
    /// The most seconds that a restless legend has had until it woke.
    longest_unrest: f32,
    /// The splash of the last lob that a legend threw, by which its landing is known.
    legends_splash: Option<f32>,
    spotted_relics: BTreeSet<usize>,
    takes: u8,
}

impl Occasions {
    /// Takes in a frame of the night, and gives what sounds in it.
    pub fn follow(&mut self, night: &Night) -> Vec<Occasion> {
        let now = night.rules().clock().seconds();
        if !(self.now..self.now + LONGEST_GAP).contains(&now) {
            *self = Self::default();
        }
        self.now = now;
        for event in night.playthrough().events() {
            self.hear(event, night);
        }
        self.end_the_stare(night);
        self.spot_relics(night);
        for (index, legend) in night.rules().legends().iter().enumerate() {
            self.listen_to(index, legend, night);
        }
        let due = self.pending.extract_if(.., |(due, _)| *due <= now);
        due.map(|(_, occasion)| occasion).collect()
    }

    fn hear(&mut self, &Event { place, what }: &Event, night: &Night) {
        let speaker = animal_in(what).map(|who| who.id.number().into());
        for cue in cues_for(what, night, self.next_take()) {
            self.after(
                0.0,
                Occasion {
                    cue,
                    place,
                    speaker,
                },
            );
        }
        match what {
            Happening::WitchHurt { .. } => self.after(DIZZY_AFTER, Occasion::at(place, Cue::Dizzy)),
            Happening::Stared { area, .. } => self.staring = Some(area),
            Happening::Attacked {
                animal: who,
                with: Delivery::Lob { radius, .. },
            } if who.level == Level::Legend => {
                self.legends_splash = Some(radius);
            }
            Happening::Burst { radius, .. } => {
                let legend = self.legends_splash == Some(radius);
                self.after(0.0, Occasion::at(place, Cue::LobLands { legend }));
            }
            Happening::WaveLanded { .. } | Happening::AreaCleared { .. } | Happening::Dawn => {
                self.fireworks(place, night);
            }
            _ => {}
        }
    }

    fn fireworks(&mut self, place: Vec2, night: &Night) {
        let travel = place.distance(night.witch().body.place) / hearing(night).speed_of_sound;
        for take in 0..ROCKETS {
            let launch = f32::from(take) * ROCKET_GAP;
            let boom = Cue::FireworkBoom {
                take: take % Cue::TAKES,
            };
            self.after(launch, Occasion::at(place, Cue::FireworkWhoosh));
            self.after(launch + ROCKET_CLIMB + travel, Occasion::at(place, boom));
        }
        let cheer = Occasion::at(place, Cue::Cheer);
        self.after(ROCKET_CLIMB + ROCKET_GAP + travel, cheer);
    }

    /// A stare that ends in a hunt has an event of its own.
    fn end_the_stare(&mut self, night: &Night) {
        let mood = |area: AreaId| night.rules().party().mood(area);
        let ended = self
            .staring
            .take_if(|area| !matches!(mood(*area), Mood::Staring(_)));
        if ended.is_some_and(|area| mood(area) == Mood::Calm) {
            self.after(0.0, Occasion::at(night.witch().body.place, Cue::StareSags));
        }
    }

    fn spot_relics(&mut self, night: &Night) {
        for relic in night.rules().relics() {
            if matches!(relic.place, RelicPlace::Lying(_))
                && relic.bottle.distance(night.witch().body.place) < hearing(night).relic
                && self.spotted_relics.insert(relic.id.index())
            {
                self.after(0.0, Occasion::at(relic.bottle, Cue::RelicSpotted));
            }
        }
    }

    fn listen_to(&mut self, index: usize, legend: &Legend, night: &Night) {
        let Some(body) = night.rules().creature(legend.creature) else {
            return;
        };
        let (hearing, take, place) = (hearing(night), self.takes, body.body.place);
        let (call, cue, gap) = match (legend.state, body.activity) {
            (_, Activity::Charging(_)) => {
                (Call::Hoofbeats, Cue::LegendHoofbeats, hearing.hoofbeat_gap)
            }
            (LegendState::Asleep, _) => (Call::Dream, Cue::LegendDream { take }, hearing.dream_gap),
            (LegendState::Restless(left), _) => {
                self.longest_unrest = self.longest_unrest.max(left.left());
                let restlessness = 1.0 - left.left() / self.longest_unrest;
                let gap = hearing.lament_gap(restlessness);
                (Call::Lament, Cue::LegendLament { take }, gap)
            }
            _ => return,
        };
        let mix = night.content().music.cue_mix(&cue);
        let is_heard = mix.volume_at(place.distance(night.witch().body.place)) > 0.0;
        let is_due = |next: &f64| *next <= self.now;
        if is_heard && self.next_calls.get(&(index, call)).is_none_or(is_due) {
            self.next_calls
                .insert((index, call), self.now + f64::from(gap));
            self.next_take();
            self.after(0.0, Occasion::at(place, cue));
        }
    }

    fn after(&mut self, seconds: f32, occasion: Occasion) {
        self.pending.push((self.now + f64::from(seconds), occasion));
    }

    fn next_take(&mut self) -> u8 {
        self.takes = (self.takes + 1) % Cue::TAKES;
        self.takes
    }
}

fn hearing(night: &Night) -> &Hearing {
    night.content().music.hearing()
}
