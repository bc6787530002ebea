//! A run that records itself as it is played, and that can be put away and taken up again.

use std::sync::Arc;

use coven_core::Check;

use super::{INPUTS_PER_CHECK, MOST_INPUTS, RULES_VERSION, Recording, SavedRun, Start, check_of};
use crate::{BadSnapshot, CausewayConfig, Input, Refusal, Restored, Run, Text};

/// A run, with the inputs that led to it.
#[derive(Clone, Debug)]
pub struct Recorder {
    run: Run,
    /// It has only its regular checks. The last is added when a copy is asked for.
    recording: Recording,
    /// Whether the last input is time in which nothing happened, so that more may be added to it.
    is_idle: bool,
    is_ranked: bool,
    /// The input that the rules were last given, whatever came of it.
    offered: Option<Input>,
}

impl Recorder {
    /// Records a run that has had no input yet.
    pub fn begin(run: Run) -> Self {
        Self {
            recording: Recording::of(Start::Setup(run.setup().clone()), &run),
            is_idle: false,
            offered: None,
            is_ranked: run.config().overrides().is_empty(),
            run,
        }
    }

    /// Takes up a saved run under `config`, with what to tell the player if content is gone.
    /// Its recording carries on if it still leads here, and otherwise starts afresh.
    pub fn resume(
        config: Arc<CausewayConfig>,
        saved: SavedRun,
    ) -> Result<(Self, Option<Text>), BadSnapshot> {
        let Restored { run, notice, .. } = Run::restore(config, saved.snapshot)?;
        let is_ranked = saved.is_ranked && run.config().overrides().is_empty();
        let mut recording = saved.recording;
        let last = recording.inputs.len();
        let leads_here = recording.rules == RULES_VERSION
            && recording.config == *run.config().overrides()
            && recording.check_shape().is_ok()
            && recording.verify(last, &run).is_ok();
        if !leads_here {
            recording = Recording::of(Start::Midway(run.snapshot().into()), &run);
        } else if !last.is_multiple_of(INPUTS_PER_CHECK) {
            recording.checks.pop();
        }
        let recorder = Self {
            run,
            recording,
            is_idle: false,
            is_ranked,
            offered: None,
        };
        Ok((recorder, notice))
    }

    /// The run as it stands.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Whether all of it has been played under the shipped rules.
    pub fn is_ranked(&self) -> bool {
        self.is_ranked
    }

    /// Whether the recording is at its limit, so that the run goes on unrecorded.
    pub fn is_full(&self) -> bool {
        self.recording.inputs.len() >= MOST_INPUTS
    }

    /// [Plays](Run::play) an input, and records it unless it is refused.
    pub fn play(&mut self, input: Input) -> Result<(), Refusal> {
        self.offered = Some(input);
        self.run.play(input)?;
        if !self.is_full() {
            self.note(input);
        }
        Ok(())
    }

    /// The recording so far.
    pub fn recording(&self) -> Recording {
        let mut recording = self.recording.clone();
        let last = recording.inputs.len();
        if !last.is_multiple_of(INPUTS_PER_CHECK) {
            recording.checks.push(check_of(last, &self.run));
        }
        recording
    }

    /// After the rules have panicked: a recording that ends with the fatal input, and so panics too.
    pub fn recording_of_panic(&self) -> Recording {
        let mut recording = self.recording.clone();
        if let Some(fatal) = self.offered {
            recording.inputs.push(fatal);
            let last = recording.inputs.len() as u64;
            recording.checks.push(Check::new(last, []));
        }
        recording
    }

    /// The run and its recording, to be [resumed](Self::resume).
    pub fn saved(&self) -> SavedRun {
        SavedRun {
            snapshot: self.run.snapshot(),
            recording: self.recording(),
            is_ranked: self.is_ranked,
        }
    }

    /// Time comes a frame at a time, and is kept as one input until something happens in it.
    fn note(&mut self, input: Input) {
        let inputs = &mut self.recording.inputs;
        if let (true, Some(Input::Time(idle)), Input::Time(more)) =
            (self.is_idle, inputs.last_mut(), input)
            && let Some(sum) = idle.checked_add(more)
        {
            *idle = sum;
        } else {
            inputs.push(input);
        }
        let step = inputs.len();
        let is_checked = step.is_multiple_of(INPUTS_PER_CHECK);
        if is_checked {
            self.recording.checks.push(check_of(step, &self.run));
        }
        self.is_idle = !is_checked && self.run.events().is_empty();
    }
}
