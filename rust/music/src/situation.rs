//! All that the music knows of the game.

use serde::{Deserialize, Serialize};

use crate::Family;

/// The beats for which the hook plays over the block, after her drop.
const DROP_BEATS: f64 = 8.0;

/// A set of families.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Families(u16);

impl Families {
    /// Whether `family` is among them.
    pub fn has(self, family: Family) -> bool {
        self.0 & 1 << family as u8 != 0
    }

    fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Family> for Families {
    fn from_iter<I: IntoIterator<Item = Family>>(families: I) -> Self {
        Self(
            families
                .into_iter()
                .fold(0, |bits, family| bits | 1 << family as u8),
        )
    }
}

/// The state of the night on one frame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Situation {
    /// Beats since the night began.
    pub beat: f64,
    /// The tempo, in beats a minute of game time.
    pub bpm: f32,
    /// How fast the beat clock runs against real time: 1 as a rule, less while a circle slows it,
    /// and 0 during a pause, which stops the tape.
    pub pace: f32,
    /// The last wave to have landed; 0 before the first.
    pub wave: u32,
    /// The step of the arc, from 0 to 8.
    pub step: u8,
    /// The step that the next wave brings.
    pub next_step: u8,
    /// The beat on which the next wave lands: a multiple of 16, known at least 8 bars ahead, unless she calls it early.
    pub next_wave_beat: Option<f64>,
    /// How many of home's stones have become speakers, from 0 to 12.
    pub speakers: u8,
    /// A soundsystem near her is under attack.
    pub siege: bool,
    /// Animals are dancing near her.
    pub dancers: bool,
    /// An angry legend is near her.
    pub angry_legend: bool,
    /// The families of the animals that sing along: hers, and the legends that she has won.
    #[serde(skip_serializing_if = "Families::is_empty")]
    pub voices: Families,
    /// Two of them sing a duet.
    pub duet: bool,
    /// The family of this set's headliner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub headliner: Option<Family>,
    /// The headliner is on.
    pub gig: bool,
    /// The bar line on which her drop lands, from her calling it until a bar after.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drop_beat: Option<f64>,
    /// How often she has been knocked out.
    pub knockouts: u32,
    /// She is knocked out now.
    pub knocked_out: bool,
    /// The family of the legend in whose circle she stands.
    pub circle: Option<Family>,
    /// How damaged the nearest soundsystem is, from 0 to 1.
    pub damage: f32,
    /// The sun has come up. Its section plays from the next block, and in time gives way to the arc.
    pub dawn: bool,
    /// Home has fallen.
    pub party_over: bool,
}

impl Default for Situation {
    fn default() -> Self {
        Self {
            beat: 0.0,
            bpm: 120.0,
            pace: 1.0,
            wave: 0,
            step: 0,
            next_step: 1,
            next_wave_beat: None,
            speakers: 0,
            siege: false,
            dancers: false,
            angry_legend: false,
            voices: Families::default(),
            duet: false,
            headliner: None,
            gig: false,
            drop_beat: None,
            knockouts: 0,
            knocked_out: false,
            circle: None,
            damage: 0.0,
            dawn: false,
            party_over: false,
        }
    }
}

impl Situation {
    /// The same, with every number brought within what can be played.
    pub(crate) fn playable(&self) -> Self {
        const LAST_BEAT: f64 = 1e9;
        let within = |value: f32, low: f32, high: f32| value.max(low).min(high);
        Self {
            beat: if self.beat > 0.0 {
                self.beat.min(LAST_BEAT)
            } else {
                0.0
            },
            bpm: within(self.bpm, 30.0, 400.0),
            pace: within(self.pace, 0.0, 4.0),
            damage: within(self.damage, 0.0, 1.0),
            ..*self
        }
    }

    /// Her drop is called, and has yet to land.
    pub(crate) fn is_rising(&self) -> bool {
        self.drop_beat.is_some_and(|lands| self.beat < lands)
    }

    /// It has just landed.
    pub(crate) fn has_dropped(&self) -> bool {
        self.drop_beat
            .is_some_and(|lands| (lands..lands + DROP_BEATS).contains(&self.beat))
    }

    pub(crate) fn beats_per_second(&self) -> f64 {
        f64::from(self.bpm) / 60.0
    }
}
