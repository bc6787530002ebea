//! All that the rules are given for one step.

use coven_rules::{Announcement, Controls, Night};

use crate::Rules;

#[derive(Clone, Debug, Default)]
pub(crate) struct Turn {
    pub announcements: Vec<Announcement>,
    /// In the roster's order.
    pub controls: Vec<Controls>,
}

impl Turn {
    pub fn play(&self, night: &mut Night, rules: &Rules) {
        self.announcements.iter().for_each(|&it| night.announce(it));
        rules(night, &self.controls);
    }

    pub fn clear(&mut self) {
        self.announcements.clear();
        self.controls.clear();
    }
}
