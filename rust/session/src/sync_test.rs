//! Proof that a night can be rewound and played again, as playing online does at every frame.

use std::collections::VecDeque;
use std::sync::Arc;

use coven_core::Fingerprint;
use coven_rules::{Controls, Event, Night, Snapshot};

use crate::Rules;

/// After every step, it goes back some steps and plays them again. Whatever the rules keep outside
/// a [`Snapshot`] makes the second playing differ from the first.
pub struct SyncTest {
    night: Night,
    rules: Rules,
    depth: usize,
    /// The last `depth` steps, oldest first.
    past: VecDeque<Step>,
}

struct Step {
    before: Snapshot,
    controls: Vec<Controls>,
    events: Vec<Event>,
}

/// Steps that went another way when they were played again.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("played again, step {step} differs in: {}", parts.join(", "))]
pub struct Desync {
    /// The step by which the difference showed.
    pub step: u64,
    /// The parts of the state that differ, or else "events".
    pub parts: Vec<&'static str>,
}

impl SyncTest {
    /// It rewinds by `depth` steps, and at least by one.
    pub fn new(night: Night, depth: usize) -> Self {
        Self {
            night,
            rules: Arc::new(Night::step),
            depth: depth.max(1),
            past: VecDeque::new(),
        }
    }

    /// Has every later step played by `rules`.
    pub fn play_by(&mut self, rules: Rules) {
        self.rules = rules;
    }

    /// The night, as it was last played again.
    pub fn night(&self) -> &Night {
        &self.night
    }

    /// Plays one step, rewinds, and plays up to the same step again.
    pub fn step(&mut self, controls: &[Controls]) -> Result<(), Desync> {
        let before = self.save();
        (self.rules)(&mut self.night, controls);
        self.past.push_back(Step {
            before,
            controls: controls.to_vec(),
            events: self.night.events().to_vec(),
        });
        let first_time = self.night.part_fingerprints();
        self.play_again()?;
        self.expect(&first_time)
    }

    /// Into the oldest step's buffer, once there are enough.
    fn save(&mut self) -> Snapshot {
        let is_full = self.past.len() == self.depth;
        let Some(Step { mut before, .. }) = self.past.pop_front_if(|_| is_full) else {
            return self.night.snapshot();
        };
        self.night.save_into(&mut before);
        before
    }

    fn play_again(&mut self) -> Result<(), Desync> {
        self.night.load_from(&self.past[0].before);
        for step in &self.past {
            (self.rules)(&mut self.night, &step.controls);
            if self.night.events() != step.events {
                return Err(self.desync(vec!["events"]));
            }
        }
        Ok(())
    }

    fn expect(&self, first_time: &[(&'static str, Fingerprint)]) -> Result<(), Desync> {
        let again = self.night.part_fingerprints().into_iter();
        let differing = again.filter(|part| !first_time.contains(part));
        let parts: Vec<_> = differing.map(|(name, _)| name).collect();
        if parts.is_empty() {
            Ok(())
        } else {
            Err(self.desync(parts))
        }
    }

    fn desync(&self, parts: Vec<&'static str>) -> Desync {
        let step = self.night.clock().steps();
        Desync { step, parts }
    }
}
