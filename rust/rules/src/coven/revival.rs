//! A witch who is knocked out lies waiting for a friend's letter.

use crate::{Button, Controls, Flight, Happening, Night, STEP, Timer, Witch, WitchId};

impl Night {
    /// The seconds for which a friend's letter could still revive `witch`, if one can.
    pub fn revivable_for(&self, witch: &Witch) -> Option<f32> {
        let Flight::KnockedOut(left) = witch.flight else {
            return None;
        };
        let lying = left.left() - self.config.witch.knockout.teleport;
        let has_help = self.friends_of(witch.id).any(|it| !it.is_knocked_out());
        (lying > 0.0 && witch.presence.is_here() && has_help).then(|| lying + witch.waiting.left())
    }

    /// The friends whom a letter from `witch` would revive.
    pub fn revivable_by(&self, witch: WitchId) -> impl Iterator<Item = &Witch> {
        let friends = self.friends_of(witch);
        friends.filter(|friend| self.revivable_for(friend).is_some())
    }
}

/// True if her knockout stands still for this step, just short of sending her to the decks.
/// The rise button gives up the wait.
pub(crate) fn keep_waiting(night: &mut Night, id: WitchId, controls: Controls) -> bool {
    let her = night.witch(id);
    let last_moment = night.config.witch.knockout.teleport + 2.0 * STEP;
    if !matches!(her.flight, Flight::KnockedOut(left) if left.left() <= last_moment) {
        return false;
    }
    let has_hope = night.revivable_for(her).is_some() && !controls.has(Button::Rise);
    let waiting = &mut night.state.witches[id.index()].waiting;
    if !has_hope {
        *waiting = Timer::default();
    }
    !waiting.tick()
}

pub(crate) fn revive(night: &mut Night, id: WitchId, by: WitchId) {
    let (knobs, health) = (&night.config.coven.revival, &night.config.witch.health);
    let her = &mut night.state.witches[id.index()];
    (her.flight, her.hits) = (Flight::Ground, knobs.hits.min(health.hits));
    (her.waiting, her.stagger) = (Timer::default(), Timer::default());
    her.untouchable = Timer::new(knobs.grace);
    her.recovery = Timer::new(health.recovery * night.odds.recovery);
    night
        .events
        .push(Happening::Revived { witch: id, by }.at(her.body.place));
}
