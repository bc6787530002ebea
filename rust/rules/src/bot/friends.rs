//! A bot among friends: how they divide the work, and who goes to one who is knocked out.
//!
//! Bots tell each other nothing. Each goes by where the map shows the others, and so they agree.

use glam::Vec2;

use super::piloting::{Pilot, press_if};
use crate::motion::nearest;
use crate::{Button, Circle, Controls, Setup, Talent, Witch, WitchId};

impl<'a> Pilot<'a> {
    /// Its own witch, and each friend who is up.
    pub fn hands(&self) -> impl Iterator<Item = &'a Witch> + Clone + use<'a> {
        let own = self.witch.id;
        let present = self.night.present_witches();
        present.filter(move |witch| witch.id == own || !witch.is_knocked_out())
    }

    /// Its share of `jobs`, each of which is at a place and takes one witch. The witch and the job
    /// that are nearest to each other are paired first.
    pub fn share_of<T: Copy + PartialEq>(
        &self,
        jobs: impl Iterator<Item = (T, Vec2)> + Clone,
    ) -> Option<T> {
        let mut taken = [None; Setup::MOST_WITCHES];
        while taken[self.witch.id.index()].is_none() {
            let open = jobs.clone().filter(|&(job, _)| !taken.contains(&Some(job)));
            let free = self.hands().filter(|it| taken[it.id.index()].is_none());
            let (witch, job) = nearest(free.flat_map(|witch| {
                let distance = |place: Vec2| place.distance(witch.body.place);
                open.clone()
                    .map(move |(job, place)| ((witch.id, job), distance(place)))
            }))?;
            taken[witch.index()] = Some(job);
        }
        taken[self.witch.id.index()]
    }

    /// The friend whom it is nearest to, and can reach in time.
    pub fn friend_to_revive(&self) -> Option<WitchId> {
        let fallen = self.night.friends_of(self.witch.id);
        let in_time = fallen.filter(|friend| self.can_revive(self.witch, friend));
        self.share_of(in_time.map(|friend| (friend.id, friend.body.place)))
    }

    fn can_revive(&self, helper: &Witch, fallen: &Witch) -> bool {
        /// To rise, to land again and to throw.
        const ON_THE_GROUND: f32 = 2.0;
        let distance = helper.body.place.distance(fallen.body.place);
        let is_in_range = distance < helper.talents[Talent::LetterRange];
        let flight = ON_THE_GROUND + distance / helper.talents[Talent::TreetopSpeed];
        let left = self.night.revivable_for(fallen);
        !helper.is_knocked_out() && left.is_some_and(|left| is_in_range || flight < left)
    }

    /// Flies to `friend`, and throws once she is in sight.
    pub fn revive(&self, friend: WitchId) -> Controls {
        let place = self.night.witch(friend).body.place;
        let controls = self.fly_to(place).aiming(place - self.here());
        let is_gathering = self.witch.bundle(&self.night.config) < 1.0;
        press_if(controls, self.sees(place) && is_gathering, Button::Throw)
    }

    /// `controls`, giving up the wait if it is knocked out and no friend could come in time.
    pub fn stop_waiting(&self, controls: Controls) -> Controls {
        let mut friends = self.night.friends_of(self.witch.id);
        let is_in_vain = self.night.revivable_for(self.witch).is_some()
            && !friends.any(|friend| self.can_revive(friend, self.witch));
        press_if(controls, is_in_vain, Button::Rise)
    }

    /// Whether a wave may be called: no friend is held up at a siege.
    pub fn are_friends_ready(&self) -> bool {
        self.night.friends_of(self.witch.id).all(|friend| {
            let mut sieges = self.night.sieges();
            !sieges.any(|system| self.is_at(system.area, friend.body.place))
        })
    }

    /// Whether a friend's drop is about to land on `place`.
    pub fn is_under_a_friends_drop(&self, place: Vec2) -> bool {
        self.night.friends_of(self.witch.id).any(|friend| {
            let ring = |centre| Circle::new(centre, friend.drop_radius(&self.night.config));
            friend.rally().map(ring).is_some_and(|it| it.holds(place))
        })
    }
}
