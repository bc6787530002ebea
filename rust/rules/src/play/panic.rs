//! What is left of a night once a step has panicked, and a way to rehearse that.

use super::{Playthrough, Recording};

impl Playthrough {
    /// Has that step panic once it has changed the night, for testing what comes after.
    pub fn plant_panic(&mut self, step: Option<u64>) {
        self.planted_panic = step;
    }

    /// The recording with the step that panicked, so that replaying it panics in the same place.
    pub fn recording_of_panic(&self) -> Recording {
        let step = self.night.clock().steps();
        match self.playing {
            Some(controls) => self.recording.ending_blind(step, controls),
            None => self.recording(),
        }
    }

    pub(super) fn panic_if_planted(&self) {
        if self.planted_panic == Some(self.night.clock().steps()) {
            // This skips the panic hook, so that a test's log shows only the panics that nobody meant.
            std::panic::resume_unwind(Box::new("a planted panic"));
        }
    }
}
