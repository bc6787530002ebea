//! The cues that follow from an event some time later, or that recur while what it began lasts.

use std::mem;

use coven_music::{Bus, Cue};
use coven_rules::{Activity, AreaId, Event, Happening, Legend, LegendState, Mood, RelicPlace, Who};
use glam::Vec2;

use super::Listener;
use super::cues::{cues_for, for_her_friends, species_of};
use crate::picture::Fireworks;
use crate::roomy::Roomy;

/// A longer gap between frames is a jump in time, and what was pending is forgotten.
const LONGEST_GAP: f64 = 2.0;
/// The seconds from a hit to its twinkles, which her cry would else cover.
const DIZZY_AFTER: f32 = 0.3;

/// A cue that is to be played now, as she hears it.
#[derive(Clone, Debug, PartialEq)]
pub struct Sounding {
    #[expect(missing_docs, reason = "the name says it")]
    pub cue: Cue,
    /// Where on the island it comes from.
    pub place: Vec2,
    /// The number of the animal that it is about, which has only one voice.
    pub speaker: Option<u64>,
    /// The bus that it plays on.
    pub bus: Bus,
    /// A factor above 0, not decibels.
    pub volume: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
}

struct Occasion {
    cue: Cue,
    place: Vec2,
    animal: Option<Who>,
}

impl Occasion {
    /// `None` if it is out of earshot.
    fn heard_by(self, ear: Listener) -> Option<Sounding> {
        let from_her = self.place - ear.nearest_to(self.place).here();
        let mix = ear.music.cue_mix(&self.cue);
        Some(Sounding {
            volume: Some(mix.volume_at(from_her.length())).filter(|&volume| volume > 0.0)?,
            pan: mix
                .range
                .map_or(0.0, |_| ear.music.hearing().pan(from_her.x)),
            bus: mix.bus,
            cue: self.cue,
            place: self.place,
            speaker: self.animal.map(|who| who.id.number().into()),
        })
    }

    fn at(place: Vec2, cue: Cue) -> Self {
        Self {
            cue,
            place,
            animal: None,
        }
    }
}

/// What a legend keeps up.
#[derive(Clone, Copy)]
enum Call {
    Dream,
    Lament,
    Hoofbeats,
}

const CALLS: usize = Call::Hoofbeats as usize + 1;

/// The sounds of one seat or one couch, from frame to frame. Each is given once, as its nearest witch hears it.
#[derive(Default)]
pub struct Occasions {
    /// Seconds into the night.
    now: f64,
    /// Each with the second at which it is due.
    pending: Roomy<Vec<(f64, Occasion)>, 512>,
    /// The area whose stare is swelling.
    staring: Option<AreaId>,
    /// When each legend may next make each call.
    next_calls: Vec<[f64; CALLS]>,
    /// The most seconds that a restless legend has had until it woke.
    longest_unrest: f32,
    /// For each relic, whether she has.
    is_spotted: Vec<bool>,
    takes: u8,
    /// The id of a species, which is lent to each cue in its turn.
    name: String,
}

impl Occasions {
    /// Takes in a frame of the night, and gives `play` what sounds in it.
    pub fn follow(
        &mut self,
        ear: Listener,
        fireworks: &Fireworks,
        mut play: impl FnMut(&Sounding),
    ) {
        /// More bytes than the id of any species has.
        const LONGEST_NAME: usize = 64;
        let night = ear.seat.night;
        let now = night.clock().seconds();
        if !(self.now..self.now + LONGEST_GAP).contains(&now) {
            *self = Self::default();
        }
        self.now = now;
        self.next_calls.resize(night.legends().len(), [0.0; CALLS]);
        self.is_spotted.resize(night.relics().len(), false);
        self.name.reserve(LONGEST_NAME);
        for event in ear.seat.events() {
            self.hear(event, ear, fireworks);
        }
        self.end_the_stare(ear);
        self.spot_relics(ear);
        for (index, legend) in night.legends().iter().enumerate() {
            self.listen_to(index, legend, ear);
        }
        for (_, occasion) in self.pending.extract_if(.., |(due, _)| *due <= now) {
            let animal = occasion.animal;
            let Some(mut heard) = occasion.heard_by(ear) else {
                continue;
            };
            if let Some((species, who)) = species_of(&mut heard.cue).zip(animal) {
                *species = mem::take(&mut self.name);
                species.push_str(night.config().species_id(who.species));
            }
            play(&heard);
            if let Some(species) = species_of(&mut heard.cue) {
                self.name = mem::take(species);
                self.name.clear();
            }
        }
    }

