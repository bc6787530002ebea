//! Decides which cues get to play when more are asked for than can be heard.

use crate::{Cue, MusicConfig};

/// Leave to play a cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Admission {
    /// Which of the game's players to use, below [`VoiceLimiter::slots`].
    pub slot: usize,
    /// Whether that cuts short a cue that was still playing.
    pub steals: bool,
}

/// Shares a fixed pool of players among the cues.
#[derive(Clone, Debug)]
pub struct VoiceLimiter {
    slots: Vec<Option<Playing>>,
    /// The animals that spoke lately, and when.
    spoken: Vec<(u64, f64)>,
}

#[derive(Clone, Copy, Debug)]
struct Playing {
    recipe: &'static str,
    priority: u8,
    is_animal: bool,
    began: f64,
    ends: f64,
}

impl VoiceLimiter {
    /// A limiter with nothing playing.
    pub fn new(config: &MusicConfig) -> Self {
        Self {
            slots: vec![None; config.cues.most_voices],
            spoken: Vec::new(),
        }
    }

    /// How many players the game needs.
    pub fn slots(&self) -> usize {
        self.slots.len()
    }

    /// Asks to play `cue`, whose clip lasts `seconds`, at the time `now` in seconds. `speaker` is any
    /// number that tells one animal from another, and matters only when an animal speaks.
    pub fn admit(
        &mut self,
        config: &MusicConfig,
        cue: &Cue,
        speaker: Option<u64>,
        now: f64,
        seconds: f32,
    ) -> Option<Admission> {
        let asked = Playing {
            recipe: cue.name(),
            priority: config.cue_mix(cue).priority,
            is_animal: cue.reading().species.is_some(),
            began: now,
            ends: now + f64::from(seconds),
        };
        let speaker = speaker.filter(|_| asked.is_animal);
        self.forget(now, config.cues.speaking_gap);
        let is_repeat = |playing: &Playing| {
            playing.recipe == asked.recipe && now - playing.began < config.cues.repeat_gap
        };
        let spoke_lately = self
            .spoken
            .iter()
            .any(|&(animal, _)| Some(animal) == speaker);
        if spoke_lately || self.slots.iter().flatten().any(is_repeat) {
            return None;
        }
        let slot = self
            .slot_ended_by(cue)
            .or_else(|| self.room_for(&asked, config.cues.most_speaking))?;
        self.spoken.extend(speaker.map(|animal| (animal, now)));
        let steals = self.slots[slot].replace(asked).is_some();
        Some(Admission { slot, steals })
    }

    /// A stare's swell gives its slot to whatever follows it, and so stops.
    fn slot_ended_by(&self, cue: &Cue) -> Option<usize> {
        let ends_a_stare = matches!(cue, Cue::Stare | Cue::StareHit | Cue::StareSags);
        let is_stare =
            |held: &Option<Playing>| held.is_some_and(|held| held.recipe == Cue::Stare.name());
        self.slots
            .iter()
            .position(is_stare)
            .filter(|_| ends_a_stare)
    }

    fn forget(&mut self, now: f64, speaking_gap: f64) {
        for slot in &mut self.slots {
            slot.take_if(|playing| !(playing.began..playing.ends).contains(&now));
        }
        self.spoken
            .retain(|&(_, spoke)| (spoke..spoke + speaking_gap).contains(&now));
    }

    /// A free slot, or else that of the oldest of the least important cues, if `asked` beats it.
    fn room_for(&self, asked: &Playing, most_speaking: usize) -> Option<usize> {
        let speaking = self.playing().filter(|(_, held)| held.is_animal).count();
        let must_hush_an_animal = asked.is_animal && speaking >= most_speaking;
        let free = self.slots.iter().position(Option::is_none);
        if free.is_some() && !must_hush_an_animal {
            return free;
        }
        let weakest = self
            .playing()
            .filter(|(_, held)| held.priority < asked.priority)
            .filter(|(_, held)| held.is_animal || !must_hush_an_animal)
            .min_by(|(_, one), (_, other)| {
                let by_age = one.began.total_cmp(&other.began);
                one.priority.cmp(&other.priority).then(by_age)
            });
        weakest.map(|(slot, _)| slot)
    }

    /// Each cue that is playing, with its slot.
    fn playing(&self) -> impl Iterator<Item = (usize, Playing)> {
        let slots = self.slots.iter().enumerate();
        slots.filter_map(|(slot, held)| Some((slot, (*held)?)))
    }
}
