//! Keys and chords. A degree counts scale steps from the home note, which is 0.

use crate::conductor::SetConfig;

pub(crate) const OCTAVE: i32 = 7;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Key {
    root: i32,
    scale: [i32; 7],
}

impl Key {
    pub fn new(set: &SetConfig, semitones: i32) -> Self {
        Self {
            root: set.root + semitones.clamp(-24, 24),
            scale: set.scale,
        }
    }

    /// The MIDI note of `degree`.
    pub fn note(&self, degree: i32) -> i32 {
        self.root + 12 * degree.div_euclid(OCTAVE) + self.scale[degree.rem_euclid(OCTAVE) as usize]
    }

    /// The MIDI note of `degree`, moved by octaves so that `anchor` lies in the octave from `low`.
    pub fn note_from(&self, low: i32, anchor: i32, degree: i32) -> i32 {
        self.note(degree) - 12 * (self.note(anchor) - low).div_euclid(12)
    }

    /// The degree whose note is nearest to `note`.
    pub fn nearest_degree(&self, note: f32) -> i32 {
        let octave = libm::floorf((note - self.root as f32) / 12.0) as i32 * OCTAVE;
        let distance = |degree: &i32| (self.note(*degree) as f32 - note).abs();
        let nearest = (octave..=octave + OCTAVE).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.unwrap_or(octave)
    }

    /// The chord on the `number`th note of the scale, counting from 1.
    pub fn chord(&self, number: u8) -> Chord {
        let root = i32::from(number) - 1;
        Chord {
            root,
            is_diminished: self.note(root + 4) - self.note(root) == 6,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord {
    pub root: i32,
    is_diminished: bool,
}

impl Chord {
    /// The degree `steps` above the root. A diminished fifth is raised to the sixth, which makes
    /// that chord a major one in first inversion: still in key, and no longer sour.
    pub fn degree(&self, steps: i32) -> i32 {
        let is_sour = self.is_diminished && steps.rem_euclid(OCTAVE) == 4;
        self.root + steps + i32::from(is_sour)
    }

    pub fn triad(&self) -> [i32; 3] {
        [0, 2, 4].map(|steps| self.degree(steps))
    }

    pub fn has(&self, degree: i32) -> bool {
        self.triad()
            .iter()
            .any(|tone| (tone - degree) % OCTAVE == 0)
    }

    /// Its MIDI notes, rising, in the octave from `low`. Keeping every chord to one octave leads
    /// each voice by the shortest way.
    pub fn voicing(&self, key: &Key, low: i32, seventh: bool) -> Vec<i32> {
        // A major seventh would fold to a semitone from the root, so such a chord takes its ninth.
        let is_major = key.note(self.root + 6) - key.note(self.root) == 11;
        let colour = self.degree(if is_major { 8 } else { 6 });
        let degrees = self.triad().into_iter().chain(seventh.then_some(colour));
        let mut notes: Vec<_> = degrees
            .map(|degree| key.note_from(low, degree, degree))
            .collect();
        notes.sort_unstable();
        notes
    }
}
