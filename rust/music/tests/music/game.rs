//! A stand-in for the game: a beat clock, a queue and a sound card that drains it.

use std::collections::VecDeque;
use std::sync::Arc;

use coven_music::{Deck, Frame, MusicConfig, Situation};

use crate::SEED;
use crate::ears::Sound;

pub const RATE: u32 = 12_000;
const FRAME_SECONDS: f64 = 1.0 / 60.0;
/// The rules lose whatever a frame lasts beyond this.
const LONGEST_STEP: f64 = 0.1;

pub struct Game {
    pub deck: Deck,
    pub situation: Situation,
    /// How fast the rules' clock runs against the sound card's.
    pub skew: f64,
    /// Frames that the sound card wanted and did not get.
    pub starved: usize,
    queue: VecDeque<Frame>,
    played: Vec<Frame>,
}

impl Game {
    /// A game in which a wave of the house step has just landed, at 120 BPM.
    pub fn new(config: &Arc<MusicConfig>) -> Self {
        let mut game = Self {
            deck: Deck::new(config.clone(), SEED, RATE),
            situation: Situation {
                wave: 1,
                step: 1,
                speakers: 12,
                ..Situation::default()
            },
            skew: 1.0,
            starved: 0,
            queue: VecDeque::new(),
            played: Vec::new(),
        };
        game.frame(0.0);
        game
    }

    pub fn frame(&mut self, seconds: f64) {
        for _ in 0..(seconds * f64::from(RATE) + 0.5) as usize {
            self.starved += usize::from(self.queue.is_empty());
            self.played.push(self.queue.pop_front().unwrap_or_default());
        }
        let tempo = f64::from(self.situation.bpm * self.situation.pace) / 60.0;
        self.situation.beat += seconds.min(LONGEST_STEP) * tempo * self.skew;
        self.deck.follow(&self.situation, self.queue.len());
        let mut frames = vec![[0.0; 2]; self.deck.wanted()];
        self.deck.render(&mut frames);
        self.queue.extend(frames);
    }

    /// Plays smoothly for a while, and gives what was heard.
    pub fn play(&mut self, seconds: f64) -> Sound {
        let from = self.played.len();
        (0..(seconds / FRAME_SECONDS + 0.5) as usize).for_each(|_| self.frame(FRAME_SECONDS));
        Sound::mixed(&self.played[from..], RATE)
    }

    pub fn heard(&self) -> Sound {
        Sound::mixed(&self.played, RATE)
    }

    /// Beats by which what is heard is ahead of the rules.
    pub fn drift(&self) -> f64 {
        self.deck.heard_beat() - self.situation.beat
    }
}
