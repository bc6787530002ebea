//! A mono recording that notes are laid into, then finished as a one-shot or a loop.

use super::Room;
use crate::MusicConfig;
use crate::maths::gain;
use crate::synth::{CHUNK, Filter, Frame, Pass, Reverb, Tone, workable_rate};

/// Nothing sounds later than this, whatever config says.
const LONGEST_SECONDS: f32 = 90.0;
const HIGHEST_PEAK: f32 = 0.95;
/// The ear takes about this long to judge how loud a sound is.
const LOUDNESS_SECONDS: f32 = 0.1;
const RUMBLE_HZ: f32 = 28.0;

pub(super) struct Clip<'a> {
    config: &'a MusicConfig,
    sample_rate: f32,
    frames: Vec<Frame>,
}

impl<'a> Clip<'a> {
    pub fn new(config: &'a MusicConfig, sample_rate: u32) -> Self {
        Self {
            config,
            sample_rate: workable_rate(sample_rate),
            frames: Vec::new(),
        }
    }

    /// Plays one note, starting `at` seconds in.
    pub fn play(&mut self, patch: &str, at: f32, tone: Tone) {
        let end = self.length(LONGEST_SECONDS);
        for mut voice in tone.voices(self.config.patches.layers(patch), self.sample_rate) {
            let mut head = self.length(at);
            while !voice.is_finished() && head < end {
                self.lengthen(head + CHUNK);
                mix(&mut self.frames[head..], &voice.run(1.0), 1.0);
                head += CHUNK;
            }
        }
    }

    pub fn reverberate(&mut self, room: Option<Room>) {
        /// The share of a reverb's time after which it is lost under the music.
        const HEARD: f32 = 0.7;
        if let Some(Room { wet, seconds }) = room {
            self.lengthen(self.frames.len() + self.length(seconds * HEARD));
            let mut tail = self.frames.clone();
            Reverb::new(seconds, self.sample_rate).run(&mut tail);
            mix(&mut self.frames, &tail, wet);
        }
    }

    /// The clip with its loudest moment at `loudness` dB, trimmed, and ending on silence.
    pub fn into_one_shot(mut self, loudness: f32) -> Vec<f32> {
        const LOST: f32 = 0.001;
        const FADE_SECONDS: f32 = 0.02;
        self.remove_rumble();
        let mut samples = self.normalised(loudness, self.length(LOUDNESS_SECONDS));
        let last_heard = samples.iter().rposition(|sample| sample.abs() > LOST);
        samples.truncate(last_heard.unwrap_or(0) + 1);
        let fade = self.length(FADE_SECONDS).min(samples.len() / 4 + 1);
        for (sample, left) in samples.iter_mut().rev().zip(0..fade) {
            *sample *= left as f32 / fade as f32;
        }
        samples
    }

    /// The clip wound round to last `seconds`, so that what rings past the end begins the loop.
    pub fn into_loop(mut self, seconds: f32, loudness: f32) -> Vec<f32> {
        self.remove_rumble();
        let mut wound = vec![[0.0; 2]; self.length(seconds)];
        for turn in self.frames.chunks(wound.len()) {
            mix(&mut wound, turn, 1.0);
        }
        self.frames = wound;
        self.normalised(loudness, self.length(1.0))
    }

    fn remove_rumble(&mut self) {
        const RINGING_SECONDS: f32 = 0.1;
        self.lengthen(self.frames.len() + self.length(RINGING_SECONDS));
        Filter::flat(Pass::High, RUMBLE_HZ / self.sample_rate).run(&mut self.frames);
    }

    /// In mono, with its loudest `window` frames at `loudness` dB, or as near as its peak allows.
    fn normalised(&self, loudness: f32, window: usize) -> Vec<f32> {
        const HOPS: usize = 4;
        let samples: Vec<f32> = self
            .frames
            .iter()
            .map(|[left, right]| left + right)
            .collect();
        let energy = |hop: &[f32]| hop.iter().map(|sample| sample * sample).sum::<f32>();
        let hops: Vec<f32> = samples.chunks(window / HOPS).map(energy).collect();
        let windows = hops
            .windows(HOPS.min(hops.len()))
            .map(|hops| hops.iter().sum::<f32>());
        let loudest = libm::sqrtf(windows.fold(0.0, f32::max) / window as f32);
        let peak = samples
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak));
        const SILENT: f32 = 1e-6;
        let scale = (gain(loudness) / loudest.max(SILENT)).min(HIGHEST_PEAK / peak.max(SILENT));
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
