//! One layer of one note, sounding.

use coven_core::Seed;

use super::oscillator::Source;
use super::patch::{FilterShape, Sway};
use super::vowel::Mouth;
use super::{CHUNK, Chunk, Filter, Layer, SILENCE, Vowel, pan_and_fade};
use crate::maths::{gain, pan, ratio, remaining, saturate, sine, sweep};

/// An envelope below this has finished.
const INAUDIBLE: f32 = 0.004;
/// Seconds in which a silenced voice dies.
const SILENCING: f32 = 0.04;
/// Seconds for vibrato to reach its depth: singers hold a note straight at first.
const VIBRATO_ONSET: f32 = 0.25;

/// What a patch is asked to play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tone {
    pub hz: f32,
    /// Semitones from this note to the one before, for patches that glide.
    pub glide_from: f32,
    /// Semitones that it climbs over its length.
    pub bend: f32,
    pub seconds: f32,
    /// How hard it is struck, which opens the filter as well.
    pub velocity: f32,
    pub gain: f32,
    pub pan: f32,
    /// The vowel that it starts on, and the one that it ends on.
    pub vowels: [Vowel; 2],
    /// Scales the formants: above 1 for a small throat.
    pub throat: f32,
    pub seed: Seed,
}

impl Tone {
    pub fn new(hz: f32, seconds: f32, seed: Seed) -> Self {
        Self {
            hz,
            glide_from: 0.0,
            bend: 0.0,
            seconds,
            velocity: 1.0,
            gain: 1.0,
            pan: 0.0,
            vowels: [Vowel::Ah; 2],
            throat: 1.0,
            seed,
        }
    }

