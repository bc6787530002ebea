//! Idlers far from every witch and every foe are laid to rest, and take no turns.
//! Who rests depends on the state alone, never on the camera.

use super::{Activity, Creature, Leash, Level, Search, Side};
use crate::combat::Attacker;
use crate::{Body, Circle, Night};

/// Each creature is looked at once in this many steps, a few in each.
pub(super) const STEPS_PER_REVIEW: usize = 30;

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
            *body = Body::at(body.place);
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

/// Whether it is watched, or has something to do. A witch sees `margin` metres further than usual.
fn is_disturbed(night: &Night, creature: &Creature, margin: f32) -> bool {
    is_watched(night, creature, margin) || has_business(night, creature)
}

fn is_watched(night: &Night, creature: &Creature, margin: f32) -> bool {
    let [on_the_ground, aloft] = night.config.creatures.idling.watched;
    night.present_witches().any(|witch| {
        let is_up = witch.flight.risen() > 0.0;
        let within = margin + if is_up { aloft } else { on_the_ground };
        witch.body.place.distance_squared(creature.body.place) < within * within
    })
}

fn has_business(night: &Night, creature: &Creature) -> bool {
    let has_foes_round = |centre| {
        let ground = Circle::new(centre, night.config.leash.guard_radius);
        let foes = Search::within(ground).foes_of(Attacker::of(creature));
        creature.level != Level::Baby && night.grid.find(foes).next().is_some()
    };
    match creature.side {
        _ if night.party().is_over() => creature.activity != Activity::Sleeping,
        _ if creature.is_dormant => false,
        Side::Wild => !night.party().is_wild(creature.home),
        Side::Happy => has_foes_round(creature.haunt.centre),
        Side::Leashed(leash) => leash.post.is_none_or(has_foes_round),
        Side::Enraged => true,
    }
}
