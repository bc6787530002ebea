//! The drone in a legend's circle, and the voice over it. Both keep real time while the track slows.

use coven_core::{Seed, Stream};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::maths::{approach, gain, hertz};
use crate::score::Key;
use crate::synth::{CHUNK, Chunk, Reverb, SILENCE, Tone, Voice, Vowel, add, fade};
use crate::{Family, MusicConfig, Situation};

const FADE_SECONDS: f32 = 1.2;

/// The music of a legend's circle.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct CircleConfig {
    /// The patch that holds the home note.
    pub drone: String,
    /// The MIDI note at the bottom of its octave.
    #[schemars(range(min = 24, max = 96))]
    drone_low: i32,
    /// The level of drone and voice, in dB.
    #[schemars(range(min = -60, max = 12))]
    level: f32,
    /// Seconds in a beat of the circle's own time.
    #[schemars(range(min = 0.2, max = 4))]
    beat_seconds: f32,
    /// Seconds for its reverb to fall by 60 dB.
    #[schemars(range(min = 0.1, max = 12))]
    reverb_seconds: f32,
    /// The calls that the voice picks from.
    #[schemars(length(min = 1))]
    calls: Vec<Call>,
}

/// Scale degrees from 0, a beat each. The last is held for two beats, and a beat's rest follows.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
struct Call(#[schemars(length(min = 1, max = 8), inner(range(min = -7, max = 14)))] Vec<i32>);

#[derive(Clone, Debug)]
pub(super) struct Circle {
    stream: Stream,
    seed: Seed,
    voices: Vec<Voice>,
    reverb: Reverb,
    level: f32,
    /// Seconds until the next note, and the notes left in this call, last first.
    wait: f32,
    call: Vec<i32>,
    sample_rate: f32,
}

impl Circle {
    pub fn new(config: &CircleConfig, seed: Seed, sample_rate: f32) -> Self {
        Self {
            stream: Stream::new(seed, "circle"),
            seed,
            voices: Vec::new(),
            reverb: Reverb::new(config.reverb_seconds, sample_rate),
            level: 0.0,
            wait: 0.0,
            call: Vec::new(),
            sample_rate,
        }
    }

    pub fn add_to(
        &mut self,
        config: &MusicConfig,
        situation: &Situation,
        semitones: i32,
        mix: &mut Chunk,
    ) {
        let family = situation
            .circle
            .filter(|_| !situation.party_over && situation.pace > 0.0);
        if family.is_none() && self.level == 0.0 {
            self.voices.clear();
            self.call.clear();
            self.wait = 0.0;
            return;
        }
        let tick = CHUNK as f32 / self.sample_rate;
        self.wait -= tick;
        if let Some(family) = family.filter(|_| self.wait <= 0.0) {
            self.sing(config, family, &Key::new(&config.set, semitones));
        }
        let mut chunk = self.run();
        let level = approach(self.level, family.is_some().into(), tick / FADE_SECONDS);
        fade(&mut chunk, self.level, level);
        self.level = level;
        add(mix, &chunk, gain(config.mix.circle.level));
    }

    fn sing(&mut self, config: &MusicConfig, family: Family, key: &Key) {
        let circle = &config.mix.circle;
        if self.call.is_empty() {
            self.call
                .extend(self.stream.pick(&circle.calls).0.iter().rev());
            let seconds = (self.call.len() + 2) as f32 * circle.beat_seconds;
            self.start(
                config,
                &circle.drone,
                key.note_from(circle.drone_low, 0, 0),
                seconds,
            );
        }
        let degree = self.call.pop().unwrap_or_default();
        let (held, rest) = if self.call.is_empty() {
            (2.0, 1.0)
        } else {
            (1.0, 0.0)
        };
        let voice = config.voices.family(family);
        let note = key.note_from(voice.circle_low, 0, degree);
        self.start(config, &voice.circle, note, held * circle.beat_seconds);
        self.wait = (held + rest) * circle.beat_seconds;
    }

    fn start(&mut self, config: &MusicConfig, patch: &str, note: i32, seconds: f32) {
        self.seed = self.seed.named(patch);
        let tone = Tone {
            vowels: [Vowel::Oh, Vowel::Oo],
            ..Tone::new(hertz(note), seconds, self.seed)
        };
        self.voices
            .extend(tone.voices(config.patches.layers(patch), self.sample_rate));
    }

    fn run(&mut self) -> Chunk {
        let mut dry = SILENCE;
        for voice in &mut self.voices {
            add(&mut dry, &voice.run(1.0), 1.0);
        }
        self.voices.retain(|voice| !voice.is_finished());
        let mut wet = dry;
        self.reverb.run(&mut wet);
        add(&mut wet, &dry, 1.0);
        wet
    }
}
