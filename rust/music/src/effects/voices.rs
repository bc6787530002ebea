//! `voices.json`: how she and the animals speak.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::MusicConfig;
use crate::synth::Vowel;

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
    pub(super) glide: f32,
    /// Seconds in a syllable.
    #[schemars(range(min = 0.02, max = 0.5))]
    pub(super) syllable: f32,
    /// The vowels that it uses.
    #[schemars(length(min = 1, max = 16))]
    pub(super) vowels: Vec<Vowel>,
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
    pub speech: &'a Speech,
    pub patch: &'a str,
    pub hz: f32,
    /// Above 1 for a baby, which speaks quickly with high formants.
    pub smallness: f32,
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
