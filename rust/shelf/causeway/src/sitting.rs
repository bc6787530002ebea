//! A run while it is on the screen, with what has happened since the screen last looked.

use std::mem::take;

use coven_shelf_kit::Runner;

use crate::{Event, Input, Run};

/// A run that is being played, or a recorded one that is being watched.
pub struct Sitting {
    /// Inputs that go straight to it are not shown.
    pub runner: Runner<Run>,
    unshown: Unshown,
}

struct Unshown {
    events: Vec<Event>,
    is_changed: bool,
    /// The tick's timer after the last input. It goes back when a turn passes.
    waited: u32,
}

impl Unshown {
    fn add(&mut self, run: &Run, input: &Input) {
        let is_idle = matches!(input, Input::Time(_)) && run.tick().done >= self.waited;
        self.is_changed |= !is_idle || !run.events().is_empty();
        self.events.extend_from_slice(run.events());
        self.waited = run.tick().done;
    }
}

impl Sitting {
    /// Whatever the run's last input led to is still to be shown.
    pub fn new(runner: impl Into<Runner<Run>>) -> Self {
        let runner = runner.into();
        let (events, waited) = (runner.run().events().to_vec(), runner.run().tick().done);
        Self {
            runner,
            unshown: Unshown {
                events,
                is_changed: true,
                waited,
            },
        }
    }

    /// Plays the player's input. False if it is refused, or the run is only watched.
    pub fn offer(&mut self, input: Input) -> bool {
        let outcome = self.runner.play(input);
        if outcome.is_some() {
            self.unshown.add(self.runner.run(), &input);
        }
        outcome == Some(Ok(()))
    }

    /// A watched run plays whatever was done in that time.
    pub fn pass_time(&mut self, milliseconds: u16) {
        if self.runner.is_watched() {
            self.runner
                .watch_for(milliseconds, |run, input| self.unshown.add(run, input));
        } else if milliseconds > 0 {
            self.offer(Input::Time(milliseconds));
        }
    }

    /// Whether anything but the tick's timer has changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        take(&mut self.unshown.is_changed)
    }

    /// What has happened since this was last asked, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        take(&mut self.unshown.events)
    }

    /// The choice that a recording is about to make in the open dialog.
    pub fn coming_choice(&self) -> Option<usize> {
        self.runner.coming().find_map(|input| match *input {
            Input::Choose(choice) => Some(choice.into()),
            _ => None,
        })
    }
}
