//! `patches.json`: every instrument, as layers of oscillator, filter and envelope.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::Pass;

/// The most oscillators in one layer.
pub(super) const MOST_UNISON: usize = 7;

/// The instruments of the music and the effects.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Patches {
    /// Each patch by name.
    pub patches: BTreeMap<String, Patch>,
}

/// Layers that sound together.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Patch(#[schemars(length(min = 1, max = 6))] Vec<Layer>);

impl Patches {
    /// The layers of the patch called `name`.
    pub fn layers(&self, name: &str) -> &[Layer] {
        self.patches.get(name).map_or(&[], |patch| &patch.0)
    }
}

/// An oscillator through a filter and an envelope. A decay or release is the time to fall by 40 dB.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Layer {
    /// What the oscillator makes.
    pub wave: Wave,
    /// Its level, in dB.
    #[schemars(range(min = -60, max = 24))]
    pub level: f32,
    /// A fixed frequency, in place of the note's.
    #[schemars(range(min = 1, max = 16000))]
    pub hz: Option<f32>,
    /// Multiplies the frequency.
    #[schemars(range(min = 0.125, max = 32))]
    pub ratio: f32,
    /// How many oscillators play.
    #[schemars(range(min = 1, max = 7))]
    pub unison: u8,
    /// Cents from the lowest of them to the highest.
    #[schemars(range(min = 0, max = 1200))]
    pub detune: f32,
    /// How far they, or noise, spread from left to right.
    #[schemars(range(min = 0, max = 1))]
    pub width: f32,
    /// Seconds of silence before the layer starts.
    #[schemars(range(min = 0, max = 2))]
    pub wait: f32,
    /// Seconds to reach full level.
    #[schemars(range(min = 0.0005, max = 10))]
    pub attack: f32,
    /// Seconds at full level.
    #[schemars(range(min = 0, max = 2))]
    pub hold: f32,
    /// Seconds to fall to the sustain.
    #[schemars(range(min = 0.002, max = 10))]
    pub decay: f32,
    /// The level while the note lasts. At 0 the layer rings out, however long the note.
    #[schemars(range(min = 0, max = 1))]
    pub sustain: f32,
    /// Seconds to die away after the note.
    #[schemars(range(min = 0.005, max = 10))]
    pub release: f32,
    /// The dB that it climbs over the length of the note, to end at its level.
    #[schemars(range(min = 0, max = 60))]
    pub swell: f32,
    /// The semitones that it climbs over the length of the note.
    #[schemars(range(min = -48, max = 48))]
    pub rise: f32,
    /// Seconds to slide from the note before.
    #[schemars(range(min = 0, max = 1))]
    pub glide: f32,
    /// Starts off pitch and falls into tune.
    pub drop: Option<PitchDrop>,
    /// Sways the pitch; a depth of 1 is a semitone.
    pub vibrato: Option<Sway>,
    /// Sways the level; a depth of 1 reaches silence.
    pub tremolo: Option<Sway>,
    /// Modulates a sine's phase, for bells and keys.
    pub fm: Option<Modulator>,
    /// The share of noise mixed with the oscillator.
    #[schemars(range(min = 0, max = 1))]
    pub breath: f32,
    /// Distortion, before the filter.
    #[schemars(range(min = 0, max = 1))]
    pub drive: f32,
    /// Sings the note's vowel.
    pub vowels: bool,
    /// Shapes the tone.
    pub filter: Option<FilterShape>,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            level: 0.0,
            hz: None,
            ratio: 1.0,
            unison: 1,
            detune: 0.0,
            width: 0.0,
            wait: 0.0,
            attack: 0.001,
            hold: 0.0,
            decay: 0.3,
            sustain: 0.0,
            release: 0.05,
            swell: 0.0,
            rise: 0.0,
            glide: 0.0,
            drop: None,
            vibrato: None,
            tremolo: None,
            fm: None,
            breath: 0.0,
            drive: 0.0,
            vowels: false,
            filter: None,
        }
    }
}

/// What an oscillator makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    /// A square that is high for a quarter of the time.
    Pulse,
    /// Six clashing squares.
    Metal,
    Noise,
    /// Random clicks, as many a second as the frequency.
    Crackle,
}

/// A fall into tune.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct PitchDrop {
    /// How far above the note it starts; below, if negative.
    #[schemars(range(min = -48, max = 60))]
    pub semitones: f32,
    /// How long it takes.
    #[schemars(range(min = 0.002, max = 10))]
    pub seconds: f32,
}

/// A regular swaying.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct Sway {
    /// How far.
    #[schemars(range(min = 0, max = 24))]
    pub depth: f32,
    /// How often.
    #[schemars(range(min = 0.01, max = 200))]
    pub hz: f32,
}

/// A second sine that bends the first.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct Modulator {
    /// Its frequency, as a multiple of the first's.
    #[schemars(range(min = 0.25, max = 16))]
    pub ratio: f32,
    /// Its strength, in radians.
    #[schemars(range(min = 0, max = 8))]
    pub index: f32,
    /// Seconds for it to fade.
    #[schemars(range(min = 0.002, max = 20))]
    pub decay: f32,
}

/// A filter and how it moves.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct FilterShape {
    /// What it lets through.
    pub pass: Pass,
    /// Where it rests.
    #[schemars(range(min = 20, max = 20000))]
    pub hz: f32,
    /// Its resonance.
    #[schemars(range(min = 0.4, max = 20))]
    pub q: f32,
    /// How many Hz higher it starts on a full-strength note; lower, if negative.
    #[schemars(range(min = -16000, max = 16000))]
    pub reach: f32,
    /// Seconds to come to rest.
    #[schemars(range(min = 0.002, max = 10))]
    pub decay: f32,
    /// Where it has swept to by the end of the note.
    #[schemars(range(min = 20, max = 20000))]
    pub to: Option<f32>,
    /// Sways it; a depth of 1 is an octave.
    pub wobble: Option<Sway>,
}

impl Default for FilterShape {
    fn default() -> Self {
        Self {
            pass: Pass::Low,
            hz: 1000.0,
            q: std::f32::consts::FRAC_1_SQRT_2,
            reach: 0.0,
            decay: 0.3,
            to: None,
            wobble: None,
        }
    }
}
