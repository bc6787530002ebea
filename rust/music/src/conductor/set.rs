//! `set.json`: the key, the arc of the night, and the sections that it is played from.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::synth::Channel;

/// The plan of the night's music.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct SetConfig {
    /// The home note, as a MIDI number.
    #[schemars(range(min = 24, max = 47))]
    pub root: i32,
    /// The scale, in semitones above the home note.
    #[schemars(inner(range(min = 0, max = 11)))]
    pub scale: [i32; 7],
    /// Chord loops by name.
    pub loops: BTreeMap<String, ChordLoop>,
    /// The loops from which the seed picks the hook's own.
    #[schemars(length(min = 1))]
    pub hook_loops: Vec<String>,
    /// The steps of the night, from the boot to the finale.
    #[schemars(length(min = 1, max = 64))]
    pub arc: Vec<ArcStep>,
    /// What plays in place of a step while the sun rises.
    pub dawn: ArcStep,
    /// The blocks of four bars after which the arc resumes, if she plays on.
    #[schemars(range(min = 1, max = 1000))]
    pub dawn_blocks: u32,
    /// How the speakers bring the music in.
    pub boot: Boot,
    /// Parts that answer what happens near her.
    pub answers: Answers,
    /// The low-pass over a drop, in Hz.
    #[schemars(range(min = 100, max = 20000))]
    pub drop_low_pass: f32,
    /// How much louder a drop is than its groove, in dB.
    #[schemars(range(min = -12, max = 12))]
    pub drop_level: f32,
    /// Sections by name.
    pub sections: BTreeMap<String, Section>,
}

impl SetConfig {
    /// The arc's step `index`, or its last.
    pub fn step(&self, index: u8) -> &ArcStep {
        &self.arc[usize::from(index).min(self.arc.len() - 1)]
    }
}

/// Four chords, as degrees of the scale from 1.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct ChordLoop(#[schemars(inner(range(min = 1, max = 7)))] pub [u8; 4]);

/// Names with `|` between them. The seed picks one, and each wave moves on to the next.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Choice(String);

impl Choice {
    /// A name that stands for no part at all.
    pub const NOTHING: &str = "none";

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.split('|').map(str::trim)
    }

    /// The name whose turn it is.
    pub fn turn(&self, turn: u64) -> &str {
        let index = turn % self.names().count() as u64;
        self.names().nth(index as usize).unwrap_or_default()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// One step of the night.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct ArcStep {
    /// What the player sees it called.
    #[schemars(extend("prose" = true))]
    pub name: String,
    /// The chance that an optional hit plays; it also admits parts.
    #[schemars(range(min = 0, max = 1))]
    pub energy: f32,
    /// How far the key is raised.
    #[schemars(range(min = -12, max = 12))]
    pub semitones: i32,
    /// Its chord loops.
    pub loops: Choice,
    /// The four-on-the-floor section, under the hook and tune A.
    pub groove: Choice,
    /// The broken section, under tune B.
    pub breaks: Choice,
    /// The section with no kick, under tune C.
    pub breakdown: Choice,
    /// The section that leads to a wave of this step.
    pub build: Choice,
    /// Whether that takes 4 bars rather than 8.
    #[serde(default)]
    pub short_build: bool,
    /// The parts added to the groove as a wave lands.
    #[schemars(length(max = 16))]
    pub drop: Vec<Choice>,
    /// The part that plays the hook.
    pub hook: Choice,
    /// The part that plays tune A.
    pub lead: Choice,
    /// The part that sings tunes B and C.
    pub singer: Choice,
}

/// The music before every speaker is up.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Boot {
    /// The section that plays from the start. Its low-pass opens with the speakers.
    pub section: Choice,
    /// The part that each speaker adds.
    #[schemars(length(min = 1, max = 32))]
    pub speakers: Vec<Choice>,
}

/// Parts that come and go with what happens near her.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Answers {
    /// Added during a siege.
    #[schemars(length(max = 8))]
    pub siege: Vec<Choice>,
    /// Added near dancers.
    #[schemars(length(max = 8))]
    pub dancers: Vec<Choice>,
    /// Added near an angry legend.
    #[schemars(length(max = 8))]
    pub angry_legend: Vec<Choice>,
    /// Added for each family of animals that she carries or is lent, and for each legend that she has won.
    pub voices: BTreeMap<String, Choice>,
    /// Added while she has a duet.
    #[schemars(length(max = 8))]
    pub duet: Vec<Choice>,
    /// Added through a set, in the voice of its headliner.
    #[schemars(length(max = 8))]
    pub billed: Vec<Choice>,
    /// Added while that is on, in its voice. Its tune stands in for the section's.
    #[schemars(length(max = 8))]
    pub gig: Vec<Choice>,
    /// Added for two bars as her drop lands. Its tune stands in for any other.
    #[schemars(length(max = 8))]
    pub dropped: Vec<Choice>,
    /// All that plays while she is knocked out.
    #[schemars(length(max = 8))]
    pub knocked_out: Vec<Choice>,
}

/// An arrangement of eight bars.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Section {
    /// Its parts.
    #[schemars(length(max = 24))]
    pub parts: Vec<Choice>,
    /// The part that plays into the next section.
    pub fill: Option<Choice>,
    /// A part that plays tune A and joins the hook, in place of the step's lead.
    pub lead: Option<Choice>,
    /// For a build: the channels of the groove that play on. Kick and bass stop halfway.
    #[serde(default)]
    pub keeps: Vec<Channel>,
    /// Whether chords last one bar rather than two.
    #[serde(default)]
    pub quick_chords: bool,
    /// Whether chords have sevenths.
    #[serde(default)]
    pub sevenths: bool,
    /// The low-pass at its start and at its end, in Hz.
    #[schemars(inner(range(min = 100, max = 20000)))]
    pub low_pass: [f32; 2],
    /// Its level, in dB.
    #[serde(default)]
    #[schemars(range(min = -24, max = 12))]
    pub level: f32,
}
