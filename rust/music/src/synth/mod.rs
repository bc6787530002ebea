//! Turns notes into sound: patches, their voices, and the desk that mixes them.

mod desk;
mod filter;
mod limiter;
mod line;
mod noise;
mod oscillator;
mod patch;
mod shapes;
mod space;
mod voice;
mod vowel;

pub(crate) use desk::{Channel, Desk, DeskConfig, Route};
pub(crate) use filter::{Filter, Pass};
pub(crate) use limiter::Limiter;
pub(crate) use noise::Noise;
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

/// One side of a chunk, or any number for each of its frames.
type Samples = [f32; CHUNK];

/// Each frame's place in its chunk.
const RAMP: Samples = {
    let (mut ramp, mut frame) = ([0.0; CHUNK], 0);
    while frame < CHUNK {
        ramp[frame] = frame as f32;
        frame += 1;
    }
    ramp
};

/// A number for each frame. If no frame depends on another and none branches, this is vector code.
#[inline(always)]
fn each(sample: impl Fn(usize) -> f32) -> Samples {
    let mut samples = [0.0; CHUNK];
    for (frame, slot) in samples.iter_mut().enumerate() {
        *slot = sample(frame);
    }
    samples
}

/// `samples` as 16-bit little-endian bytes, as WAV files and the game's players take them.
pub fn pcm(samples: &[f32]) -> Vec<u8> {
    let whole = |sample: &f32| (sample * f32::from(i16::MAX)) as i16;
    samples
        .iter()
        .map(whole)
        .flat_map(i16::to_le_bytes)
        .collect()
}

/// A sample rate that the synth can work at.
pub(crate) fn workable_rate(sample_rate: u32) -> f32 {
    sample_rate.clamp(4_000, 384_000) as f32
}

/// Adds `from` to `into`.
#[inline]
pub(crate) fn add(into: &mut Chunk, from: &Chunk, gain: f32) {
    if gain != 0.0 {
        for frame in 0..CHUNK {
            into[frame][0] += from[frame][0] * gain;
            into[frame][1] += from[frame][1] * gain;
        }
    }
}

/// Scales `chunk` by a gain that slides from `from` to `to`.
#[inline]
pub(crate) fn fade(chunk: &mut Chunk, from: f32, to: f32) {
    pan_and_fade(chunk, [1.0; 2], from, to);
}

#[inline]
fn pan_and_fade(chunk: &mut Chunk, [left, right]: Frame, from: f32, to: f32) {
    let step = (to - from) / CHUNK as f32;
    for frame in 0..CHUNK {
        let gain = from + step * RAMP[frame];
        chunk[frame][0] *= gain * left;
        chunk[frame][1] *= gain * right;
    }
}
