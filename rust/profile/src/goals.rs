//! Milestones, prizes, and what they unlock.

use crate::{Measure, Milestone, Profile, ProfileConfig};

/// A milestone, and how near it is.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Goal<'a> {
    /// What is asked.
    pub milestone: &'a Milestone,
    /// The count so far, up to the target, as the player counts.
    pub count: u32,
    /// The count that reaches it, likewise.
    pub target: u32,
    /// Whether it has been reached. It stays so if its target is later raised.
    pub is_reached: bool,
}

/// Why an item cannot be chosen yet.
#[derive(Clone, Copy, Debug)]
pub enum Lock<'a> {
    /// This milestone unlocks it.
    Milestone(&'a Milestone),
    /// It is won on the shelf, as this says.
    Prize(&'a str),
}

impl Profile {
    /// Every milestone, in the config's order. A record counts whether it was set alone or with a coven.
    pub fn goals<'a>(&self, config: &'a ProfileConfig) -> impl Iterator<Item = Goal<'a>> {
        config.knobs.milestones.iter().map(|milestone| {
            let is_reached = self.milestones.contains(&milestone.id);
            // This measure is one more than the heat, to tell a dawn with no heat from no dawn.
            let extra =
                u32::from(milestone.measure == Measure::HottestDawn && milestone.target > 1);
            let target = milestone.target - extra;
            let count = match is_reached {
                true => target,
                false => self
                    .measure(milestone.measure)
                    .max(self.coven_record(milestone.measure))
                    .saturating_sub(extra)
                    .min(target),
            };
            Goal {
                milestone,
                count,
                target,
                is_reached,
            }
        })
    }

    /// The unfinished goal with the largest share done; of equals, the first.
    pub fn nearest_goal<'a>(&self, config: &'a ProfileConfig) -> Option<Goal<'a>> {
        let left = |goal: &Goal| 1.0 - f64::from(goal.count) / f64::from(goal.target);
        let open = self.goals(config).filter(|goal| !goal.is_reached);
        open.min_by(|one, other| left(one).total_cmp(&left(other)))
    }

    /// What keeps an item, such as `hat/crown`, from her, if anything does.
    pub fn lock_on<'a>(&self, item: &str, config: &'a ProfileConfig) -> Option<Lock<'a>> {
        let milestones = config.knobs.milestones.iter();
        let mut keys =
            milestones.filter(|milestone| milestone.unlocks.iter().any(|one| one == item));
        if self.prizes.contains(item) || keys.clone().any(|key| self.milestones.contains(&key.id)) {
            return None;
        }
        let prize = || config.knobs.prizes.get(item).map(|how| Lock::Prize(how));
        keys.next().map(Lock::Milestone).or_else(prize)
    }

    /// The items of `milestone` that she has not been given in another way.
    pub fn rewards_of<'a>(&'a self, milestone: &'a Milestone) -> impl Iterator<Item = &'a String> {
        milestone
            .unlocks
            .iter()
            .filter(|&item| !self.prizes.contains(item))
    }

    /// Gives her a locked item. False if it was not locked.
    pub fn award(&mut self, item: &str, config: &ProfileConfig) -> bool {
        self.lock_on(item, config).is_some() && self.prizes.insert(item.to_owned())
    }

    /// Marks the milestones whose targets have been met, and returns the ids of the new ones.
    pub(crate) fn reach_milestones(&mut self, config: &ProfileConfig) -> Vec<String> {
        let is_due = |goal: &Goal| !goal.is_reached && goal.count == goal.target;
        let due = self.goals(config).filter(is_due);
        let ids: Vec<_> = due.map(|goal| goal.milestone.id.clone()).collect();
        self.milestones.extend(ids.iter().cloned());
        ids
    }
}
