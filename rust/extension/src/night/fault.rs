//! A panic in the rules stops its night, and not the game.

use std::panic::{AssertUnwindSafe, catch_unwind};

use coven_session::Session;
use coven_storage::envelope;
use godot::prelude::*;

use super::Night;
use crate::storage;

const FAULT_FILE: &str = "fault.coven";

#[godot_api(secondary)]
impl Night {
    /// What the rules said as they panicked; empty if they have not. After a panic the night is
    /// half way through a step: it plays no further, is never saved, and must not be drawn.
    #[func]
    fn fault(&self) -> String {
        self.panic.clone().unwrap_or_default()
    }

    /// A file that records the night up to its panic.
    #[func]
    fn recording_of_fault(&self) -> PackedByteArray {
        let bytes = envelope::seal(&self.session.recording_of_panic());
        bytes.unwrap_or_default().into()
    }
}

impl Night {
    /// Plays on by `steps`. If they panic in a night of her own, it stores a recording of that.
    pub fn guarded(&mut self, steps: impl FnOnce(&mut Session)) {
        if self.panic.is_some() {
            return;
        }
        let checkpoints = self.session.checkpoints().len();
        let Err(panic) = catch_unwind(AssertUnwindSafe(|| steps(&mut self.session))) else {
            if self.is_kept() {
                self.pack_checkpoints_from(checkpoints);
            }
            return;
        };
        self.panic = Some(coven_core::panics::message(&*panic).to_owned());
        if self.is_kept() {
            storage::save(FAULT_FILE, &self.session.recording_of_panic());
        }
    }
}
