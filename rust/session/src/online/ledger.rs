//! The controls and announcements of a stretch of steps, as the relay and each game hold them.

use std::collections::VecDeque;
use std::ops::Range;

use coven_rules::{Announcement, Controls, Setup, WitchId};

use super::limits::CONTROLS_BYTES;
use super::protocol::{Malformed, Run};
use crate::Turn;
use crate::recording::Announced;

#[derive(Clone, Debug)]
pub(super) struct Ledger {
    first: u64,
    /// Each witch's controls from the first step, as far as they are known.
    tracks: [VecDeque<Controls>; Setup::MOST_WITCHES],
    announced: Announced,
}

impl Ledger {
    const MOST_ANNOUNCEMENTS: usize = Announced::MOST;
    pub const MOST_STEPS: u64 = {
        let announced = Self::MOST_ANNOUNCEMENTS * size_of::<(u64, Announcement)>();
        ((CONTROLS_BYTES - announced) / size_of::<[Controls; Setup::MOST_WITCHES]>()) as u64
    };

    pub fn starting_at(first: u64) -> Self {
        Self {
            first,
            tracks: Default::default(),
            announced: Announced::default(),
        }
    }

    pub fn first(&self) -> u64 {
        self.first
    }

    /// The first step for which it lacks her controls.
    pub fn end(&self, witch: WitchId) -> u64 {
        self.first + self.tracks[witch.index()].len() as u64
    }

    /// Whether it can hold all that comes up to `step`.
    pub fn has_room_until(&self, step: u64) -> bool {
        step.saturating_sub(self.first) <= Self::MOST_STEPS
            && self.announced.len() < Self::MOST_ANNOUNCEMENTS
    }

    /// Writes a run over whatever was there. She rests in any gap before it.
    pub fn write(&mut self, run: &Run) -> Result<(), Malformed> {
        let (start, end) = (self.index_of(run.from)?, self.index_of(run.end())?);
        let track = self.tracks.get_mut(run.witch.index()).ok_or(Malformed)?;
        track.resize(track.len().max(end), Controls::default());
        let slots = track.range_mut(start..end).zip(&run.controls);
        slots.for_each(|(slot, controls)| *slot = *controls);
        Ok(())
    }

    /// Adds her controls for the step at which they ended.
    pub fn push(&mut self, witch: WitchId, controls: Controls) {
        self.tracks[witch.index()].push_back(controls);
    }

    /// Whoever comes or goes has controls up to that step, and none after it yet.
    pub fn announce(&mut self, step: u64, announcement: Announcement) -> Result<(), Malformed> {
        let length = self.index_of(step)?;
        let track = self
            .tracks
            .get_mut(announcement.witch().index())
            .ok_or(Malformed)?;
        if !matches!(announcement, Announcement::Pings { .. }) {
            track.resize(length, Controls::default());
        }
        self.announced.add(step, announcement);
        Ok(())
    }

    /// Those of her controls in `steps` that it has.
    pub fn run(&self, witch: WitchId, steps: Range<u64>) -> Option<Run> {
        let (from, end) = (steps.start.max(self.first), steps.end.min(self.end(witch)));
        let held = (from - self.first) as usize..end.saturating_sub(self.first) as usize;
        (from < end).then(|| Run {
            witch,
            from,
            controls: self.tracks[witch.index()].range(held).copied().collect(),
        })
    }

    pub fn announcements(&self, steps: Range<u64>) -> &[(u64, Announcement)] {
        self.announced.during(steps)
    }

    /// The turn of a settled step, in which a witch with no controls rests.
    pub fn settled_turn(&self, step: u64, turn: &mut Turn) {
        self.fill(step, turn, |_| Controls::default());
    }

    /// The turn of any step, in which a witch with no controls yet goes on as she last did.
    pub fn likely_turn(&self, step: u64, turn: &mut Turn) {
        self.fill(step, turn, |track| {
            track.back().copied().unwrap_or_default().held()
        });
    }

    pub fn forget_before(&mut self, step: u64) {
        let Some(passed) = step.checked_sub(self.first) else {
            return;
        };
        for track in &mut self.tracks {
            track.drain(..track.len().min(passed as usize));
        }
        self.announced.forget_before(step);
        self.first = step;
    }

    pub fn forget_from(&mut self, step: u64) {
        let kept = step.saturating_sub(self.first) as usize;
        self.tracks
            .iter_mut()
            .for_each(|track| track.truncate(kept));
        self.announced.cut_at(step);
    }

    fn fill(&self, step: u64, turn: &mut Turn, guess: impl Fn(&VecDeque<Controls>) -> Controls) {
        let index = (step - self.first) as usize;
        let of = |track: &VecDeque<_>| track.get(index).copied().unwrap_or_else(|| guess(track));
        turn.clear();
        turn.announcements.extend(self.announced.at(step));
        turn.controls.extend(self.tracks.iter().map(of));
    }

    fn index_of(&self, step: u64) -> Result<usize, Malformed> {
        let index = step
            .checked_sub(self.first)
            .filter(|_| self.has_room_until(step));
        index.map(|index| index as usize).ok_or(Malformed)
    }
}
