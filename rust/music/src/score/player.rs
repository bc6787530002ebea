//! One part reading a phrase: when it plays, at what pitch, and how hard.

use coven_core::Seed;

use super::part::{Part, Plays};
use super::pattern::{BAR, Hit, PHRASE, Stroke};
use super::{Note, OCTAVE, Phrase};
use crate::Role;
use crate::maths::{gain, hertz, ratio};
use crate::synth::{Channel, Tone};

const STEPS_PER_BEAT: usize = 4;

pub(super) struct Player<'a> {
    pub phrase: &'a Phrase<'a>,
    pub part: &'a Part,
    /// The MIDI note at the bottom of its octave: the part's own, or its singer's.
    pub low: i32,
    /// Its place among the block's parts.
    pub entry: usize,
    pub seed: Seed,
}

impl Player<'_> {
    pub fn play(&self, notes: &mut Vec<Note>) {
        let first = self.phrase.first_step();
        let (start, end) = self.span();
        let steps = start.max(first)..end.min(first + PHRASE / 2);
        let mut before: Option<(usize, i32)> = None;
        let hits = self.hits().into_iter();
        for (hit, turn) in hits.filter(|(hit, _)| steps.contains(&hit.step)) {
            let seed = self.seed.numbered(hit.step as u64);
            if hit.stroke == Stroke::Optional && seed.unit() >= self.phrase.block.energy {
                continue;
            }
            let hit = Hit {
                steps: hit.steps.min(end - hit.step),
                ..hit
            };
            let pitches = self.pitches(hit.step, self.part.notes[turn % self.part.notes.len()]);
            let tied_from = before.filter(|&(end, _)| end == hit.step && pitches.len() == 1);
            for &pitch in &pitches {
                let mut note = self.note(hit, pitch, seed);
                note.tone.glide_from = tied_from.map_or(0.0, |(_, from)| (from - pitch) as f32);
                note.tone.gain /= libm::sqrtf(pitches.len() as f32);
                notes.push(note);
                if hit.stroke == Stroke::Roll {
                    notes.push(Note {
                        beat: note.beat + 0.5 / STEPS_PER_BEAT as f32,
                        ..note
                    });
                }
                before = Some((hit.step + hit.steps, pitch));
            }
        }
    }

    /// The steps of the phrase in which it plays. Kick and bass leave the last beat to the fill,
    /// and before a drop so does everything but the drums.
    fn span(&self) -> (usize, usize) {
        let [first, last] = self.part.bars;
        let rests = match self.part.channel {
            Channel::Kick | Channel::Bass => true,
            Channel::Music => self.phrase.block.role == Role::Build,
            Channel::Drums => false,
        };
        let limit = if rests {
            PHRASE - STEPS_PER_BEAT
        } else {
            PHRASE
        };
        ((first - 1) * BAR, (last * BAR).min(limit))
    }

    /// Its hits through the phrase, each with its turn in the part's list of notes.
    fn hits(&self) -> Vec<(Hit, usize)> {
        let held = |step, end| Hit {
            step,
            steps: end - step,
            stroke: Stroke::Normal,
        };
        let (start, _) = self.span();
        match (&self.part.pattern, self.part.plays) {
            (Some(pattern), _) => {
                let hits = pattern.hits();
                let repeat = |offset: usize| {
                    let moved = hits.iter().map(move |&hit| Hit {
                        step: hit.step + offset,
                        ..hit
                    });
                    moved.zip(0..)
                };
                (0..PHRASE)
                    .step_by(pattern.steps())
                    .flat_map(repeat)
                    .collect()
            }
            (None, Plays::Tune | Plays::Hook | Plays::Harmony) => self
                .phrase
                .melody_of(self.part.plays)
                .iter()
                .map(|note| note.hit)
                .zip(0..)
                .collect(),
            (None, Plays::Key) => vec![(held(start, PHRASE), 0)],
            (None, _) => {
                let next =
                    |&step: &usize| Some(self.phrase.chord_end(step)).filter(|&end| end < PHRASE);
                let steps = std::iter::successors(Some(start), next);
                steps
                    .map(|step| held(step, self.phrase.chord_end(step)))
                    .zip(0..)
                    .collect()
            }
        }
    }

    /// The MIDI notes of a hit on `step` for which the part's list says `written`.
    fn pitches(&self, step: usize, written: i32) -> Vec<i32> {
        let Phrase { key, block, .. } = self.phrase;
        let (chord, low) = (self.phrase.chords[step / BAR], self.low);
        let in_key = |degree| vec![key.note_from(low, 0, degree)];
        match self.part.plays {
            Plays::Key => in_key(written),
            Plays::Root => vec![key.note_from(low, chord.root, chord.degree(written))],
            Plays::Chord => chord.voicing(key, low, block.sevenths),
            Plays::Arpeggio => {
                let tones = chord.voicing(key, low, false);
                vec![tones[written.rem_euclid(3) as usize] + 12 * written.div_euclid(3)]
            }
            Plays::Tune | Plays::Hook => {
                in_key(self.phrase.tune_at(self.part.plays, step) + written)
            }
            Plays::Harmony => {
                let third_below = self.phrase.tune_at(Plays::Tune, step) - 2;
                let mut below = (third_below - OCTAVE..=third_below).rev();
                let in_chord = below.find(|&degree| chord.has(degree));
                in_key(in_chord.unwrap_or(third_below) + written)
            }
        }
    }

    fn note(&self, hit: Hit, pitch: i32, seed: Seed) -> Note {
        let (part, style) = (self.part, self.phrase.style);
        let (start, end) = self.span();
        let progress = (hit.step - start) as f32 / (end - start) as f32;
        let swing = if hit.step % 2 == 1 { style.swing } else { 0.0 };
        let stray = |purpose| seed.named(purpose).unit() * 2.0 - 1.0;
        let vowel = part.vowels[(seed.named("vowel").0 % part.vowels.len() as u64) as usize];
        let velocity = match hit.stroke {
            Stroke::Accent => style.velocity.accent,
            Stroke::Normal => style.velocity.normal,
            Stroke::Ghost | Stroke::Optional | Stroke::Roll => style.velocity.ghost,
        };
        let hz = hertz(pitch) * ratio(part.rise * progress);
        Note {
            entry: self.entry,
            beat: ((hit.step - self.phrase.first_step()) as f32 + swing) / STEPS_PER_BEAT as f32,
            beats: hit.steps as f32 * part.gate / STEPS_PER_BEAT as f32,
            tone: Tone {
                velocity: velocity * (1.0 + style.velocity.variation * stray("velocity")),
                gain: gain(part.level + part.swell * (progress - 1.0)),
                pan: part.pan + part.scatter * stray("pan"),
                vowels: [vowel; 2],
                ..Tone::new(hz, 0.0, seed.numbered(pitch as u64))
            },
        }
    }
}
