//! A panic in the rules stops its run, and not the game.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use coven_causeway::Recording;
use godot::prelude::*;

use super::{CausewayRun, Source};
use crate::panics;

#[derive(Default)]
pub struct Fault {
    /// What the panic said.
    message: Option<String>,
    is_planted: bool,
}

impl Fault {
    pub fn has_struck(&self) -> bool {
        self.message.is_some()
    }
}

#[godot_api(secondary)]
impl CausewayRun {
    /// What the rules said as they panicked; empty if they have not. After a panic the run is half
    /// way through a turn: it plays no further, is never saved, and must not be drawn.
    #[func]
    fn fault(&self) -> String {
        self.fault.message.clone().unwrap_or_default()
    }

    /// For tests: the next input panics.
    #[func]
    fn plant_fault(&mut self) {
        self.fault.is_planted = true;
    }
}

impl CausewayRun {
    /// A recording that leads to the panic, if the rules have panicked while it was played.
    pub fn recording_of_panic(&self) -> Option<Recording> {
        match &self.source {
            Source::Played(recorder) if self.fault.has_struck() => {
                Some(recorder.recording_of_panic())
            }
            _ => None,
        }
    }

    /// `None` if `play` panics, or anything has before.
    pub(super) fn guarded<T>(&mut self, play: impl FnOnce(&mut Source) -> T) -> Option<T> {
        if self.fault.has_struck() {
            return None;
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            if self.fault.is_planted {
                resume_unwind(Box::new("a planted panic"));
            }
            play(&mut self.source)
        }));
        if let Err(panic) = &outcome {
            self.fault.message = Some(panics::message(&**panic).to_owned());
        }
        outcome.ok()
    }
}
