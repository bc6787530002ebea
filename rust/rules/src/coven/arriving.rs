//! Joining a night, and coming back to it.

use glam::Vec2;

use crate::motion::{GOLDEN_ANGLE, Knockback};
use crate::{
    Body, Flight, Happening, Night, Presence, Spell, Timer, Witch, WitchId, WitchSetup, gifts,
};

/// Adds the roster's next, who is yet to arrive.
pub(super) fn enrol(night: &mut Night, id: WitchId) {
    night.state.setup.witches.push(WitchSetup::default());
    let newcomer = Witch {
        presence: Presence::Gone,
        ..Witch::new(id, night)
    };
    night.state.witches.push(newcomer);
    night.reserve_capacity();
    gifts::catch_up_on_buffs(night, id);
}

/// She has the hits that she left with, and serves the rest of any knockout where she fell.
pub(super) fn arrive(night: &mut Night, id: WitchId, spell: Spell) {
    let her = night.witch(id);
    if her.presence == Presence::Gone && !her.is_knocked_out() {
        appear(night, id);
    }
    night.state.setup.witches[id.index()].spell = spell;
    let her = &mut night.state.witches[id.index()];
    (her.presence, her.casting.spell) = (Presence::Here, spell);
    night
        .events
        .push(Happening::Arrived { witch: id }.at(her.body.place));
    gifts::reckon_gifts(night, id);
}

fn appear(night: &mut Night, id: WitchId) {
    let friend = night
        .friends_of(id)
        .min_by_key(|friend| friend.is_knocked_out());
    let beside = friend.map(|friend| beside(friend, id, night));
    let her = &mut night.state.witches[id.index()];
    if let Some((flight, body)) = beside {
        (her.flight, her.body) = (flight, body);
        her.area = night.state.island.area_at(body.place);
    }
    her.knockback = Knockback::default();
    her.untouchable = Timer::new(night.config.coven.arrival.grace);
}

/// At the height of `friend`, or if she is in a gate, over its far end.
fn beside(friend: &Witch, id: WitchId, night: &Night) -> (Flight, Body) {
    let way = Vec2::from_angle(id.index() as f32 * GOLDEN_ANGLE);
    let centre = friend.passage.map_or(friend.body.place, |gate| gate.to);
    let place = centre + way * night.config.coven.arrival.beside;
    let body = Body::at(night.island().ashore(place));
    match friend.flight {
        Flight::AtDecks => (Flight::AtDecks, Body::at(night.island().decks())),
        Flight::Rising(_) | Flight::Aloft => (Flight::Aloft, body),
        Flight::Landing(risen) => (Flight::Landing(risen), body),
        Flight::SteppingDown(_) | Flight::Ground | Flight::KnockedOut(_) => (Flight::Ground, body),
    }
}
