//! Keeps the output from clipping.

use super::{CHUNK, Chunk, SILENCE, fade};

const RELEASE_SECONDS: f32 = 0.09;

/// A peak limiter that holds each chunk back until it has seen the next, so it never overshoots.
#[derive(Clone, Debug)]
pub(crate) struct Limiter {
    waiting: Chunk,
    /// The most gain that the waiting chunk can take.
    headroom: f32,
    gain: f32,
    ceiling: f32,
    recovery: f32,
}

impl Limiter {
    pub fn new(ceiling: f32, sample_rate: f32) -> Self {
        Self {
            waiting: SILENCE,
            headroom: 1.0,
            gain: 1.0,
            ceiling,
            recovery: CHUNK as f32 / (RELEASE_SECONDS * sample_rate),
        }
    }

    pub fn run(&mut self, chunk: &mut Chunk) {
        let samples = chunk.as_flattened().iter();
        let peak = samples.fold(self.ceiling, |peak, sample| peak.max(sample.abs()));
        let headroom = self.ceiling / peak;
        let recovered = self.gain + (1.0 - self.gain) * self.recovery;
        let gain = recovered.min(self.headroom).min(headroom);
        std::mem::swap(chunk, &mut self.waiting);
        fade(chunk, self.gain, gain);
        (self.gain, self.headroom) = (gain, headroom);
    }
}
