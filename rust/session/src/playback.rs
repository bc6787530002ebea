//! Watching a recording: at any speed, from any moment, and until somebody takes over.

use std::ops::RangeInclusive;
use std::sync::Arc;

use coven_core::config::Overrides;
use coven_rules::{Config, Night, RULES_VERSION, Snapshot};

use crate::{Label, Notable, Recording, ReplayError, Session};

/// The seconds of work between keyframes, which is the most that a seek has to redo.
const KEYFRAME_GAP: f64 = 0.08;

/// Past this many, every other one is let go, so that no recording can fill the memory.
const MOST_KEYFRAMES: usize = 256;

/// A recording, made ready to be watched.
///
/// It is loaded by playing it through once, a little at a time, which verifies it and leaves
/// keyframes. What is loaded can be watched at once. If its inputs prove not to replay, only its
/// checkpoints can be looked at. Either way it is shown on a [`Session`], its screen.
#[derive(Debug)]
pub struct Playback {
    recording: Recording,
    config: Arc<Config>,
    reel: Result<Reel, ReplayError>,
}

#[derive(Debug)]
struct Reel {
    /// The night that plays ahead, until it reaches the end.
    scout: Option<Night>,
    /// The last step that the scout has verified.
    loaded: u64,
    keyframes: Vec<(u64, Snapshot)>,
    gap: f64,
    work_since_keyframe: f64,
}

impl Playback {
    /// Starts loading `recording`. If its own config no longer fits the game, its checkpoints are
    /// opened under `usual`.
    pub fn new(recording: Recording, usual: Arc<Config>) -> Self {
        let own = if usual.is_made_by(recording.overrides()) {
            Ok(usual.clone())
        } else {
            recording.config(&Overrides::default())
        };
        Self {
            config: own.clone().unwrap_or(usual),
            reel: own.and_then(|config| Reel::new(&recording, config)),
            recording,
        }
    }

    /// The recording.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Why its inputs do not replay, once that is known.
    pub fn fault(&self) -> Option<&ReplayError> {
        self.reel.as_ref().err()
    }

    /// Whether there is more to load.
    pub fn is_loading(&self) -> bool {
        self.reel.as_ref().is_ok_and(|reel| reel.scout.is_some())
    }

    /// The steps that can be watched so far; `None` if its inputs do not replay.
    pub fn loaded(&self) -> Option<RangeInclusive<u64>> {
        let reel = self.reel.as_ref().ok()?;
        Some(*self.recording.steps().start()..=reel.loaded)
    }

    /// Loads for about `seconds` by `clock`. Keyframes are spaced by the same clock, so a seek
    /// takes as long on a slow machine as on a fast one.
    pub fn load(&mut self, seconds: f64, mut clock: impl FnMut() -> f64) {
        let mut now = clock();
        let until = now + seconds;
        while let Ok(reel) = &mut self.reel
            && reel.scout.is_some()
            && now < until
        {
            let scouted = reel.scout_step(&self.recording);
            let before = std::mem::replace(&mut now, clock());
            match scouted {
                Ok(()) => reel.count_work(now - before),
                Err(fault) => self.reel = Err(fault),
            }
        }
    }

    /// A screen that shows the first moment that can be shown.
    pub fn screen(&self) -> Result<Session, ReplayError> {
        Ok(Session::watching(self.night_at(0)?, self.recording.clone()))
    }

    /// Cuts `screen` to `step`, or to the nearest that can be shown.
    pub fn seek(&self, screen: &mut Session, step: u64) -> Result<(), ReplayError> {
        let wanted = self.nearest(step);
        let now = screen.night().clock().steps();
        match &self.reel {
            // Playing on is quicker than going back to a keyframe that it has passed.
            Ok(reel) if (reel.keyframe_before(wanted).0..=wanted).contains(&now) => {
                screen.cut(|night| self.play_up_to(night, wanted));
            }
            _ => {
                let there = self.night_at(wanted)?;
                screen.cut(|night| *night = there);
            }
        }
        Ok(())
    }

    /// Plays the steps that fall in a frame of `seconds` at `speed`, as far as it is loaded.
    pub fn frame(&self, screen: &mut Session, seconds: f64, speed: f64) {
        let last = self.loaded().map_or(0, |steps| *steps.end());
        screen.frame_until(last, seconds, speed);
    }

    /// A night to be played on from where `screen` stands, with a recording and a label of its own.
    pub fn take_over(&self, screen: &Session) -> Session {
        let (night, mut recording) = (screen.night().clone(), self.recording.clone());
        if self.reel.is_ok() {
            // Its inputs have been verified this far, whichever rules first played them.
            recording.cut_at(night.clock().steps());
            recording.rules = RULES_VERSION;
        } else {
            recording = Recording::begin_midway(&night, Some(recording));
        }
        recording.chronicle.note(&night, Notable::TakenOver, "", 0);
        recording.label = Label::default();
        Session::playing(night, recording)
    }

    /// The step nearest to `step` that can be shown.
    fn nearest(&self, step: u64) -> u64 {
        if let Some(loaded) = self.loaded() {
            return step.clamp(*loaded.start(), *loaded.end());
        }
        let saved = self.recording.checkpoints().iter().map(|one| one.step());
        saved.min_by_key(|at| at.abs_diff(step)).unwrap_or(0)
    }

    fn night_at(&self, step: u64) -> Result<Night, ReplayError> {
        let (step, config) = (self.nearest(step), self.config.clone());
        if let Ok(reel) = &self.reel {
            let mut night = Night::restore(reel.keyframe_before(step).1.clone(), config);
            self.play_up_to(&mut night, step);
            return Ok(night);
        }
        let mut checkpoints = self.recording.checkpoints().iter();
        match checkpoints.find(|checkpoint| checkpoint.step() == step) {
            Some(checkpoint) => Ok(checkpoint.resume(config)?.night),
            None => self.recording.opening(config),
        }
    }

    fn play_up_to(&self, night: &mut Night, step: u64) {
        while night.clock().steps() < step && self.recording.play_step(night) {}
    }
}

impl Reel {
    fn new(recording: &Recording, config: Arc<Config>) -> Result<Self, ReplayError> {
        let night = recording.opening(config)?;
        recording.verify(&night)?;
        let first = night.clock().steps();
        Ok(Self {
            loaded: first,
            keyframes: vec![(first, night.snapshot())],
            scout: Some(night),
            gap: KEYFRAME_GAP,
            work_since_keyframe: 0.0,
        })
    }

    fn scout_step(&mut self, recording: &Recording) -> Result<(), ReplayError> {
        self.scout.take_if(|scout| !recording.play_step(scout));
        if let Some(scout) = &self.scout
            && recording.verify(scout)?
        {
            self.loaded = scout.clock().steps();
        }
        Ok(())
    }

    fn count_work(&mut self, seconds: f64) {
        self.work_since_keyframe += seconds;
        if let Some(scout) = &self.scout
            && self.work_since_keyframe >= self.gap
        {
            self.work_since_keyframe = 0.0;
            self.keyframes
                .push((scout.clock().steps(), scout.snapshot()));
        }
        if self.keyframes.len() > MOST_KEYFRAMES {
            let keyframes = std::mem::take(&mut self.keyframes);
            self.keyframes = keyframes.into_iter().step_by(2).collect();
            self.gap *= 2.0;
        }
    }

    fn keyframe_before(&self, step: u64) -> &(u64, Snapshot) {
        let passed = self.keyframes.partition_point(|&(at, _)| at <= step);
        &self.keyframes[passed.saturating_sub(1)]
    }
}
