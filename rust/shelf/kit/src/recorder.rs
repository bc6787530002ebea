//! A run that records itself as it is played, and that can be put away and taken up again.

use coven_core::Check;

use crate::recording::{INPUTS_PER_CHECK, MOST_INPUTS, Start, check_of};
use crate::{Game, Recording, Restored, SavedRun};

/// A run, with the inputs that led to it.
#[derive(Clone, Debug)]
pub struct Recorder<G: Game> {
    run: G,
    /// It has only its regular checks. The last is added when a copy is asked for.
    recording: Recording<G>,
    /// Whether the next input may be joined to the last.
    is_idle: bool,
    is_ranked: bool,
    /// The input that the rules were last given, if they did not take it.
    untaken: Option<G::Input>,
}

impl<G: Game> Recorder<G> {
    /// Records a run that has had no input yet.
    pub fn begin(run: G) -> Self {
        Self::with(Recording::of(Start::Setup(run.setup()), &run), run)
    }

    /// Records a run from where it stands, however it came there.
    pub fn midway(run: G) -> Self {
        Self::with(Recording::of(Start::Midway(run.snapshot()), &run), run)
    }

    /// Takes up a saved run under `config`, and gives the ids that it now goes without.
    /// Its recording carries on if it still leads here, and otherwise starts afresh.
    pub fn resume(config: G::Config, saved: SavedRun<G>) -> Result<(Self, Vec<String>), String> {
        let Restored { run, missing } = G::restore(config, saved.snapshot)?;
        let mut recording = saved.recording;
        let mut recorder = if recording.leads_to(&run) {
            if !recording.inputs.len().is_multiple_of(INPUTS_PER_CHECK) {
                recording.checks.pop();
            }
            Self::with(recording, run)
        } else {
            Self::midway(run)
        };
        recorder.is_ranked &= saved.is_ranked;
        Ok((recorder, missing))
    }

    /// The run as it stands.
    pub fn run(&self) -> &G {
        &self.run
    }

    /// Whether it counts for records: all of it has been played under the shipped config.
    pub fn is_ranked(&self) -> bool {
        self.is_ranked
    }

    /// Whether the recording is at its limit, so that the run goes on unrecorded.
    pub fn is_full(&self) -> bool {
        self.recording.inputs.len() >= MOST_INPUTS
    }

    /// [Plays](Game::play) an input, and records it unless it is refused.
    pub fn play(&mut self, input: G::Input) -> Result<(), G::Refusal> {
        self.untaken = Some(input.clone());
        self.run.play(input.clone())?;
        self.untaken = None;
        if !self.is_full() {
            self.note(input);
        }
        Ok(())
    }

    /// The recording so far.
    pub fn recording(&self) -> Recording<G> {
        let mut recording = self.recording.clone();
        let last = recording.inputs.len();
        if !last.is_multiple_of(INPUTS_PER_CHECK) {
            recording.checks.push(check_of(last, &self.run));
        }
        recording
    }

    /// After the rules have panicked: a recording that ends with the fatal input, and so panics too.
    /// The run is half way through a turn, so it is not fingerprinted.
    pub fn recording_of_panic(&self) -> Recording<G> {
        let mut recording = self.recording.clone();
        recording.inputs.extend(self.untaken.clone());
        let last = recording.inputs.len() as u64;
        if Check::at(&recording.checks, last).is_none() {
            recording.checks.push(Check::new(last, []));
        }
        recording
    }

    /// The run and its recording, to be [resumed](Self::resume).
    pub fn saved(&self) -> SavedRun<G> {
        SavedRun {
            snapshot: self.run.snapshot(),
            recording: self.recording(),
            is_ranked: self.is_ranked,
        }
    }

    fn with(recording: Recording<G>, run: G) -> Self {
        Self {
            is_ranked: recording.config.is_empty(),
            run,
            recording,
            is_idle: false,
            untaken: None,
        }
    }

    fn note(&mut self, input: G::Input) {
        let inputs = &mut self.recording.inputs;
        if let Some(last) = inputs.last_mut().filter(|_| self.is_idle)
            && let Some(both) = G::join(last, &input)
        {
            *last = both;
        } else {
            inputs.push(input);
        }
        let step = inputs.len();
        let is_checked = step.is_multiple_of(INPUTS_PER_CHECK);
        if is_checked {
            self.recording.checks.push(check_of(step, &self.run));
        }
        self.is_idle = !is_checked && self.run.is_idle();
    }
}
