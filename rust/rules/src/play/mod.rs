//! A night being played: frames into fixed steps, a bot or a player at the controls, all recorded.

mod pace;
mod recording;
mod trial;

use std::sync::Arc;

use coven_core::{Fingerprint, Seed};
use serde::Serialize;

use crate::{Bot, BotKind, Config, Controls, Event, Night, Setup, SetupError, Verdict, WitchId};
use pace::Pace;
pub use recording::{Recording, ReplayError};
pub use trial::Trial;

/// A night, with whatever plays it and the record of what they did.
#[derive(Clone, Debug)]
pub struct Playthrough {
    night: Night,
    bot: Option<Bot>,
    pace: Pace,
    recording: Recording,
    events: Vec<Event>,
}

impl Playthrough {
    /// A new night, with the usual set-up.
    pub fn new(seed: Seed, config: Arc<Config>) -> Self {
        Self::begin(Night::new(seed, config))
    }

    /// A new night.
    ///
    /// # Errors
    /// If `setup` names a species or a buff that `config` lacks.
    pub fn with_setup(seed: Seed, config: Arc<Config>, setup: Setup) -> Result<Self, SetupError> {
        Night::with_setup(seed, config, setup).map(Self::begin)
    }

    fn begin(night: Night) -> Self {
        Self {
            recording: Recording::begin(&night),
            night,
            bot: None,
            pace: Pace::default(),
            events: Vec::new(),
        }
    }

    /// Hands the controls to a bot, or with `None`, back to the player.
    pub fn hand_to(&mut self, bot: Option<BotKind>) {
        self.bot = bot.map(|kind| Bot::new(kind, WitchId::FIRST));
    }

    /// Plays the steps that fall in a frame of `seconds`, which may be none.
    ///
    /// A press in `controls` waits for the next step and fires once.
    pub fn frame(&mut self, seconds: f64, controls: Controls) {
        self.events.clear();
        self.pace.hold(controls);
        for _ in 0..self.pace.steps_due(seconds) {
            self.play_step();
        }
    }

    /// Plays exactly one step.
    pub fn step(&mut self) {
        self.events.clear();
        self.play_step();
    }

    fn play_step(&mut self) {
        let held = self.pace.take_controls();
        let controls = self.bot.as_mut().map_or(held, |bot| bot.play(&self.night));
        let controls = controls.without_idle_aim();
        self.night.step(&[controls]);
        self.recording.add(controls, &self.night);
        self.events.extend(self.night.events());
    }

    /// The night.
    pub fn night(&self) -> &Night {
        &self.night
    }

    /// What happened in all the steps of the last frame.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How far the frame is through the step after the last, from 0 to 1, for interpolation.
    pub fn blend(&self) -> f32 {
        self.pace.blend()
    }

    /// The recording so far.
    pub fn recording(&self) -> Recording {
        self.recording.closed(&self.night)
    }
}

/// How a night stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Its seed.
    pub seed: Seed,
    /// Steps played.
    pub steps: u64,
    /// Seconds of game time played.
    pub seconds: f64,
    /// The last wave that landed.
    pub wave: u32,
    /// Whether dawn came.
    pub dawn: bool,
    /// Whether the party is over.
    pub over: bool,
    /// How a staged fight ended, once it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// How many creatures there are.
    pub creatures: usize,
    /// The fingerprint of its state.
    pub fingerprint: Fingerprint,
}

impl Night {
    /// How the night stands.
    pub fn summary(&self) -> Summary {
        Summary {
            seed: self.island().seed(),
            steps: self.clock().steps(),
            seconds: self.clock().seconds(),
            wave: self.party().wave(),
            dawn: self.party().dawn_at().is_some(),
            over: self.party().is_over(),
            verdict: self.verdict(),
            creatures: self.creatures().len(),
            fingerprint: self.fingerprint(),
        }
    }
}
