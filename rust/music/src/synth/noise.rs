//! White noise from a xorshift generator, which is far cheaper than a `Stream`.

use coven_core::Seed;

use super::{CHUNK, Chunk, SILENCE};

/// A chunk's draws are made as this many separate runs, which the processor overlaps.
const RUNS: usize = 8;
const DRAWS_PER_RUN: usize = 2 * CHUNK / RUNS;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Noise(u32);

impl Noise {
    pub fn new(seed: Seed) -> Self {
        Self(seed.named("noise").0 as u32 | 1)
    }

    /// From -1 to 1.
    #[inline]
    pub fn next(&mut self) -> f32 {
        self.0 = shifted(self.0);
        sample(self.0)
    }

    /// The samples that [`next`](Self::next) would give, in their order.
    #[inline]
    pub fn chunk(&mut self) -> Chunk {
        let mut states = [self.0; RUNS];
        for run in 1..RUNS {
            states[run] = a_run_later(states[run - 1]);
        }
        let mut draws = [[0; DRAWS_PER_RUN]; RUNS];
        for (run, mut state) in draws.iter_mut().zip(states) {
            for draw in run {
                state = shifted(state);
                *draw = state;
            }
        }
        self.0 = draws[RUNS - 1][DRAWS_PER_RUN - 1];
        let mut chunk = SILENCE;
        let samples = chunk.as_flattened_mut().iter_mut();
        for (slot, &state) in samples.zip(draws.as_flattened()) {
            *slot = sample(state);
        }
        chunk
    }

    /// A click of random size with probability `chance`, or else silence.
    #[inline]
    pub fn click(&mut self, chance: f32) -> f32 {
        if self.next().abs() < chance {
            self.next()
        } else {
            0.0
        }
    }
}

#[inline]
const fn shifted(mut state: u32) -> u32 {
    state ^= state << 13;
    state ^= state >> 17;
    state ^ (state << 5)
}

#[inline]
fn sample(state: u32) -> f32 {
    state as i32 as f32 * (1.0 / i32::MAX as f32)
}

/// Xorshift is linear, so what becomes of a state is the XOR of what becomes of each of its bytes.
#[inline]
fn a_run_later(state: u32) -> u32 {
    static FATES: [[u32; 256]; 4] = [fates(0), fates(8), fates(16), fates(24)];
    let bytes = state.to_le_bytes().into_iter().zip(&FATES);
    bytes.fold(0, |later, (byte, fates)| later ^ fates[usize::from(byte)])
}

/// What a run of draws makes of each value of the byte that begins at `bit`.
const fn fates(bit: u32) -> [u32; 256] {
    let (mut fates, mut byte) = ([0; 256], 0);
    while byte < fates.len() {
        let (mut state, mut draws) = ((byte as u32) << bit, 0);
        while draws < DRAWS_PER_RUN {
            (state, draws) = (shifted(state), draws + 1);
        }
        fates[byte] = state;
        byte += 1;
    }
    fates
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_are_the_same_noise_as_single_draws() {
        let [mut by_chunk, mut by_draw] = [Noise::new(Seed(7)); 2];
        for _ in 0..1000 {
            let drawn = SILENCE.map(|frame| frame.map(|_| by_draw.next()));
            assert_eq!(by_chunk.chunk(), drawn);
        }
    }
}
