//! The delay line that reverb and echo are made of.

use super::{CHUNK, Samples, each};

/// A delay of a whole number of frames.
#[derive(Clone, Debug)]
pub(super) struct Line {
    samples: Vec<f32>,
    head: usize,
}

impl Line {
    pub fn new(seconds: f32, sample_rate: f32) -> Self {
        Self {
            samples: vec![0.0; ((seconds * sample_rate) as usize).max(2)],
            head: 0,
        }
    }

    /// In frames.
    pub fn length(&self) -> usize {
        self.samples.len()
    }

    /// The chunk that began `frames` ago: at least a chunk, and at most as many as the line holds.
    #[inline]
    pub fn chunk_ago(&self, frames: usize) -> Samples {
        let first = self.index_ago(frames);
        let unbroken = self.samples[first..].first_chunk().copied();
        unbroken.unwrap_or_else(|| each(|frame| self.ago(frames - frame)))
    }

    /// The sample pushed `frames` ago, which must be no more than the line holds.
    #[inline]
    pub fn ago(&self, frames: usize) -> f32 {
        self.samples[self.index_ago(frames)]
    }

    #[inline]
    fn index_ago(&self, frames: usize) -> usize {
        let wrapped = if frames > self.head {
            self.samples.len()
        } else {
            0
        };
        self.head + wrapped - frames
    }

    #[inline]
    pub fn push(&mut self, sample: f32) {
        self.samples[self.head] = sample;
        self.head = if self.head + 1 == self.samples.len() {
            0
        } else {
            self.head + 1
        };
    }

    /// Moves on by a chunk, visiting each of `samples` with the oldest of the line, which it is to
    /// replace. It goes by unbroken stretches, so that the loop is vector code.
    #[inline]
    fn exchange(&mut self, samples: &mut Samples, visit: impl Fn(&mut f32, &mut f32)) {
        let mut done = 0;
        while done < CHUNK {
            let stretch = (CHUNK - done).min(self.samples.len() - self.head);
            let oldest = &mut self.samples[self.head..self.head + stretch];
            for (sample, oldest) in samples[done..].iter_mut().zip(oldest) {
                visit(sample, oldest);
            }
            done += stretch;
            self.head += stretch;
            if self.head == self.samples.len() {
                self.head = 0;
            }
        }
    }

    #[inline]
    pub fn push_chunk(&mut self, mut samples: Samples) {
        self.exchange(&mut samples, |sample, oldest| *oldest = *sample);
    }

    /// Uses the line as an all-pass filter, which smears a click without colouring it.
    pub fn diffuse(&mut self, samples: &mut Samples) {
        const SMEAR: f32 = 0.62;
        self.exchange(samples, |sample, delayed| {
            let fed = *sample + *delayed * SMEAR;
            (*sample, *delayed) = (*delayed - fed * SMEAR, fed);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_come_out_as_they_went_in_wherever_the_line_wraps() {
        const LENGTH: usize = 2 * CHUNK + 1;
        let mut line = Line::new(LENGTH as f32, 1.0);
        let counting = |first: usize| each(|frame| (first + frame) as f32);
        for first in (0..LENGTH * CHUNK).step_by(CHUNK) {
            for frames in CHUNK..=LENGTH.min(first) {
                assert_eq!(line.chunk_ago(frames), counting(first - frames));
            }
            line.push_chunk(counting(first));
        }
    }
}
