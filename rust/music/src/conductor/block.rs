//! Four bars of music, as the conductor hands them to the score.

use coven_core::Seed;
use serde::{Deserialize, Serialize};

use crate::{Family, Situation};

/// What plays for four bars: one half of an eight-bar phrase.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    /// How many blocks of the night come before it.
    pub index: u32,
    /// The wave that it belongs to.
    pub wave: u32,
    /// The name of its step of the arc, such as "Night drive".
    pub title: String,
    /// The name of its section in config.
    pub section: String,
    /// What it does in the set.
    pub role: Role,
    /// Whether it is bars 5 to 8 of its phrase, which end in a fill.
    pub second_half: bool,
    /// The tune of its phrase.
    pub tune: Tune,
    /// The chord of each bar of its phrase, as a degree of the scale from 1.
    pub chords: [u8; 8],
    /// How far the key is raised.
    pub semitones: i32,
    /// How hard the night is going, from 0 to 1.
    pub energy: f32,
    /// The parts that may play.
    pub parts: Vec<Entry>,
    pub(crate) sevenths: bool,
    pub(crate) tune_seed: Seed,
    pub(crate) hook_seed: Seed,
    /// Which variation of the tune it is; 0 is the tune itself.
    pub(crate) variation: u32,
    /// Decides the optional hits and the velocities.
    pub(crate) playing_seed: Seed,
    /// In Hz, at the start and at the end of the block.
    pub(crate) low_pass: [f32; 2],
    /// In dB.
    pub(crate) level: f32,
}

impl Block {
    /// The length of every block.
    pub const BEATS: f64 = 16.0;

    /// The beat on which it starts.
    pub fn start(&self) -> f64 {
        f64::from(self.index) * Self::BEATS
    }

    /// The index of the block in which `beat` falls.
    pub(crate) fn index_at(beat: f64) -> u32 {
        (beat / Self::BEATS) as u32
    }
}

/// What a block does in the set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// The speakers are coming up.
    Boot,
    /// A wave has just landed, and the hook is back.
    Drop,
    /// Four on the floor.
    Groove,
    /// A broken beat.
    Breaks,
    /// No kick.
    Breakdown,
    /// The next wave is about to land.
    Build,
}

/// Which melody a phrase carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tune {
    /// The night's own, which returns with every wave.
    Hook,
    /// The step's own, which returns unchanged.
    A,
    /// Sung, and left open on the fifth chord.
    B,
    /// Sung, and closed on the home chord.
    C,
}

/// One part of a block.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Its name in config.
    pub part: String,
    /// When it is heard.
    pub when: When,
    /// The family whose voice plays it, in place of its own patch.
    pub singer: Option<Family>,
}

/// What a part waits for. Parts come and go on bar lines, but a knockout cuts in at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum When {
    /// Nothing.
    Always,
    /// This many speakers.
    Speakers(u8),
    /// A siege nearby.
    Siege,
    /// Dancers nearby.
    Dancers,
    /// An angry legend nearby.
    AngryLegend,
    /// An animal of this family that sings along.
    Voice(Family),
    /// A duet.
    Duet,
    /// A headliner that is billed, and not yet on.
    Billed,
    /// A headliner that is on.
    Gig,
    /// Her drop, just landed.
    Dropped,
    /// A knockout, which silences every other part.
    KnockedOut,
}

impl When {
    /// Whether a part that waits for this is heard in `situation`.
    pub fn holds(self, situation: &Situation) -> bool {
        match self {
            Self::KnockedOut => situation.knocked_out,
            _ if situation.knocked_out => false,
            Self::Always => true,
            Self::Speakers(count) => situation.speakers >= count,
            Self::Siege => situation.siege,
            Self::Dancers => situation.dancers,
            Self::AngryLegend => situation.angry_legend,
            Self::Voice(family) => situation.voices.has(family),
            Self::Duet => situation.duet,
            Self::Billed => situation.headliner.is_some() && !situation.gig,
            Self::Gig => situation.gig,
            Self::Dropped => situation.has_dropped(),
        }
    }
}