    /// A voice for each of `layers`.
    pub fn voices(self, layers: &[Layer], sample_rate: f32) -> impl Iterator<Item = Voice> {
        layers.iter().zip(0..).map(move |(&layer, index)| Voice {
            source: Source::new(&layer, self.seed.numbered(index), sample_rate),
            filter: Filter::default(),
            mouth: Mouth::default(),
            gains: pan(self.pan).map(|side| side * self.gain * self.velocity * gain(layer.level)),
            age: -layer.wait,
            pitch: 0.0,
            levels: [0.0; 2],
            fading: None,
            finished: false,
            frame_seconds: 1.0 / sample_rate,
            tone: self,
            layer,
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Voice {
    layer: Layer,
    tone: Tone,
    source: Source,
    filter: Filter,
    mouth: Mouth,
    gains: [f32; 2],
    age: f32,
    /// In cycles a frame.
    pitch: f32,
    /// The envelope at the start of the chunk and at its end.
    levels: [f32; 2],
    /// What is left of a voice that has been silenced.
    fading: Option<f32>,
    finished: bool,
    frame_seconds: f32,
}

impl Voice {
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Ends the voice as fast as can be done without a click.
    pub fn silence(&mut self) {
        self.fading.get_or_insert(1.0);
    }

    /// The next chunk, with pitch and time both scaled by `speed`, as on tape.
    ///
    /// The desk calls the stages itself, each for every voice in turn. The processor then works on
    /// several voices at once, where within one it would wait for each result.
    pub fn run(&mut self, speed: f32) -> Chunk {
        let mut chunk = SILENCE;
        self.advance(speed);
        if let Some(filter) = self.sound(&mut chunk) {
            filter.run(&mut chunk);
        }
        self.amplify(&mut chunk);
        chunk
    }

    /// Moves on by a chunk, and sets the pitch, the filters and the level for it.
    pub(super) fn advance(&mut self, speed: f32) {
        let tick = self.frame_seconds * speed;
        let started = self.age.max(0.0);
        self.age += tick * CHUNK as f32;
        if self.is_waiting() {
            self.finished = self.fading.is_some();
            return;
        }
        self.pitch = self.hz(started) * tick;
        self.source.modulate(&self.layer, started);
        if self.layer.vowels {
            let scale = self.tone.throat * tick;
            self.mouth
                .shape(self.tone.vowels, self.progress(), self.pitch, scale);
        }
        if let Some(shape) = &self.layer.filter {
            let cutoff = self.cutoff(shape, started) * tick;
            self.filter.tune(shape.pass, cutoff, shape.q);
        }
        self.levels = [self.levels[1], self.next_level()];
    }

    /// Fills `chunk`, and gives the filter that it has yet to go through.
    pub(super) fn sound(&mut self, chunk: &mut Chunk) -> Option<&mut Filter> {
        if self.is_waiting() {
            *chunk = SILENCE;
            return None;
        }
        self.source.run(&self.layer, self.pitch, chunk);
        self.distort(chunk);
        if self.layer.vowels {
            self.mouth.run(chunk);
        }
        self.layer.filter.is_some().then_some(&mut self.filter)
    }

    /// Applies the envelope and the pan.
    #[inline]
    pub(super) fn amplify(&self, chunk: &mut Chunk) {
        let [from, to] = self.levels;
        pan_and_fade(chunk, self.gains, from, to);
    }

    fn is_waiting(&self) -> bool {
        self.age <= 0.0
    }

    fn progress(&self) -> f32 {
        (self.age / self.tone.seconds).min(1.0)
    }

    fn hz(&self, age: f32) -> f32 {
        let layer = &self.layer;
        let mut semitones = (layer.rise + self.tone.bend) * self.progress();
        if let Some(drop) = layer.drop {
            semitones += drop.semitones * remaining(age, drop.seconds);
        }
        if layer.glide > 0.0 {
            semitones += self.tone.glide_from * remaining(age, layer.glide);
        }
        if let Some(vibrato) = layer.vibrato {
            let onset = VIBRATO_ONSET.min(self.tone.seconds / 2.0);
            semitones += swaying(vibrato, age) * (age / onset).min(1.0);
        }
        let bent = if semitones == 0.0 {
            1.0
        } else {
            ratio(semitones)
        };
        layer.hz.unwrap_or(self.tone.hz) * layer.ratio * bent
    }

    fn cutoff(&self, shape: &FilterShape, age: f32) -> f32 {
        let mut hz = shape
            .to
            .map_or(shape.hz, |to| sweep(shape.hz, to, self.progress()));
        if shape.reach != 0.0 {
            hz += shape.reach * self.tone.velocity * remaining(age, shape.decay);
        }
        let octaves = shape.wobble.map(|wobble| swaying(wobble, age));
        octaves
            .map_or(hz, |octaves| hz * libm::exp2f(octaves))
            .max(20.0)
    }

    fn distort(&self, chunk: &mut Chunk) {
        if self.layer.drive > 0.0 {
            let push = 0.5 + 5.0 * self.layer.drive;
            let trim = 1.0 / saturate(push);
            for sample in chunk.as_flattened_mut() {
                *sample = saturate(*sample * push) * trim;
            }
        }
    }

    /// The level at the end of the chunk, which is 0 if that finishes the voice.
    fn next_level(&mut self) -> f32 {
        let envelope = self.envelope();
        if let Some(left) = &mut self.fading {
            *left = (*left - self.frame_seconds * CHUNK as f32 / SILENCING).max(0.0);
        }
        let has_died = envelope < INAUDIBLE && self.age > self.layer.attack;
        self.finished = has_died || self.fading == Some(0.0);
        if self.finished {
            0.0
        } else {
            envelope * self.expression()
        }
    }

    fn envelope(&self) -> f32 {
        let layer = &self.layer;
        let held = if layer.sustain > 0.0 {
            self.age.min(self.tone.seconds)
        } else {
            self.age
        };
        let decaying = held - layer.attack - layer.hold;
        let level = if decaying <= 0.0 {
            (held / layer.attack).min(1.0)
        } else if layer.sustain == 1.0 {
            1.0
        } else {
            layer.sustain + (1.0 - layer.sustain) * remaining(decaying, layer.decay)
        };
        if held < self.age {
            level * remaining(self.age - held, layer.release)
        } else {
            level
        }
    }

    /// Everything but the envelope that changes the level.
    fn expression(&self) -> f32 {
        let mut level = self.fading.unwrap_or(1.0);
        if self.layer.swell > 0.0 {
            level *= gain(self.layer.swell * (self.progress() - 1.0));
        }
        if let Some(Sway { depth, hz }) = self.layer.tremolo {
            level *= 1.0 - depth.min(1.0) * (0.5 - 0.5 * sine(hz * self.age + 0.25));
        }
        level
    }
}

fn swaying(sway: Sway, age: f32) -> f32 {
    sway.depth * sine(sway.hz * age)
}
