//! A run of notes on one patch: what effects and ambience are made of.

use coven_core::{Seed, Stream};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Clip;
use super::Load;
use crate::config::MusicConfig;
use crate::maths::{gain, hertz};
use crate::score::Key;
use crate::synth::{Tone, Vowel};

/// The MIDI note at the bottom of the octave in which a stroke's degree 0 lies.
pub(super) const HOME_OCTAVE: i32 = 53;

/// A run of notes on one patch.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Stroke {
    /// Its instrument.
    pub patch: String,
    /// Seconds until its first note.
    #[schemars(range(min = 0, max = 60))]
    at: f32,
    /// Scale steps from the home note below middle C; 7 is an octave.
    #[schemars(length(min = 1, max = 32), inner(range(min = -28, max = 42)))]
    notes: Vec<i32>,
    /// How many times the notes are played through.
    #[schemars(range(min = 1, max = 32))]
    times: usize,
    /// Seconds from one note to the next; 0 makes a chord.
    #[schemars(range(min = 0, max = 10))]
    every: f32,
    /// Seconds that each note lasts.
    #[schemars(range(min = 0.005, max = 20))]
    length: f32,
    /// Its level, in dB.
    #[schemars(range(min = -60, max = 24))]
    level: f32,
    /// The dB by which each note is quieter than the last.
    #[schemars(range(min = -3, max = 24))]
    fade: f32,
    /// Semitones that each note climbs.
    #[schemars(range(min = -48, max = 48))]
    bend: f32,
    /// Each note is late by up to this many seconds, at random.
    #[schemars(range(min = 0, max = 10))]
    scatter: f32,
    /// Each note is higher by up to this many scale steps, at random.
    #[schemars(range(min = 0, max = 14))]
    stray: usize,
    /// The vowel that each note starts on, and the one that it ends on.
    vowels: [Vowel; 2],
    /// Whether it climbs with affection, or with the speaker's number.
    climbs: bool,
    /// The least level of animal for which it plays. The last speaker counts as level 1.
    #[schemars(range(min = 0, max = 3))]
    pub from_level: u8,
}

impl Default for Stroke {
    fn default() -> Self {
        Self {
            patch: String::new(),
            at: 0.0,
            notes: vec![0],
            times: 1,
            every: 0.0,
            length: 0.2,
            level: 0.0,
            fade: 0.0,
            bend: 0.0,
            scatter: 0.0,
            stray: 0,
            vowels: [Vowel::Ah; 2],
            climbs: false,
            from_level: 0,
        }
    }
}

/// How one playing of a stroke differs from what is written.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shift {
    /// Scale steps higher, if the stroke climbs.
    pub climb: i32,
    pub seconds: f32,
    /// In dB.
    pub level: f32,
}

impl Stroke {
    pub(super) fn load(&self, config: &MusicConfig) -> Load {
        Load::of_notes(
            config,
            &self.patch,
            self.notes.len() * self.times,
            self.length,
        )
    }

    /// Lays its notes into `clip`.
    pub(super) fn play(&self, key: &Key, shift: Shift, stream: &mut Stream, clip: &mut Clip) {
        const LOUDEST: f32 = 48.0;
        let climb = if self.climbs { shift.climb } else { 0 };
        let degrees = self
            .notes
            .iter()
            .cycle()
            .take(self.notes.len() * self.times);
        let mut before = None;
        for (index, degree) in degrees.enumerate() {
            let degree = degree + climb + stream.below(self.stray + 1) as i32;
            let note = key.note_from(HOME_OCTAVE, 0, degree);
            let at = shift.seconds
                + self.at
                + self.every * index as f32
                + stream.between(0.0, self.scatter);
            let tone = Tone {
                gain: gain((shift.level + self.level - self.fade * index as f32).min(LOUDEST)),
                glide_from: before
                    .filter(|_| self.every > 0.0)
                    .map_or(0, |from| from - note) as f32,
                bend: self.bend,
                vowels: self.vowels,
                ..Tone::new(hertz(note), self.length, Seed(stream.below(1 << 30) as u64))
            };
            clip.play(&self.patch, at, tone);
            before = Some(note);
        }
    }
}
