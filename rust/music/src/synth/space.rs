//! Reverb and echo.

use std::array;

use super::line::Line;
use super::{CHUNK, Chunk, Filter, Frame, Pass, Samples, each};
use crate::maths::{blend, gain};

/// Lengths in seconds, with no common measure, so that no pitch rings. Each is longer than a chunk
/// at any rate, so a whole chunk can come out before any goes back in.
const LOOPS: [f32; 8] = [
    0.0437, 0.0533, 0.0619, 0.0713, 0.0839, 0.0971, 0.1097, 0.1271,
];
const DIFFUSERS: [[f32; 3]; 2] = [[0.0047, 0.0083, 0.0149], [0.0053, 0.0091, 0.0131]];
/// Above this the tail dies sooner, as it does in air.
const DAMPING_HZ: f32 = 6500.0;
/// Bass is kept out of the reverb and the echo, where it would turn to mud.
const LOW_CUT_HZ: f32 = 280.0;

/// A feedback delay network of eight lines.
#[derive(Clone, Debug)]
pub(crate) struct Reverb {
    low_cut: Filter,
    diffusers: [[Line; 3]; 2],
    lines: [Line; 8],
    feedback: [f32; 8],
    damped: [f32; 8],
    damping: f32,
}

impl Reverb {
    /// A reverb whose tail falls by 60 dB in `seconds`.
    pub fn new(seconds: f32, sample_rate: f32) -> Self {
        let line = |seconds| Line::new(seconds, sample_rate);
        Self {
            low_cut: Filter::flat(Pass::High, LOW_CUT_HZ / sample_rate),
            diffusers: DIFFUSERS.map(|side| side.map(line)),
            lines: LOOPS.map(line),
            feedback: LOOPS.map(|length| gain(-60.0 * length / seconds) / libm::sqrtf(8.0)),
            damped: [0.0; 8],
            damping: 1.0 - libm::expf(-std::f32::consts::TAU * DAMPING_HZ / sample_rate),
        }
    }

    /// Replaces `chunk` with its reverberation.
    pub fn run(&mut self, chunk: &mut Chunk) {
        const TRIM: f32 = 0.35;
        self.low_cut.run(chunk);
        let mut sides = [0, 1].map(|side| each(|frame| chunk[frame][side]));
        for (side, diffusers) in sides.iter_mut().zip(&mut self.diffusers) {
            diffusers.iter_mut().for_each(|line| line.diffuse(side));
        }
        let tails = self.damped_tails();
        self.feed_back(&tails, &sides);
        for (index, frame) in chunk.iter_mut().enumerate() {
            let [a, b, c, d, e, f, g, h] = array::from_fn(|line| tails[line][index]);
            *frame = [(a - c + e - g) * TRIM, (b - d + f - h) * TRIM];
        }
    }

    /// What comes out of each line, less some of its treble.
    fn damped_tails(&mut self) -> [Samples; 8] {
        let mut tails = self
            .lines
            .each_ref()
            .map(|line| line.chunk_ago(line.length()));
        for frame in 0..CHUNK {
            for (tail, damped) in tails.iter_mut().zip(&mut self.damped) {
                *damped = blend(*damped, tail[frame], self.damping);
                tail[frame] = *damped;
            }
        }
        tails
    }

    /// Mixes every tail, and a side of the input, into each line.
    fn feed_back(&mut self, tails: &[Samples; 8], sides: &[Samples; 2]) {
        let mut fed = [[0.0; CHUNK]; 8];
        for frame in 0..CHUNK {
            let returning = array::from_fn(|line| tails[line][frame] * self.feedback[line]);
            let mixed = butterfly(butterfly(butterfly(returning)));
            for line in 0..8 {
                fed[line][frame] = mixed[line] + sides[line % 2][frame];
            }
        }
        for (line, fed) in self.lines.iter_mut().zip(fed) {
            line.push_chunk(fed);
        }
    }
}

/// One round of a Hadamard transform; three mix every line into every other.
#[inline]
fn butterfly([a, b, c, d, e, f, g, h]: [f32; 8]) -> [f32; 8] {
    [a + b, c + d, e + f, g + h, a - b, c - d, e - f, g - h]
}

const LONGEST_ECHO: f32 = 2.0;
const ECHO_HIGH_CUT_HZ: f32 = 4500.0;

/// An echo that bounces from left to right.
#[derive(Clone, Debug)]
pub(super) struct Echo {
    lines: [Line; 2],
    low_cut: Filter,
    high_cut: Filter,
    /// The delay in frames, and the one that it is fading from.
    frames: usize,
    former_frames: usize,
    crossfade: f32,
    sample_rate: f32,
}

impl Echo {
    pub fn new(sample_rate: f32) -> Self {
        Self {
            lines: array::from_fn(|_| Line::new(LONGEST_ECHO, sample_rate)),
            low_cut: Filter::flat(Pass::High, LOW_CUT_HZ / sample_rate),
            high_cut: Filter::flat(Pass::Low, ECHO_HIGH_CUT_HZ / sample_rate),
            frames: 1,
            former_frames: 1,
            crossfade: 0.0,
            sample_rate,
        }
    }

    /// Replaces `chunk` with its echoes, `seconds` apart.
    pub fn run(&mut self, chunk: &mut Chunk, seconds: f32, feedback: f32) {
        self.retime(seconds);
        self.low_cut.run_into(&mut self.high_cut, chunk);
        if self.crossfade == 0.0 && self.frames >= CHUNK {
            self.bounce(chunk, feedback);
        } else {
            self.bounce_by_frames(chunk, feedback);
        }
    }

    /// For a steady delay, which is long enough that nothing comes out in the chunk that it goes in.
    fn bounce(&mut self, chunk: &mut Chunk, feedback: f32) {
        let [left, right] = self
            .lines
            .each_ref()
            .map(|line| line.chunk_ago(self.frames));
        self.lines[0].push_chunk(each(|at| middle(chunk[at]) + right[at] * feedback));
        self.lines[1].push_chunk(each(|at| left[at] * feedback));
        for (at, frame) in chunk.iter_mut().enumerate() {
            *frame = [left[at], right[at]];
        }
    }

    fn bounce_by_frames(&mut self, chunk: &mut Chunk, feedback: f32) {
        const CROSSFADE_SECONDS: f32 = 0.05;
        let step = 1.0 / (CROSSFADE_SECONDS * self.sample_rate);
        for frame in chunk {
            self.crossfade = (self.crossfade - step).max(0.0);
            let tap = |line: &Line| {
                blend(
                    line.ago(self.frames),
                    line.ago(self.former_frames),
                    self.crossfade,
                )
            };
            let [left, right] = [tap(&self.lines[0]), tap(&self.lines[1])];
            self.lines[0].push(middle(*frame) + right * feedback);
            self.lines[1].push(left * feedback);
            *frame = [left, right];
        }
    }

    /// Follows the tempo by crossfading, because sliding the delay would bend the echoes out of key.
    fn retime(&mut self, seconds: f32) {
        let longest = self.lines[0].length() - 1;
        let frames = ((seconds * self.sample_rate) as usize).clamp(1, longest);
        if self.crossfade == 0.0 && frames.abs_diff(self.frames) > self.frames / 200 {
            (self.former_frames, self.frames, self.crossfade) = (self.frames, frames, 1.0);
        }
    }
}

#[inline]
fn middle([left, right]: Frame) -> f32 {
    (left + right) / 2.0
}
