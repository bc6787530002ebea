//! Renders a set list away from the game.

use std::sync::Arc;

use coven_core::Seed;

use crate::synth::{CHUNK, workable_rate};
use crate::{Block, Deck, Frame, MusicConfig, SetList, Situation};

/// Renders a [`SetList`] from its start, a piece at a time.
#[derive(Clone, Debug)]
pub struct Playback {
    deck: Deck,
    list: SetList,
    beat: f64,
    frames: usize,
    sample_rate: f64,
}

impl Playback {
    /// Frames between looks at the list.
    const STRIDE: usize = 8 * CHUNK;
    /// Beats by which the list is read ahead.
    const FORESIGHT: f64 = 0.1;

    /// Cues up `list`, as the night that grew from `seed` played it.
    pub fn new(config: Arc<MusicConfig>, seed: Seed, list: SetList, sample_rate: u32) -> Self {
        Self {
            deck: Deck::new(config, seed, sample_rate),
            beat: list.first_beat(),
            list,
            frames: 0,
            sample_rate: workable_rate(sample_rate).into(),
        }
    }

    /// Fills `frames` with what comes next. Past the end of the list, its last situation holds.
    pub fn render(&mut self, mut frames: &mut [Frame]) {
        while !frames.is_empty() {
            let into_stride = self.frames % Self::STRIDE;
            if into_stride == 0 {
                self.take_a_stride();
            }
            let (now, later) = frames.split_at_mut(frames.len().min(Self::STRIDE - into_stride));
            self.deck.render(now);
            self.frames += now.len();
            frames = later;
        }
    }

    /// Silences these parts, and no others, from now on.
    pub fn mute(&mut self, parts: Vec<String>) {
        self.deck.mute(parts);
    }

    fn take_a_stride(&mut self) {
        let (beat, now) = (self.beat, self.list.at(self.beat));
        let seconds = Self::STRIDE as f64 / self.sample_rate;
        self.beat += now.beats_per_second() * f64::from(now.pace) * seconds;
        // Told early, so that what changes on a bar line is known when the deck crosses it.
        let coming = self.list.at(self.beat + Self::FORESIGHT);
        self.deck.follow(&Situation { beat, ..coming }, 0);
    }

    /// The block that was last rendered.
    pub fn block(&self) -> Option<&Block> {
        self.deck.block()
    }
}
