//! A pack's sounds, and its airs, which are written out note by note.

use std::collections::BTreeMap;

use coven_core::Seed;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Load;
use super::stroke::HOME_OCTAVE;
use super::{Bus, Clip, CueMix, Ending, Recipe, Rendering, Room};
use crate::MusicConfig;
use crate::maths::{gain, hertz};
use crate::score::Key;
use crate::synth::Tone;

/// The notes of two octaves, from the home note up.
const LETTERS: &str = "ABCDEFGabcdefg";
const HOLD: char = '-';
const REST: char = '.';
/// As for any other loop.
const LONGEST_SECONDS: f32 = 60.0;

/// What a game on the shelf sounds like.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SoundBank {
    /// Its effects, by the name that a screen asks for.
    pub(crate) sounds: BTreeMap<String, Recipe>,
    /// Its music, by the name that a screen asks for.
    pub(crate) airs: BTreeMap<String, Air>,
}

/// A tune that plays round and round.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Air {
    /// Its level against the night's music, in dB.
    #[schemars(range(min = -40, max = 12))]
    level: f32,
    /// The seconds that one sign lasts.
    #[schemars(range(min = 0.05, max = 2))]
    step: f32,
    /// The signs in a beat.
    #[schemars(range(min = 1, max = 12))]
    beat: usize,
    /// The dB by which a note off the beat is quieter.
    #[schemars(range(min = 0, max = 24))]
    lilt: f32,
    /// Its reverb.
    room: Room,
    /// Its players. The longest line sets the air's length, and shorter ones repeat.
    #[schemars(length(min = 1, max = 12))]
    pub lines: Vec<Line>,
}

/// What one instrument plays.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Line {
    /// Its instrument.
    pub patch: String,
    /// Its level, in dB.
    #[schemars(range(min = -60, max = 24))]
    level: f32,
    /// Octaves up. At 0, `A` is the home note below middle C.
    #[serde(default)]
    #[schemars(range(min = -3, max = 3))]
    octave: i32,
    /// Its phrases in order: `A` to `G` and then `a` to `g` climb the scale, `-` holds and `.` rests. Spaces are ignored.
    #[schemars(length(min = 1, max = 32))]
    phrases: Vec<String>,
}

impl Line {
    fn signs(&self) -> Vec<char> {
        let signs = self.phrases.iter().flat_map(|phrase| phrase.chars());
        signs.filter(|sign| !sign.is_whitespace()).collect()
    }
}

impl Air {
    fn steps(&self) -> usize {
        let lengths = self.lines.iter().map(|line| line.signs().len());
        lengths.max().unwrap_or(0)
    }

    fn seconds(&self) -> f32 {
        self.steps() as f32 * self.step
    }

    /// What is wrong with the phrases of `line`, if anything.
    pub fn mistake_in(&self, line: &Line) -> Option<String> {
        let (signs, steps) = (line.signs(), self.steps());
        let is_known = |sign: char| LETTERS.contains(sign) || [HOLD, REST].contains(&sign);
        if let Some(sign) = signs.iter().find(|&&sign| !is_known(sign)) {
            return Some(format!("expected A to G, a to g, - or ., found {sign:?}"));
        }
        let count = signs.len();
        if count == 0 || !steps.is_multiple_of(count) {
            return Some(format!(
                "expected a number of signs that divides the longest line's {steps}, found {count}"
            ));
        }
        let seconds = count as f32 * self.step;
        (seconds > LONGEST_SECONDS)
            .then(|| format!("expected at most {LONGEST_SECONDS} seconds, found {seconds:.1}"))
    }

    pub(crate) fn load(&self, config: &MusicConfig) -> Load {
        let steps = self.steps();
        let load = |line: &Line| {
            let signs = line.signs();
            let notes = signs.iter().filter(|&&sign| LETTERS.contains(sign)).count();
            let sounding = signs.iter().filter(|&&sign| sign != REST).count();
            let length = sounding as f32 * self.step / notes.max(1) as f32;
            Load::of_notes(config, &line.patch, notes, length).times(steps / signs.len().max(1))
        };
        self.lines.iter().map(load).sum()
    }

    pub(super) fn mix(&self) -> CueMix {
        CueMix {
            bus: Bus::Music,
            level_db: self.level,
            range: None,
            priority: 0,
        }
    }

    pub(super) fn render(&self, config: &MusicConfig, key: &Key, sample_rate: u32) -> Rendering {
        let mut clip = Clip::new(config, sample_rate);
        for line in &self.lines {
            self.play(line, key, &mut clip);
        }
        clip.render(Some(self.room), Ending::Loop(self.seconds()))
    }

    fn play(&self, line: &Line, key: &Key, clip: &mut Clip) {
        /// The share of a step left between notes, so that two alike are heard as two.
        const BREATH: f32 = 0.15;
        let signs: Vec<char> = line
            .signs()
            .into_iter()
            .cycle()
            .take(self.steps())
            .collect();
        for (index, &sign) in signs.iter().enumerate() {
            let Some(degree) = LETTERS.find(sign) else {
                continue;
            };
            let note = key.note_from(HOME_OCTAVE + 12 * line.octave, 0, degree as i32);
            let holds = signs[index + 1..].iter().take_while(|&&next| next == HOLD);
            let seconds = (holds.count() as f32 + 1.0 - BREATH) * self.step;
            let is_on_beat = index.is_multiple_of(self.beat);
            let tone = Tone {
                gain: gain(line.level - if is_on_beat { 0.0 } else { self.lilt }),
                ..Tone::new(hertz(note), seconds, Seed(index as u64))
            };
            clip.play(&line.patch, index as f32 * self.step, tone);
        }
    }
}
