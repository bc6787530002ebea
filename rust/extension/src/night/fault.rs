//! A panic in the rules stops its night, and not the game.

use std::panic::{AssertUnwindSafe, catch_unwind};

use coven_rules::Playthrough;
use coven_storage::envelope;
use godot::prelude::*;

use super::Night;
use crate::switches::Registry;
use crate::{panics, storage};

const FAULT_FILE: &str = "fault.coven";

#[derive(Default)]
pub struct Fault {
    /// What the panic said.
    message: Option<String>,
    /// Whether a panic ends the program, as it must in a build that cannot unwind.
    aborts: bool,
}

impl Fault {
    pub fn has_struck(&self) -> bool {
        self.message.is_some()
    }
}

#[godot_api(secondary)]
impl Night {
    /// What the rules said as they panicked; empty if they have not. After a panic the night is
    /// half way through a step: it plays no further, is never saved, and must not be drawn.
    #[func]
    fn fault(&self) -> String {
        self.fault.message.clone().unwrap_or_default()
    }

    /// A file that records the night up to its panic.
    #[func]
    fn recording_of_fault(&self) -> PackedByteArray {
        let bytes = envelope::seal(&self.playthrough.recording_of_panic());
        bytes.unwrap_or_default().into()
    }
}

impl Night {
    /// Plays on by `steps`. If they panic in a night of her own, it stores a recording of that.
    pub(super) fn guarded(&mut self, steps: impl FnOnce(&mut Playthrough)) {
        if self.fault.has_struck() {
            return;
        }
        let checkpoints = self.playthrough.checkpoints().len();
        let Err(panic) = catch_unwind(AssertUnwindSafe(|| steps(&mut self.playthrough))) else {
            if self.is_kept() {
                self.pack_checkpoints_from(checkpoints);
            }
            return;
        };
        if self.fault.aborts {
            std::process::abort();
        }
        self.fault.message = Some(panics::message(&*panic).to_owned());
        if self.is_kept() {
            storage::save(FAULT_FILE, &self.playthrough.recording_of_panic());
        }
    }

    pub(super) fn plant_fault(&mut self, switches: &Registry) {
        self.playthrough.plant_panic(switches.panic);
        self.fault.aborts = switches.abort;
    }
}
