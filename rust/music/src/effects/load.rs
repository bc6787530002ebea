//! How much sound a clip may ask for, reckoned before any is made.
//!
//! Every note of a clip is held in memory and rendered, however many sound at once.

use std::iter::Sum;

use crate::config::MusicConfig;

/// The heaviest clips of the game have under a fifteenth of either.
const MOST_VOICES: f32 = 20_000.0;
const MOST_SECONDS: f32 = 10_000.0;

/// What it takes to render some notes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Load {
    /// One for each layer of each note.
    voices: f32,
    /// For how long their oscillators run, all told.
    seconds: f32,
}

impl Load {
    /// Of `count` notes on `patch`, each `length` seconds long.
    pub(super) fn of_notes(config: &MusicConfig, patch: &str, count: usize, length: f32) -> Self {
        let layers = config.patches.layers(patch).iter();
        let one: Self = layers
            .map(|layer| Self {
                voices: 1.0,
                seconds: f32::from(layer.unison) * (layer.wait + length + layer.release),
            })
            .sum();
        one.times(count)
    }

    pub(super) fn times(self, count: usize) -> Self {
        Self {
            voices: self.voices * count as f32,
            seconds: self.seconds * count as f32,
        }
    }

    /// What is wrong with this for one clip, if anything.
    pub fn excess(self) -> Option<String> {
        let Self { voices, seconds } = self;
        let found = if voices > MOST_VOICES {
            format!("{MOST_VOICES} notes, counting each layer of a patch, found {voices}")
        } else if seconds > MOST_SECONDS {
            format!("{MOST_SECONDS} seconds of notes, counting each oscillator, found {seconds:.0}")
        } else {
            return None;
        };
        Some(format!("expected at most {found}"))
    }
}

impl Sum for Load {
    fn sum<I: Iterator<Item = Self>>(loads: I) -> Self {
        loads.fold(Self::default(), |all, one| Self {
            voices: all.voices + one.voices,
            seconds: all.seconds + one.seconds,
        })
    }
}
