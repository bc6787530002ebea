//! Reverb and echo.

use super::{Chunk, Filter, Frame, Pass};
use crate::maths::{blend, gain};

/// A delay of a whole number of frames.
#[derive(Clone, Debug)]
struct Line {
    samples: Vec<f32>,
    head: usize,
}

impl Line {
    fn new(seconds: f32, sample_rate: f32) -> Self {
        Self {
            samples: vec![0.0; ((seconds * sample_rate) as usize).max(2)],
            head: 0,
        }
    }

    #[inline]
    fn oldest(&self) -> f32 {
        self.samples[self.head]
    }

    /// The sample pushed `frames` ago, which must be fewer than the line holds.
    #[inline]
    fn ago(&self, frames: usize) -> f32 {
        let wrapped = if frames > self.head {
            self.samples.len()
        } else {
            0
        };
        self.samples[self.head + wrapped - frames]
    }

    #[inline]
    fn push(&mut self, sample: f32) {
        self.samples[self.head] = sample;
        self.head = if self.head + 1 == self.samples.len() {
            0
        } else {
            self.head + 1
        };
    }

    /// Uses the line as an all-pass filter, which smears a click without colouring it.
    #[inline]
    fn diffuse(&mut self, sample: f32) -> f32 {
        const SMEAR: f32 = 0.62;
        let delayed = self.oldest();
        let fed = sample + delayed * SMEAR;
        self.push(fed);
        delayed - fed * SMEAR
    }
}

/// Lengths in seconds, with no common measure, so that no pitch rings.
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

    /// Replaces `frames` with their reverberation.
    pub fn run(&mut self, frames: &mut [Frame]) {
        self.low_cut.run(frames);
        for frame in frames {
            for (sample, diffusers) in frame.iter_mut().zip(&mut self.diffusers) {
                for diffuser in diffusers {
                    *sample = diffuser.diffuse(*sample);
                }
            }
            *frame = self.circulate(*frame);
        }
    }

    #[inline]
    fn circulate(&mut self, input: Frame) -> Frame {
        const TRIM: f32 = 0.35;
        let mut returning = [0.0; 8];
        for (index, line) in self.lines.iter().enumerate() {
            self.damped[index] = blend(self.damped[index], line.oldest(), self.damping);
            returning[index] = self.damped[index] * self.feedback[index];
        }
        let mixed = butterfly(butterfly(butterfly(returning)));
        for (index, line) in self.lines.iter_mut().enumerate() {
            line.push(mixed[index] + input[index % 2]);
        }
        let [a, b, c, d, e, f, g, h] = self.damped;
        [(a - c + e - g) * TRIM, (b - d + f - h) * TRIM]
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
    cuts: [Filter; 2],
    /// The delay in frames, and the one that it is fading from.
    frames: usize,
    former_frames: usize,
    crossfade: f32,
    sample_rate: f32,
}

impl Echo {
    pub fn new(sample_rate: f32) -> Self {
        Self {
            lines: std::array::from_fn(|_| Line::new(LONGEST_ECHO, sample_rate)),
            cuts: [
                Filter::flat(Pass::High, LOW_CUT_HZ / sample_rate),
                Filter::flat(Pass::Low, ECHO_HIGH_CUT_HZ / sample_rate),
            ],
            frames: 1,
            former_frames: 1,
            crossfade: 0.0,
            sample_rate,
        }
    }

    /// Replaces `chunk` with its echoes, `seconds` apart.
    pub fn run(&mut self, chunk: &mut Chunk, seconds: f32, feedback: f32) {
        const CROSSFADE_SECONDS: f32 = 0.05;
        self.retime(seconds);
        self.cuts.iter_mut().for_each(|cut| cut.run(chunk));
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
            self.lines[0].push((frame[0] + frame[1]) / 2.0 + right * feedback);
            self.lines[1].push(left * feedback);
            *frame = [left, right];
        }
    }

    /// Follows the tempo by crossfading, because sliding the delay would bend the echoes out of key.
    fn retime(&mut self, seconds: f32) {
        let longest = self.lines[0].samples.len() - 1;
        let frames = ((seconds * self.sample_rate) as usize).clamp(1, longest);
        if self.crossfade == 0.0 && frames.abs_diff(self.frames) > self.frames / 200 {
            (self.former_frames, self.frames, self.crossfade) = (self.frames, frames, 1.0);
        }
    }
}
