//! `voices.json`: how she and the animals speak.

use std::collections::BTreeMap;

use coven_core::{Seed, Stream};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Clip;
use crate::MusicConfig;
use crate::maths::hertz;
use crate::score::Key;
use crate::synth::{Tone, Vowel};

/// Animals that sound alike.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Family {
    /// Bear, boar, deer, ram and badger.
    Big,
    /// Wolf and fox.
    Canid,
    /// Lynx.
    Cat,
    /// Hare, squirrel and the like.
    Small,
    /// Owl and raven.
    Bird,
    /// Bat.
    Bat,
    /// Otter and beaver.
    Whistler,
    /// Beetle, moth and the like.
    Bug,
    /// Toad, salamander and snail.
    Amphibian,
    /// Snake.
    Snake,
}

impl Family {
    /// Every family.
    pub const ALL: [Self; 10] = [
        Self::Big,
        Self::Canid,
        Self::Cat,
        Self::Small,
        Self::Bird,
        Self::Bat,
        Self::Whistler,
        Self::Bug,
        Self::Amphibian,
        Self::Snake,
    ];

    /// Its name in config.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// The voices of the witch and the animals.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct VoicesConfig {
    /// The pitch that every voice's is a multiple of: a young animal's, in Hz.
    #[schemars(range(min = 50, max = 1000))]
    hz: f32,
    /// The pitch of a baby, a young one, an adult and a legend, as multiples.
    #[schemars(inner(range(min = 0.2, max = 4)))]
    ages: [f32; 4],
    /// Her voice.
    pub witch: Speech,
    /// Each family's voice, by name.
    pub families: BTreeMap<String, FamilyVoice>,
    /// Each species' voice, by id.
    pub species: BTreeMap<String, SpeciesVoice>,
}

/// One way of speaking.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Speech {
    /// The patch of a syllable.
    pub patch: String,
    /// Its pitch, as a multiple.
    #[schemars(range(min = 0.2, max = 8))]
    pitch: f32,
    /// The pitch at the end of a syllable, as a multiple of that at its start.
    #[schemars(range(min = 0.25, max = 4))]
    glide: f32,
    /// Seconds in a syllable.
    #[schemars(range(min = 0.02, max = 0.5))]
    syllable: f32,
    /// The vowels that it uses.
    #[schemars(length(min = 1, max = 16))]
    vowels: Vec<Vowel>,
}

/// How a family sounds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct FamilyVoice {
    /// Its babble.
    pub speech: Speech,
    /// Whether it howls when enraged.
    #[serde(default)]
    howls: bool,
    /// The patch that sings in its legend's circle.
    pub circle: String,
    /// The MIDI note at the bottom of that song's octave.
    #[schemars(range(min = 24, max = 96))]
    pub circle_low: i32,
}

/// How a species differs from its family.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct SpeciesVoice {
    /// Its family.
    family: Family,
    /// Its pitch, as a multiple of its family's: lower for a larger animal.
    #[schemars(range(min = 0.25, max = 4))]
    pitch: f32,
    /// A patch of its own.
    pub patch: Option<String>,
}

/// One speaker's voice, worked out.
pub(super) struct Throat<'a> {
    speech: &'a Speech,
    patch: &'a str,
    hz: f32,
    /// Above 1 for a baby, which speaks quickly with high formants.
    smallness: f32,
    pub howls: bool,
}

impl VoicesConfig {
    pub fn family(&self, family: Family) -> &FamilyVoice {
        &self.families[&family.name()]
    }

    /// The voice of an animal, or hers if the species is none or has no voice.
    pub(super) fn throat(&self, species: Option<&str>, level: u8) -> Throat<'_> {
        let Some(species) = species.and_then(|id| self.species.get(id)) else {
            let speech = &self.witch;
            let hz = self.hz * speech.pitch;
            return Throat {
                speech,
                patch: &speech.patch,
                hz,
                smallness: 1.1,
                howls: false,
            };
        };
        let FamilyVoice { speech, howls, .. } = self.family(species.family);
        let age = self.ages[usize::from(level)];
        Throat {
            speech,
            patch: species.patch.as_ref().unwrap_or(&speech.patch),
            hz: self.hz * speech.pitch * species.pitch * age,
            smallness: libm::sqrtf(age),
            howls: *howls,
        }
    }
}

impl MusicConfig {
    /// The id of every species that has a voice.
    pub fn species(&self) -> impl Iterator<Item = &str> {
        self.voices.species.keys().map(String::as_str)
    }

    /// The family of the species with this id, if `voices.json` lists it.
    pub fn family_of(&self, species: &str) -> Option<Family> {
        self.voices.species.get(species).map(|voice| voice.family)
    }
}

/// Something said.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct Babble {
    /// The fewest and the most syllables.
    #[schemars(inner(range(min = 1, max = 12)))]
    syllables: [usize; 2],
    /// Seconds until the first.
    #[schemars(range(min = 0, max = 5))]
    at: f32,
    /// The length of a syllable, as a multiple of the speaker's own.
    #[schemars(range(min = 0.25, max = 16))]
    drawl: f32,
    /// Scale steps from the speaker's pitch to the first syllable's.
    #[schemars(range(min = -14, max = 14))]
    start: i32,
    /// Scale steps from each syllable to the next: up when happy, down when enraged.
    #[schemars(range(min = -4, max = 4))]
    slope: i32,
    /// Semitones that the last syllable climbs, in place of the speaker's own glide.
    #[schemars(range(min = -24, max = 24))]
    ending: Option<f32>,
    /// The vowels of every syllable, in place of the speaker's own.
    vowels: Option<[Vowel; 2]>,
}

impl Default for Babble {
    fn default() -> Self {
        Self {
            syllables: [1, 1],
            at: 0.0,
            drawl: 1.0,
            start: 0,
            slope: 0,
            ending: None,
            vowels: None,
        }
    }
}

impl Babble {
    pub fn say(&self, throat: &Throat, key: &Key, take: u8, stream: &mut Stream, clip: &mut Clip) {
        /// The share of a syllable that is voiced.
        const VOICED: f32 = 0.78;
        /// Scale steps by which each take starts higher, so that no two are alike.
        const TAKE_STEPS: [i32; 4] = [0, 2, -1, 1];
        let [fewest, most] = self.syllables;
        let count = fewest + stream.below(most.saturating_sub(fewest) + 1);
        let own = key.nearest_degree(69.0 + 12.0 * libm::log2f(throat.hz / 440.0));
        let first = own + self.start + TAKE_STEPS[usize::from(take)];
        let glide = 12.0 * libm::log2f(throat.speech.glide);
        let mut at = self.at;
        for index in 0..count {
            let is_last = index + 1 == count;
            let lilt = if index == 0 {
                0
            } else {
                stream.below(3) as i32 - 1
            };
            let note = key.note(first + self.slope * index as i32 + lilt);
            let stretch = if is_last {
                1.4
            } else {
                stream.between(0.85, 1.15)
            };
            let seconds = throat.speech.syllable * self.drawl * stretch / throat.smallness;
            let own_vowels = [(); 2].map(|()| *stream.pick(&throat.speech.vowels));
            let tone = Tone {
                bend: self.ending.filter(|_| is_last).unwrap_or(glide),
                vowels: self.vowels.unwrap_or(own_vowels),
                throat: throat.smallness,
                ..Tone::new(hertz(note), seconds * VOICED, Seed(index as u64))
            };
            clip.play(throat.patch, at, tone);
            at += seconds;
        }
    }
}
