//! Something said: a few syllables in one speaker's voice.

use coven_core::{Seed, Stream};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Clip;
use super::voices::Throat;
use crate::maths::hertz;
use crate::score::Key;
use crate::synth::{Tone, Vowel};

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
