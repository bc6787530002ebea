//! The inputs since a night was last saved whole. They are small enough to store every few seconds.

use serde::{Deserialize, Serialize};

use super::Playthrough;
use super::inputs::Inputs;
use crate::{RULES_VERSION, STEPS_PER_SECOND};

/// The most steps that resuming a night plays again.
const MOST_STEPS: u64 = 30 * STEPS_PER_SECOND as u64;
/// The same in steps of one creature, so that a crowded night resumes as quickly as any.
const MOST_WORK: u64 = 10_000_000;

/// The controls of each step from one that was saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    rules: u32,
    from: u64,
    inputs: Inputs,
}

impl Playthrough {
    /// The inputs from step `from` until now. `None` if it is time to save the night whole instead.
    pub fn journal_from(&self, from: u64) -> Option<Journal> {
        let now = self.night.clock().steps();
        let inputs = (from..now).map(|step| self.recording.controls_at(step));
        let is_short = self.is_quick_to_play(now.checked_sub(from)?);
        Some(Journal {
            rules: RULES_VERSION,
            from,
            inputs: Inputs(is_short.then(|| inputs.collect::<Option<_>>())??),
        })
    }

    /// Plays a journal's steps, if it starts where the night stands. Under other rules they would
    /// lead somewhere that the player has never been, so they are passed over.
    pub fn catch_up(&mut self, journal: &Journal) {
        if (journal.rules, journal.from) == (RULES_VERSION, self.night.clock().steps()) {
            for &controls in journal.inputs.0.iter().take(MOST_STEPS as usize) {
                self.play_with(controls);
            }
            self.events.clear();
        }
    }

    fn is_quick_to_play(&self, steps: u64) -> bool {
        steps <= MOST_STEPS && steps * self.night.creatures().len() as u64 <= MOST_WORK
    }
}