    fn hear(&mut self, event: &Event, ear: Listener, fireworks: &Fireworks) {
        let Event { place, what } = *event;
        let is_hers = ear.ears().any(|ear| ear.seat.is_hers_or_nobodys(event));
        let (cues, animal) = cues_for(what, ear.seat.night, self.next_take());
        // A cue with no range is heard everywhere alike, and so only by the witch that it is for.
        let as_heard = |cue| match is_hers || ear.music.cue_mix(&cue).range.is_some() {
            true => Some(cue),
            false => for_her_friends(cue),
        };
        for cue in cues.into_iter().filter_map(as_heard) {
            self.after(0.0, Occasion { cue, place, animal });
        }
        // `cues_for` has named every event, and only these have a sequel.
        match what {
            _ if !is_hers => {}
            Happening::WitchHurt { .. } => self.after(DIZZY_AFTER, Occasion::at(place, Cue::Dizzy)),
            Happening::Stared { area, .. } => self.staring = Some(area),
            Happening::WaveLanded { .. }
            | Happening::AreaCleared { .. }
            | Happening::HeadlinerWon { .. }
            | Happening::Dawn => {
                self.fireworks(place, ear.nearest_to(place), fireworks);
            }
            _ => {}
        }
    }

    fn fireworks(&mut self, place: Vec2, ear: Listener, show: &Fireworks) {
        let travel = place.distance(ear.here()) / ear.music.hearing().speed_of_sound;
        for take in 0..show.rockets {
            let launch = f32::from(take) * show.gap;
            let boom = Cue::FireworkBoom {
                take: take % Cue::TAKES,
            };
            self.after(launch, Occasion::at(place, Cue::FireworkWhoosh));
            self.after(launch + show.climb + travel, Occasion::at(place, boom));
        }
        let cheer = Occasion::at(place, Cue::Cheer);
        self.after(show.climb + show.gap + travel, cheer);
    }

    /// A stare that ends in a hunt has an event of its own.
    fn end_the_stare(&mut self, ear: Listener) {
        let mood = |area: AreaId| ear.seat.night.party().mood(area);
        let ended = self
            .staring
            .take_if(|area| !matches!(mood(*area), Mood::Staring(_)));
        if ended.is_some_and(|area| mood(area) == Mood::Calm) {
            self.after(0.0, Occasion::at(ear.here(), Cue::StareSags));
        }
    }

    fn spot_relics(&mut self, ear: Listener) {
        for (index, relic) in ear.seat.night.relics().iter().enumerate() {
            let ear = ear.nearest_to(relic.bottle);
            if matches!(relic.place, RelicPlace::Lying(_))
                && relic.bottle.distance(ear.here()) < ear.music.hearing().relic
                && !mem::replace(&mut self.is_spotted[index], true)
            {
                self.after(0.0, Occasion::at(relic.bottle, Cue::RelicSpotted));
            }
        }
    }

    fn listen_to(&mut self, index: usize, legend: &Legend, ear: Listener) {
        let Some(body) = ear.seat.night.creature(legend.creature) else {
            return;
        };
        let (hearing, take, place) = (ear.music.hearing(), self.takes, body.body.place);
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
        let mix = ear.music.cue_mix(&cue);
        let is_heard = mix.volume_at(place.distance(ear.nearest_to(place).here())) > 0.0;
        let next = &mut self.next_calls[index][call as usize];
        if is_heard && *next <= self.now {
            *next = self.now + f64::from(gap);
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
