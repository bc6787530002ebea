//! A run on the screen, played or watched. A panic in its rules stops it, and not the program.

use std::panic::{AssertUnwindSafe, catch_unwind};

use coven_core::config::Overrides;

use crate::playback::InputQueue;
use crate::{Game, Recorder, Recording, ReplayError};

/// What a screen holds of a run.
pub struct Runner<G: Game> {
    source: Source<G>,
    panic: Option<String>,
    /// It stays set if an input panics.
    is_mid_input: bool,
}

enum Source<G: Game> {
    Played(Recorder<G>),
    Watched(G, InputQueue<G>),
}

impl<G: Game> From<Recorder<G>> for Runner<G> {
    fn from(recorder: Recorder<G>) -> Self {
        Self {
            source: Source::Played(recorder),
            panic: None,
            is_mid_input: false,
        }
    }
}

impl<G: Game> Runner<G> {
    /// Sets a recording up to be watched. One that was made under other rules is cut to what still
    /// plays the same, and then comes with how much that is, as a percentage.
    pub fn watching(recording: &Recording<G>) -> Result<(Self, Option<usize>), ReplayError> {
        let (as_recorded, inputs) = (Overrides::default(), recording.inputs());
        let intact = match recording.replay(&as_recorded) {
            Err(ReplayError::OtherRules {
                intact: intact @ 1..,
                ..
            }) => Some(intact),
            other => other.map(|_| None)?,
        };
        let queue = InputQueue::new(inputs[..intact.unwrap_or(inputs.len())].to_vec());
        let source = Source::Watched(recording.opening(&as_recorded)?, queue);
        let percent = intact.map(|intact| (100 * intact).div_ceil(inputs.len()).min(99));
        Ok((
            Self {
                source,
                panic: None,
                is_mid_input: false,
            },
            percent,
        ))
    }

    /// After a [panic](Self::panic) it is half way through a turn, and must not be drawn.
    pub fn run(&self) -> &G {
        match &self.source {
            Source::Played(recorder) => recorder.run(),
            Source::Watched(run, _) => run,
        }
    }

    /// `None` if the run is only watched, or a panic has left it unfit to keep.
    pub fn recorder(&self) -> Option<&Recorder<G>> {
        match &self.source {
            Source::Played(recorder) if self.panic.is_none() => Some(recorder),
            _ => None,
        }
    }

    /// Plays the player's input. `None` if the run is only watched, or has panicked.
    pub fn play(&mut self, input: G::Input) -> Option<Result<(), G::Refusal>> {
        self.recorder()?;
        self.is_mid_input = true;
        let outcome = self.guarded(|source| match source {
            Source::Played(recorder) => Some(recorder.play(input)),
            Source::Watched(..) => None,
        })?;
        self.is_mid_input = false;
        outcome
    }

    /// Does other work of the rules, such as a search, under the same guard as an input.
    pub fn guard<T>(&mut self, work: impl FnOnce(&G) -> T) -> Option<T> {
        self.guarded(|source| match source {
            Source::Played(recorder) => work(recorder.run()),
            Source::Watched(run, _) => work(run),
        })
    }

    /// Plays what a recording did in that much time, and shows `played` the run after each input.
    pub fn watch_for(&mut self, milliseconds: u16, mut played: impl FnMut(&G, &G::Input)) {
        self.guarded(|source| {
            let Source::Watched(run, queue) = source else {
                return;
            };
            queue.lend(milliseconds);
            while let Some(input) = queue.next_due(run) {
                // The recording was proved before it was watched.
                run.play(input.clone()).ok();
                played(run, &input);
            }
        });
    }

    /// Whether it is a recording.
    pub fn is_watched(&self) -> bool {
        self.queue().is_some()
    }

    /// How much of a recording has been watched, from 0 to 1.
    pub fn share_watched(&self) -> f64 {
        self.queue().map_or(0.0, InputQueue::share_played)
    }

    /// The inputs of a recording that have yet to be played.
    pub fn coming(&self) -> impl Iterator<Item = &G::Input> {
        self.queue().into_iter().flat_map(InputQueue::coming)
    }

    /// What the rules said as they panicked, if they have.
    pub fn panic(&self) -> Option<&str> {
        self.panic.as_deref()
    }

    /// A recording that leads to the panic, if there was one while the run was played.
    pub fn recording_of_panic(&self) -> Option<Recording<G>> {
        match &self.source {
            Source::Played(recorder) if self.is_mid_input => Some(recorder.recording_of_panic()),
            Source::Played(recorder) if self.panic.is_some() => Some(recorder.recording()),
            _ => None,
        }
    }

    fn queue(&self) -> Option<&InputQueue<G>> {
        match &self.source {
            Source::Played(_) => None,
            Source::Watched(_, queue) => Some(queue),
        }
    }

    fn guarded<T>(&mut self, work: impl FnOnce(&mut Source<G>) -> T) -> Option<T> {
        if self.panic.is_some() {
            return None;
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| work(&mut self.source)));
        if let Err(panic) = &outcome {
            self.panic = Some(coven_core::panics::message(&**panic).to_owned());
        }
        outcome.ok()
    }
}
