//! `parts.json`: what each player plays, on which patch, and where it sits in the mix.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::Pattern;
use crate::synth::{Channel, Route, Vowel};

/// The parts that sections are made of.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Parts {
    /// How late every second sixteenth is, as a share of a sixteenth.
    #[schemars(range(min = 0, max = 0.5))]
    pub swing: f32,
    /// How hard each kind of hit is struck.
    pub velocity: Velocities,
    /// Each part by name.
    pub parts: BTreeMap<String, Part>,
}

/// How hard each kind of hit is struck.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Velocities {
    /// An `X`.
    #[schemars(range(min = 0, max = 1))]
    pub accent: f32,
    /// An `x`.
    #[schemars(range(min = 0, max = 1))]
    pub normal: f32,
    /// An `o`, `?` or `r`.
    #[schemars(range(min = 0, max = 1))]
    pub ghost: f32,
    /// The share by which each hit may differ.
    #[schemars(range(min = 0, max = 0.5))]
    pub variation: f32,
}

/// One player.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Part {
    /// Its instrument.
    pub patch: String,
    /// Where its pitches come from.
    pub plays: Plays,
    /// Its rhythm, of 1, 2, 4 or 8 bars. With none it holds each chord, or follows the tune; a part
    /// that plays in the key holds one note through all its bars.
    pub pattern: Option<Pattern>,
    /// The pitch of each hit in turn, starting again with the pattern.
    #[schemars(length(min = 1, max = 64), inner(range(min = -14, max = 21)))]
    pub notes: Vec<i32>,
    /// The MIDI note at the bottom of the octave that it plays from.
    #[schemars(range(min = 24, max = 96))]
    pub low: i32,
    /// The first and last bar of a phrase in which it plays.
    #[schemars(inner(range(min = 1, max = 8)))]
    pub bars: [usize; 2],
    /// The share of each note's length that is held.
    #[schemars(range(min = 0.05, max = 2))]
    pub gate: f32,
    /// The vowels that it sings; each note takes one.
    #[schemars(length(min = 1, max = 16))]
    pub vowels: Vec<Vowel>,
    /// The least energy at which it joins in.
    #[schemars(range(min = 0, max = 1))]
    pub energy: f32,
    /// Its channel on the desk.
    pub channel: Channel,
    /// Its level, in dB.
    #[schemars(range(min = -60, max = 12))]
    pub level: f32,
    /// The dB that it climbs through its bars, to end at its level.
    #[schemars(range(min = 0, max = 40))]
    pub swell: f32,
    /// The semitones that it climbs through its bars. Meant for drums: it leaves the key.
    #[schemars(range(min = -24, max = 24))]
    pub rise: f32,
    /// Its place from left to right.
    #[schemars(range(min = -1, max = 1))]
    pub pan: f32,
    /// How far its notes stray from that place.
    #[schemars(range(min = 0, max = 1))]
    pub scatter: f32,
    /// How much goes to the reverb.
    #[schemars(range(min = 0, max = 4))]
    pub reverb: f32,
    /// How much goes to the echo.
    #[schemars(range(min = 0, max = 4))]
    pub echo: f32,
}

impl Default for Part {
    fn default() -> Self {
        Self {
            patch: String::new(),
            plays: Plays::Key,
            pattern: None,
            notes: vec![0],
            low: 57,
            bars: [1, 8],
            gate: 0.95,
            vowels: vec![Vowel::Ah],
            energy: 0.0,
            channel: Channel::Drums,
            level: 0.0,
            swell: 0.0,
            rise: 0.0,
            pan: 0.0,
            scatter: 0.0,
            reverb: 0.0,
            echo: 0.0,
        }
    }
}

impl Part {
    /// Whether it carries a melody, of which only one can be followed at a time.
    pub fn is_melodic(&self) -> bool {
        matches!(self.plays, Plays::Tune | Plays::Hook | Plays::Harmony)
    }

    pub fn route(&self) -> Route {
        Route {
            channel: self.channel,
            reverb: self.reverb,
            echo: self.echo,
        }
    }
}

/// Where a part's pitches come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Plays {
    /// `notes` are scale steps above the home note, whatever the chord. Drums play this.
    Key,
    /// `notes` are scale steps above the chord's root.
    Root,
    /// `notes` count up through the chord's tones.
    Arpeggio,
    /// The whole chord.
    Chord,
    /// The phrase's tune; with a pattern, the note that the tune has reached at each hit.
    Tune,
    /// The night's hook, fitted to the phrase's chords.
    Hook,
    /// A second voice, on the chord tone a third or more below the tune.
    Harmony,
}
