//! The notes of a mono clip, gathered before any is rendered.

use std::collections::VecDeque;

use super::Room;
use super::rendering::{Ending, Rendering};
use crate::MusicConfig;
use crate::synth::{Tone, Voice, workable_rate};

pub(super) struct Clip<'a> {
    config: &'a MusicConfig,
    sample_rate: f32,
    /// Each with the frame on which it starts.
    voices: VecDeque<(usize, Voice)>,
}

impl<'a> Clip<'a> {
    pub fn new(config: &'a MusicConfig, sample_rate: u32) -> Self {
        Self {
            config,
            sample_rate: workable_rate(sample_rate),
            voices: VecDeque::new(),
        }
    }

    /// Plays one note, starting `at` seconds in.
    pub fn play(&mut self, patch: &str, at: f32, tone: Tone) {
        let head = (at * self.sample_rate) as usize;
        let voices = tone.voices(self.config.patches.layers(patch), self.sample_rate);
        self.voices.extend(voices.map(|voice| (head, voice)));
    }

    pub fn render(self, room: Option<Room>, ending: Ending) -> Rendering {
        let loudness = self.config.cues.loudness;
        Rendering::new(self.voices, room, ending, loudness, self.sample_rate)
    }
}
