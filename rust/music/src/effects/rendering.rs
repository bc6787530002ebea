//! Renders a clip's notes and reverb, at once or a little on each frame.

use std::collections::VecDeque;

use super::Room;
use crate::maths::gain;
use crate::synth::{CHUNK, Filter, Frame, Pass, Reverb, SILENCE, Voice};

/// Nothing sounds later than this, whatever config says.
const LONGEST_SECONDS: f32 = 90.0;
const HIGHEST_PEAK: f32 = 0.95;
/// The ear takes about this long to judge how loud a sound is.
const LOUDNESS_SECONDS: f32 = 0.1;
const RUMBLE_HZ: f32 = 28.0;
/// The share of a reverb's time after which it is lost under the music.
const REVERB_HEARD: f32 = 0.7;
const FILTER_RINGS_SECONDS: f32 = 0.1;

/// How a clip ends.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ending {
    Silence,
    /// It runs into its own start after this many seconds.
    Loop(f32),
}

/// A mono clip on its way to being samples. How the work is split changes nothing.
#[derive(Clone, Debug)]
pub struct Rendering {
    /// Those still to sound, each with the frame that it has reached.
    voices: VecDeque<(usize, Voice)>,
    /// With its gain.
    reverb: Option<(Reverb, f32)>,
    rumble: Filter,
    /// The seconds still to be added for those two to ring in.
    ringing: Option<f32>,
    frames: Vec<Frame>,
    /// How many of the frames have been through them.
    polished: usize,
    ending: Ending,
    /// In dB.
    loudness: f32,
    sample_rate: f32,
}

impl Rendering {
    pub(super) fn new(
        voices: VecDeque<(usize, Voice)>,
        room: Option<Room>,
        ending: Ending,
        loudness: f32,
        sample_rate: f32,
    ) -> Self {
        let reverb_rings = room.map_or(0.0, |room| room.seconds * REVERB_HEARD);
        Self {
            voices,
            reverb: room.map(|room| (Reverb::new(room.seconds, sample_rate), room.wet)),
            rumble: Filter::flat(Pass::High, RUMBLE_HZ / sample_rate),
            ringing: Some(reverb_rings + FILTER_RINGS_SECONDS),
            frames: Vec::new(),
            polished: 0,
            ending,
            loudness,
            sample_rate,
        }
    }

    /// Does about as much work as `frames` of one note take, and says whether only
    /// [`finish`](Self::finish) is left.
    pub fn advance(&mut self, frames: usize) -> bool {
        (0..frames.div_ceil(CHUNK)).any(|_| !self.sound_a_chunk() && !self.polish_a_chunk())
    }

    /// Does whatever is left, and gives the samples.
    pub fn finish(mut self) -> Vec<f32> {
        self.advance(usize::MAX);
        match self.ending {
            Ending::Silence => self.one_shot(),
            Ending::Loop(seconds) => self.wound(seconds),
        }
    }

    /// False once every note has ended.
    fn sound_a_chunk(&mut self) -> bool {
        let end = self.length(LONGEST_SECONDS);
        let Some((head, voice)) = self.voices.front_mut() else {
            return false;
        };
        if voice.is_finished() || *head >= end {
            self.voices.pop_front();
        } else {
            let (start, chunk) = (*head, voice.run(1.0));
            *head += CHUNK;
            self.lengthen(start + CHUNK);
            mix(&mut self.frames[start..], &chunk, 1.0);
        }
        true
    }

    /// Adds reverb and takes out rumble. False once that is done.
    fn polish_a_chunk(&mut self) -> bool {
        if let Some(seconds) = self.ringing.take() {
            self.lengthen((self.frames.len() + self.length(seconds)).next_multiple_of(CHUNK));
        }
        let Some(dry) = self.frames.get_mut(self.polished..self.polished + CHUNK) else {
            return false;
        };
        if let Some((reverb, wet)) = &mut self.reverb {
            let mut tail = SILENCE;
            tail.copy_from_slice(dry);
            reverb.run(&mut tail);
            mix(dry, &tail, *wet);
        }
        self.rumble.run(dry);
        self.polished += CHUNK;
        true
    }

    /// The clip trimmed, and ending on silence.
    fn one_shot(&mut self) -> Vec<f32> {
        const LOST: f32 = 0.001;
        const FADE_SECONDS: f32 = 0.02;
        let mut samples = self.normalised(self.length(LOUDNESS_SECONDS));
        let last_heard = samples.iter().rposition(|sample| sample.abs() > LOST);
        samples.truncate(last_heard.unwrap_or(0) + 1);
        let fade = self.length(FADE_SECONDS).min(samples.len() / 4 + 1);
        for (sample, left) in samples.iter_mut().rev().zip(0..fade) {
            *sample *= left as f32 / fade as f32;
        }
        samples
    }

    /// The clip wound round to last `seconds`, so that what rings past the end begins the loop.
    fn wound(&mut self, seconds: f32) -> Vec<f32> {
        let length = self.length(seconds);
        self.lengthen(length);
        let (first, later) = self.frames.split_at_mut(length);
        for turn in later.chunks(length) {
            mix(first, turn, 1.0);
        }
        self.frames.truncate(length);
        self.normalised(self.length(1.0))
    }

    /// In mono, with its loudest `window` frames at the loudness, or as near as its peak allows.
    fn normalised(&mut self, window: usize) -> Vec<f32> {
        const HOPS: usize = 4;
        const SILENT: f32 = 1e-6;
        // In place, since a loop's frames are the largest thing that the game ever holds.
        let frames = std::mem::take(&mut self.frames).into_iter();
        let samples: Vec<f32> = frames.map(|[left, right]| left + right).collect();
        let energy = |hop: &[f32]| hop.iter().map(|sample| sample * sample).sum::<f32>();
        let hops: Vec<f32> = samples.chunks(window / HOPS).map(energy).collect();
        let windows = hops
            .windows(HOPS.min(hops.len()))
            .map(|hops| hops.iter().sum::<f32>());
        let loudest = libm::sqrtf(windows.fold(0.0, f32::max) / window as f32);
        let peak = samples
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak));
        let scale =
            (gain(self.loudness) / loudest.max(SILENT)).min(HIGHEST_PEAK / peak.max(SILENT));
        samples.into_iter().map(|sample| sample * scale).collect()
    }

    fn length(&self, seconds: f32) -> usize {
        (seconds * self.sample_rate) as usize
    }

    fn lengthen(&mut self, frames: usize) {
        self.frames.resize(frames.max(self.frames.len()), [0.0; 2]);
    }
}

fn mix(into: &mut [Frame], from: &[Frame], gain: f32) {
    for (sum, sample) in into.as_flattened_mut().iter_mut().zip(from.as_flattened()) {
        *sum += sample * gain;
    }
}
