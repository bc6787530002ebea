//! A recording's inputs, let out at the pace at which they were made.

use std::collections::VecDeque;

use coven_causeway::{Input, Place, Run};

/// No time is recorded while a dialog is open, so the watcher is given this long to read each.
const READING_MS: u32 = 1600;
/// Longer waits between moves of fidchell, or steps in the waystation, are cut to this.
const LONGEST_LULL_MS: u16 = 900;

pub struct Tape {
    pub run: Run,
    inputs: VecDeque<Input>,
    length: usize,
    /// Milliseconds that have passed for the watcher, and not yet for the run.
    lent: u32,
}

impl Tape {
    pub fn new(run: Run, inputs: Vec<Input>) -> Self {
        Self {
            run,
            length: inputs.len(),
            inputs: inputs.into(),
            lent: 0,
        }
    }

    pub fn lend(&mut self, milliseconds: u16) {
        self.lent = self.lent.saturating_add(milliseconds.into());
    }

    /// The next input, or the part of a wait, that the time lent so far pays for.
    pub fn next_due(&mut self) -> Option<Input> {
        match *self.inputs.front()? {
            Input::Time(wait) => return self.spend_on(wait),
            Input::Choose(_) => self.lent = self.lent.checked_sub(READING_MS)?,
            _ => {}
        }
        self.inputs.pop_front()
    }

    pub fn share_played(&self) -> f64 {
        1.0 - self.inputs.len() as f64 / self.length.max(1) as f64
    }

    pub fn coming_choice(&self) -> Option<u8> {
        self.inputs.iter().find_map(|input| match input {
            Input::Choose(choice) => Some(*choice),
            _ => None,
        })
    }

    fn spend_on(&mut self, wait: u16) -> Option<Input> {
        let is_lull = self.run.fidchell().is_some() || self.run.place() == Place::Waystation;
        if is_lull && wait > LONGEST_LULL_MS {
            self.inputs[0] = Input::Time(LONGEST_LULL_MS);
            return Some(Input::Time(wait - LONGEST_LULL_MS));
        }
        let spent = wait.min(self.lent.try_into().unwrap_or(u16::MAX));
        self.lent -= u32::from(spent);
        if spent == wait {
            return self.inputs.pop_front();
        }
        self.inputs[0] = Input::Time(wait - spent);
        (spent > 0).then_some(Input::Time(spent))
    }
}
