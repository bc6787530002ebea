//! The set, noted down as it is played.

use serde::{Deserialize, Serialize};

use crate::Situation;

/// A set with this many changes is noted no further, so that it always fits a saved night.
const MOST_CHANGES: usize = 50_000;

/// What the music was told through a night: enough to play the same set again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SetList {
    /// In order of beat.
    changes: Vec<Situation>,
    last_beat: f64,
}

impl SetList {
    /// Takes in one frame's situation. Pauses, circles and damage are left out of the set, which ends
    /// with the party. Going back in time forgets what came after.
    pub fn note(&mut self, situation: &Situation) {
        let now = Situation {
            pace: 1.0,
            circle: None,
            damage: 0.0,
            ..situation.playable()
        };
        let past = self
            .changes
            .partition_point(|change| change.beat <= now.beat);
        self.changes.truncate(past);
        let has_ended = now.party_over && self.changes.last().is_some_and(|last| last.party_over);
        if has_ended || self.changes.len() >= MOST_CHANGES {
            return;
        }
        let is_news = self.changes.last().is_none_or(|last| {
            let is_same_but_for_time = Situation {
                beat: last.beat,
                bpm: last.bpm,
                ..now
            } == *last;
            !is_same_but_for_time || (now.bpm != last.bpm && now.beat >= last.beat + 1.0)
        });
        if is_news {
            self.changes.push(now);
        }
        self.last_beat = now.beat;
    }

    /// How long the set lasts.
    pub fn seconds(&self) -> f64 {
        let ends = self
            .changes
            .iter()
            .skip(1)
            .map(|next| next.beat)
            .chain([self.last_beat]);
        let spans = self.changes.iter().zip(ends);
        spans
            .map(|(change, end)| (end - change.beat) / change.playable().beats_per_second())
            .sum()
    }

    /// The same set with `change` made to every moment of it, such as a siege throughout.
    #[must_use]
    pub fn with(mut self, change: impl Fn(&mut Situation)) -> Self {
        self.changes.iter_mut().for_each(change);
        self
    }

    pub(crate) fn first_beat(&self) -> f64 {
        self.changes.first().map_or(0.0, |first| first.beat)
    }

    pub(crate) fn at(&self, beat: f64) -> Situation {
        let reached = self.changes.partition_point(|change| change.beat <= beat);
        let change = self.changes.get(reached.saturating_sub(1));
        Situation {
            beat,
            ..change.copied().unwrap_or_default()
        }
        .playable()
    }
}
