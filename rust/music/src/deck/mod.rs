//! Plays the night as a stream: conductor, score and synth, kept in step with the game's beat.

mod circle;
mod clock;
mod sequencer;
mod tape;

use std::sync::Arc;

use coven_core::Seed;

pub(crate) use circle::CircleConfig;
pub(crate) use clock::Timing;
pub(crate) use tape::TapeConfig;

use crate::synth::{CHUNK, Chunk, Desk, Frame, Limiter, SILENCE, add, workable_rate};
use crate::{Block, MusicConfig, Situation};
use circle::Circle;
use clock::Clock;
use sequencer::Sequencer;
use tape::Tape;

/// The music of one night, rendered a little ahead of the game.
///
/// On each frame call [`follow`](Self::follow), then [`render`](Self::render) as many frames as are
/// [`wanted`](Self::wanted), and queue them.
#[derive(Clone, Debug)]
pub struct Deck {
    config: Arc<MusicConfig>,
    situation: Situation,
    clock: Clock,
    sequencer: Sequencer,
    desk: Desk,
    tape: Tape,
    circle: Circle,
    limiter: Limiter,
    chunk: Chunk,
    /// How much of `chunk` has been handed out.
    taken: usize,
}

impl Deck {
    /// A deck for the night that grows from `seed`, at any rate from 4 to 384 kHz.
    pub fn new(config: Arc<MusicConfig>, seed: Seed, sample_rate: u32) -> Self {
        let rate = workable_rate(sample_rate);
        let mix = &config.mix;
        Self {
            situation: Situation::default(),
            clock: Clock::new(&mix.timing, rate),
            sequencer: Sequencer::new(seed, rate),
            desk: Desk::new(&mix.desk, rate),
            tape: Tape::new(seed, rate),
            circle: Circle::new(&mix.circle, seed, rate),
            limiter: Limiter::new(mix.desk.ceiling, rate),
            chunk: SILENCE,
            taken: CHUNK,
            config,
        }
    }

    /// Takes in this frame's situation, and how many rendered frames are still waiting to be played.
    pub fn follow(&mut self, situation: &Situation, queued: usize) {
        self.situation = situation.playable();
        if self
            .clock
            .follow(&self.situation, queued, self.tape.is_slowed())
        {
            self.sequencer.jump(&mut self.desk);
        }
    }

    /// Silences these parts, and no others, from now on.
    pub fn mute(&mut self, parts: Vec<String>) {
        self.sequencer.muted = parts;
        self.sequencer.jump(&mut self.desk);
    }

    /// How many frames would fill the queue to the look-ahead.
    pub fn wanted(&self) -> usize {
        self.clock.wanted()
    }

    /// Fills `frames` with what comes next. How a stretch is split between calls changes nothing.
    pub fn render(&mut self, frames: &mut [Frame]) {
        for frame in frames.iter_mut() {
            if self.taken == CHUNK {
                (self.chunk, self.taken) = (self.next_chunk(), 0);
            }
            *frame = self.chunk[self.taken];
            self.taken += 1;
        }
        self.clock.hand_out(frames.len());
    }

    /// The beat that reached the player's ears at the last [`follow`](Self::follow).
    pub fn heard_beat(&self) -> f64 {
        self.clock.heard_beat()
    }

    /// The block that is being heard.
    pub fn block(&self) -> Option<&Block> {
        self.sequencer.block_at(self.heard_beat())
    }

    /// The key that is being heard, for [`Rendering::cue`](crate::Rendering::cue).
    pub fn semitones(&self) -> i32 {
        // What marks a wave's landing rings on into its drop, so it takes the drop's key.
        const EARLY_BEATS: f64 = 0.5;
        let coming = self.sequencer.block_at(self.heard_beat() + EARLY_BEATS);
        coming.map_or(0, |block| block.semitones)
    }

    /// Seconds of music that the deck now keeps queued.
    pub fn look_ahead(&self) -> f32 {
        self.clock.look_ahead()
    }

    /// Sets the seconds, up to 1, from leaving the queue to being heard, as with wireless headphones.
    pub fn set_latency(&mut self, seconds: f32) {
        self.clock.set_latency(seconds);
    }

    fn next_chunk(&mut self) -> Chunk {
        let (config, situation) = (&*self.config, &self.situation);
        let speed = self.tape.turn(&config.mix.tape, situation);
        let beat = self.clock.advance(situation, speed);
        self.sequencer.play(config, situation, beat, &mut self.desk);
        let mut chunk = self.desk.run(speed, situation.beats_per_second() as f32);
        let (low_pass, level) = self.sequencer.tone(config, beat);
        self.tape
            .colour(&config.mix.tape, situation, low_pass, level, &mut chunk);
        self.circle
            .add_to(config, situation, self.sequencer.semitones(), &mut chunk);
        let mut output = SILENCE;
        add(&mut output, &chunk, config.mix.desk.master);
        self.limiter.run(&mut output);
        output
    }
}
