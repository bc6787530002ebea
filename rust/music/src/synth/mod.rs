//! Turns notes into sound: patches, their voices, and the desk that mixes them.

mod desk;
mod filter;
mod limiter;
mod oscillator;
mod patch;
mod space;
mod voice;
mod vowel;

pub(crate) use desk::{Channel, Desk, DeskConfig, Route};
pub(crate) use filter::{Filter, Pass};
pub(crate) use limiter::Limiter;
pub(crate) use oscillator::Noise;
pub(crate) use patch::{Layer, Patches};
pub(crate) use space::Reverb;
pub(crate) use voice::{Tone, Voice};
pub(crate) use vowel::Vowel;

/// One instant of sound: left, then right.
pub type Frame = [f32; 2];

/// Notes start, and envelopes and filters move, once in this many frames.
pub(crate) const CHUNK: usize = 32;

pub(crate) type Chunk = [Frame; CHUNK];

pub(crate) const SILENCE: Chunk = [[0.0; 2]; CHUNK];

/// A sample rate that the synth can work at.
pub(crate) fn workable_rate(sample_rate: u32) -> f32 {
    sample_rate.clamp(4_000, 384_000) as f32
}

/// Adds `from` to `into`.
#[inline]
pub(crate) fn add(into: &mut Chunk, from: &Chunk, gain: f32) {
    for (sum, sample) in into.as_flattened_mut().iter_mut().zip(from.as_flattened()) {
        *sum += sample * gain;
    }
}

/// Scales `chunk` by a gain that slides from `from` to `to`.
#[inline]
pub(crate) fn fade(chunk: &mut Chunk, from: f32, to: f32) {
    let step = (to - from) / CHUNK as f32;
    let mut gain = from;
    for frame in chunk {
        gain += step;
        *frame = [frame[0] * gain, frame[1] * gain];
    }
}
