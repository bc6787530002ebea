//! The inputs since a night was last saved whole. They are small enough to store every few seconds.

use coven_rules::{RULES_VERSION, STEPS_PER_SECOND};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Session;
use crate::recording::{Announced, Inputs};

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
    #[serde(default, skip_serializing_if = "Announced::is_empty")]
    announced: Announced,
}

impl Journal {
    /// Turns the stored form that had one witch's inputs into one that has each witch's.
    pub fn move_into_roster(stored: &mut Map<String, Value>) {
        stored
            .entry("inputs")
            .and_modify(crate::recording::into_list);
    }
}

impl Session {
    /// The inputs from step `from` until now. `None` if it is time to save the night whole instead.
    pub fn journal_from(&self, from: u64) -> Option<Journal> {
        let now = self.settled_night().clock().steps();
        if !self.is_quick_to_play(now.checked_sub(from)?) {
            return None;
        }
        let mut inputs = Inputs::of(self.settled_night().witches().len());
        for step in from..now {
            inputs.push(self.recorded().controls_at(step)?);
        }
        Some(Journal {
            rules: RULES_VERSION,
            from,
            inputs,
            announced: self.recorded().announced_since(from),
        })
    }

    /// Plays a journal's steps, if it starts where the night stands. Under other rules they would
    /// lead somewhere that the player has never been, so they are passed over.
    pub fn catch_up(&mut self, journal: &Journal) {
        let (night, inputs) = (self.night(), &journal.inputs);
        let is_this_nights = journal.from == night.clock().steps()
            && inputs.witches() == journal.announced.roster_after(night.witches().len());
        if is_this_nights && journal.rules == RULES_VERSION {
            self.play_again(inputs.iter().take(MOST_STEPS as usize), &journal.announced);
        }
    }

    fn is_quick_to_play(&self, steps: u64) -> bool {
        steps <= MOST_STEPS && steps * self.settled_night().creatures().len() as u64 <= MOST_WORK
    }
}
