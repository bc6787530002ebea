//! The inputs since a night was last saved whole. They are small enough to store every few seconds.

use std::ops::Range;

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
    /// The step of the save that it plays on from.
    pub fn first_step(&self) -> u64 {
        self.from
    }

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
        let night = self.settled_night();
        self.journal_of(from..night.clock().steps(), night.witches().len())
    }

    /// The inputs of a solo night from step `from` until its second witch arrived.
    pub fn journal_while_alone(&self, from: u64) -> Option<Journal> {
        let brings_a_friend = |&step: &u64| {
            let mut announcements = self.recorded().announcements_at(step);
            announcements.any(|it| it.roster_after(1) > 1)
        };
        let until = (from..self.settled_night().clock().steps()).find(brings_a_friend)?;
        self.journal_of(from..until, 1)
    }

    fn journal_of(&self, steps: Range<u64>, witches: usize) -> Option<Journal> {
        if !self.is_quick_to_play(steps.end.checked_sub(steps.start)?) {
            return None;
        }
        let mut inputs = Inputs::of(witches);
        for step in steps.clone() {
            inputs.push(self.recorded().controls_at(step)?);
        }
        let mut announced = self.recorded().announced_since(steps.start);
        announced.cut_at(steps.end);
        Some(Journal {
            rules: RULES_VERSION,
            from: steps.start,
            inputs,
            announced,
        })
    }

    /// Plays a journal's steps, if it starts where the night stands. Under other rules they would
    /// lead somewhere that the player has never been, so they are passed over.
    pub fn catch_up(&mut self, journal: &Journal) {
        let (night, inputs) = (self.settled_night(), &journal.inputs);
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
