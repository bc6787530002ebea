//! Idlers far from every witch and every foe are laid to rest, and take no turns.
//! Who rests depends on the state alone, never on the camera.

use super::{Activity, Creature, Leash, Level, Side};
use crate::Night;

/// Each creature is looked at once in this many steps, a few in each.
const STEPS_PER_REVIEW: usize = 30;

/// A witch must go this much further off than she came to stir it, so that it does not flicker.
const HYSTERESIS: f32 = 30.0;

pub(crate) fn review_rest(night: &mut Night) {
    let first = (night.clock().steps() % STEPS_PER_REVIEW as u64) as usize;
    for position in (first..night.creatures().len()).step_by(STEPS_PER_REVIEW) {
        let creature = &night.creatures()[position];
        let id = creature.id;
        if position >= night.state.creatures.stirring().len() {
            if is_disturbed(night, creature, 0.0) {
                night.state.creatures.stir(id);
            }
        } else if is_settled(night, creature) && !is_disturbed(night, creature, HYSTERESIS) {
            let body = &mut night.state.creatures[id].body;
            *body = crate::Body::at(body.place);
            night.state.creatures.lay_to_rest(position);
        }
    }
}

/// Whether it is idle, where it belongs, with nothing left to play out.
fn is_settled(night: &Night, creature: &Creature) -> bool {
    let here = creature.body.place;
    let is_in_place = match creature.side {
        _ if creature.level == Level::Legend => creature.is_dormant,
        Side::Wild | Side::Happy => {
            here.distance(creature.haunt.centre) <= 2.0 * creature.haunt.range[1]
        }
        Side::Leashed(Leash {
            post: Some(post),
            travelling: false,
            ..
        }) => {
            here.distance(post) <= night.config.leash.length && !creature.is_evolving(&night.config)
        }
        Side::Leashed(_) | Side::Enraged => false,
    };
    (is_in_place || creature.activity == Activity::Sleeping && night.party().is_over())
        && creature.activity.is_idle()
        && creature.affection == 0.0
}

fn is_disturbed(night: &Night, creature: &Creature, margin: f32) -> bool {
    let [on_the_ground, aloft] = night.config.creatures.idling.watched;
    let is_watched = night.witches().iter().any(|witch| {
        let within = margin
            + if witch.flight.risen() > 0.0 {
                aloft
            } else {
                on_the_ground
            };
        witch.body.place.distance_squared(creature.body.place) < within * within
    });
    let guards = |centre| {
        let mut foes = night
            .grid
            .foes_near(creature, centre, night.config.leash.guard_radius);
        creature.level != Level::Baby && foes.next().is_some()
    };
    is_watched
        || match creature.side {
            _ if night.party().is_over() => creature.activity != Activity::Sleeping,
            _ if creature.is_dormant => false,
            Side::Wild => !night.party().is_wild(creature.home),
            Side::Happy => guards(creature.haunt.centre),
            Side::Leashed(leash) => leash.post.is_none_or(guards),
            Side::Enraged => true,
        }
}
