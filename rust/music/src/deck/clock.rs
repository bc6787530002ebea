//! Keeps the beat being rendered in step with the game's, across the queue between them.

use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::Situation;
use crate::maths::share;
use crate::synth::CHUNK;

/// Seconds over which readings of the drift are averaged: both clocks tick coarsely.
const SMOOTHING: f64 = 0.25;
/// Seconds in which a small drift is mostly made up.
const CATCH_UP: f64 = 1.0;
/// The same while the tape is slowed, when nobody can hear the tempo.
const SLOWED_CATCH_UP: f64 = 0.15;
/// Once the queue has run dry there is a gap anyway, so a drift of this many beats is jumped.
const DRY_JUMP: f64 = 0.25;
/// Seconds of rendered beats to remember: more than any queue and latency.
const MEMORY: f64 = 12.0;

/// How the music is kept ahead of the game, and in step with it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Timing {
    /// Seconds of music kept queued.
    #[schemars(range(min = 0.05, max = 4))]
    look_ahead: f64,
    /// The most that stalls can raise that to.
    #[schemars(range(min = 0.05, max = 8))]
    longest_look_ahead: f64,
    /// After a stall, the look-ahead is this many times its length.
    #[schemars(range(min = 1, max = 10))]
    stall_margin: f64,
    /// Seconds of look-ahead given back in each second with no stall.
    #[schemars(range(min = 0, max = 1))]
    relaxing: f64,
    /// The largest share by which the tempo bends to make up drift.
    #[schemars(range(min = 0.001, max = 0.5))]
    most_correction: f64,
    /// A drift of more beats than this is jumped rather than made up.
    #[schemars(range(min = 0.5, max = 16))]
    jump_beats: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Clock {
    timing: Timing,
    sample_rate: f64,
    /// The beat at the end of what has been rendered.
    beat: f64,
    /// How many beats that is behind where it should be.
    lag: f64,
    is_slowed: bool,
    has_started: bool,
    look_ahead: f64,
    latency: f64,
    /// Frames queued at the last `follow`, plus those handed out since.
    queued: usize,
    /// Frames rendered but not yet handed out.
    spare: usize,
    /// The beat at the start of each recent chunk, oldest first.
    history: VecDeque<f64>,
    heard: f64,
}

impl Clock {
    pub fn new(timing: &Timing, sample_rate: f32) -> Self {
        Self {
            timing: timing.clone(),
            sample_rate: sample_rate.into(),
            beat: 0.0,
            lag: 0.0,
            is_slowed: false,
            has_started: false,
            look_ahead: timing.look_ahead,
            latency: 0.0,
            queued: 0,
            spare: 0,
            history: VecDeque::new(),
            heard: 0.0,
        }
    }

    /// Compares the clocks, and says whether the music had to jump.
    pub fn follow(&mut self, situation: &Situation, queued: usize, is_slowed: bool) -> bool {
        let played = self.seconds(self.queued.saturating_sub(queued));
        (self.queued, self.is_slowed) = (queued, is_slowed);
        self.adapt_look_ahead(played);

        let until_heard = self.seconds(queued.saturating_add(self.spare)) + self.latency;
        let until_heard = until_heard.min(MEMORY);
        let rate = situation.beats_per_second() * f64::from(situation.pace);
        let lag = situation.beat + until_heard * rate - self.beat;
        // What was queued before a pause or a slowing ran on at full speed; the game will catch up.
        let overrun = until_heard * (situation.beats_per_second() - rate).max(0.0);
        let bearable = if queued == 0 {
            DRY_JUMP
        } else {
            self.timing.jump_beats
        };
        let is_lost = lag > bearable || -lag > bearable + overrun;
        let jumps = !self.has_started || (is_lost && !situation.party_over);
        if jumps {
            (self.beat, self.lag, self.has_started) = (self.beat + lag, 0.0, true);
        } else if is_slowed {
            self.lag = lag;
        } else {
            self.lag += (lag - self.lag) * (played / SMOOTHING).min(1.0);
        }
        self.heard = self.beat_before(until_heard).unwrap_or(situation.beat);
        jumps
    }

    /// Moves on by one chunk, and gives the beat at its end.
    pub fn advance(&mut self, situation: &Situation, tape_speed: f32) -> f64 {
        let (seconds, tempo) = (self.seconds(CHUNK), situation.beats_per_second());
        let rate = tempo * f64::from(situation.pace);
        let (rate, correction) = if situation.party_over {
            (tempo * f64::from(tape_speed), 0.0)
        } else if self.is_slowed {
            (rate, (self.lag / SLOWED_CATCH_UP).clamp(-rate, rate))
        } else {
            let most = rate * self.timing.most_correction;
            (rate, (self.lag / CATCH_UP).clamp(-most, most))
        };
        if self.history.len() as f64 * seconds > MEMORY {
            self.history.pop_front();
        }
        self.history.push_back(self.beat);
        self.spare += CHUNK;
        self.lag -= correction * seconds;
        self.beat += (rate + correction) * seconds;
        self.beat
    }

    pub fn hand_out(&mut self, frames: usize) {
        self.spare -= frames;
        self.queued = self.queued.saturating_add(frames);
    }

    pub fn wanted(&self) -> usize {
        ((self.look_ahead * self.sample_rate) as usize).saturating_sub(self.queued)
    }

    pub fn heard_beat(&self) -> f64 {
        self.heard
    }

    pub fn look_ahead(&self) -> f32 {
        self.look_ahead as f32
    }

    pub fn set_latency(&mut self, seconds: f32) {
        self.latency = share(seconds).into();
    }

    /// `played` is the music heard since the last frame, and so the length of that frame.
    fn adapt_look_ahead(&mut self, played: f64) {
        let timing = &self.timing;
        let relaxed = self.look_ahead - played * timing.relaxing;
        let needed = relaxed.max(played * timing.stall_margin);
        self.look_ahead = needed.min(timing.longest_look_ahead).max(timing.look_ahead);
    }

    /// The beat that was rendered `seconds` before the last.
    fn beat_before(&self, seconds: f64) -> Option<f64> {
        let chunks = (seconds * self.sample_rate) as usize / CHUNK;
        self.history.iter().nth_back(chunks).copied()
    }

    fn seconds(&self, frames: usize) -> f64 {
        frames as f64 / self.sample_rate
    }
}
