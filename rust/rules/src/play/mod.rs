//! A night being played: frames into fixed steps, a bot or a player at the controls, all recorded.

mod checkpoint;
mod chronicle;
mod inputs;
mod journal;
mod pace;
mod panic;
mod playback;
mod recording;
mod replay;
mod summary;
mod trial;

use std::sync::Arc;

use coven_core::Seed;

use crate::{Bot, BotKind, Config, Controls, Event, Night, Setup, SetupError, WitchId};
pub use checkpoint::Checkpoint;
pub use chronicle::{Chronicle, Moment, Notable, Reading};
pub use journal::Journal;
use pace::Pace;
pub use playback::Playback;
pub use recording::{Label, Recording};
pub use replay::ReplayError;
pub use summary::Summary;
pub use trial::Trial;

/// A night, with whatever plays it and the record of what they did.
#[derive(Clone, Debug)]
pub struct Playthrough {
    night: Night,
    bot: Option<Bot>,
    pace: Pace,
    recording: Recording,
    events: Vec<Event>,
    /// The controls of the step being played. Only a panic leaves them here.
    playing: Option<Controls>,
    planted_panic: Option<u64>,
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

    /// Carries on with a night that was saved, and with `past`, its recording at that moment.
    ///
    /// Without one that leads to `night`, the inputs start afresh from here.
    pub fn resume(night: Night, past: Option<Recording>) -> Self {
        let recording = match past {
            Some(mut past) if past.leads_to(&night) => {
                past.cut_at(night.clock().steps());
                past
            }
            past => Recording::begin_midway(&night, past),
        };
        Self::of(night, recording)
    }

    fn begin(night: Night) -> Self {
        let recording = Recording::begin(&night);
        Self::of(night, recording)
    }

    fn of(night: Night, recording: Recording) -> Self {
        Self {
            recording,
            night,
            bot: None,
            pace: Pace::default(),
            events: Vec::new(),
            playing: None,
            planted_panic: None,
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
        for _ in 0..self.pace.steps_due(seconds, 1.0) {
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
        self.play_with(controls.without_idle_aim());
    }

    fn play_with(&mut self, controls: Controls) {
        self.playing = Some(controls);
        self.night.step(&[controls]);
        self.panic_if_planted();
        self.recording.add(controls, &self.night);
        self.playing = None;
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

    /// The chart and the notable moments so far.
    pub fn chronicle(&self) -> &Chronicle {
        self.recording.chronicle()
    }

    /// The step from which its recording has the inputs.
    pub fn recorded_from(&self) -> u64 {
        *self.recording.steps().start()
    }

    /// The saved nights that its recording holds so far.
    pub fn checkpoints(&self) -> &[Checkpoint] {
        self.recording.checkpoints()
    }

    /// When the night was begun, and what she wears.
    pub fn label(&self) -> &Label {
        self.recording.label()
    }

    /// The same, for the game to fill in.
    pub fn label_mut(&mut self) -> &mut Label {
        &mut self.recording.label
    }

    /// The recording so far. After a panic it ends a moment earlier, so that it is safe to watch.
    pub fn recording(&self) -> Recording {
        match self.playing {
            None => self.recording.closed(&self.night),
            Some(_) => self.recording.up_to_last_check(),
        }
    }
}
