//! A recording's inputs, let out at the pace at which they were made.

use std::collections::VecDeque;

use crate::{Game, Pace};

pub(crate) struct InputQueue<G: Game> {
    inputs: VecDeque<G::Input>,
    length: usize,
    /// Milliseconds that have passed for the watcher, and not yet for the run.
    lent: u32,
}

impl<G: Game> InputQueue<G> {
    pub fn new(inputs: Vec<G::Input>) -> Self {
        Self {
            length: inputs.len(),
            inputs: inputs.into(),
            lent: 0,
        }
    }

    pub fn lend(&mut self, milliseconds: u16) {
        self.lent = self.lent.saturating_add(milliseconds.into());
    }

    /// The next input, or the part of a wait, that the time lent so far pays for.
    pub fn next_due(&mut self, run: &G) -> Option<G::Input> {
        match run.pace(self.inputs.front()?) {
            Pace::After(wait) => {
                self.lent = self.lent.checked_sub(wait)?;
                self.inputs.pop_front()
            }
            Pace::Time {
                milliseconds,
                longest,
                part,
            } if milliseconds > longest => {
                self.inputs[0] = part(longest);
                Some(part(milliseconds - longest))
            }
            Pace::Time {
                milliseconds, part, ..
            } => self.spend_on(milliseconds, part),
        }
    }

    pub fn coming(&self) -> impl Iterator<Item = &G::Input> {
        self.inputs.iter()
    }

    pub fn share_played(&self) -> f64 {
        1.0 - self.inputs.len() as f64 / self.length.max(1) as f64
    }

    fn spend_on(&mut self, wait: u16, part: fn(u16) -> G::Input) -> Option<G::Input> {
        let spent = wait.min(self.lent.try_into().unwrap_or(u16::MAX));
        self.lent -= u32::from(spent);
        if spent == wait {
            return self.inputs.pop_front();
        }
        self.inputs[0] = part(wait - spent);
        (spent > 0).then(|| part(spent))
    }
}
