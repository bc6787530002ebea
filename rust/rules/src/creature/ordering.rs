//! Keeps those who are near each other on the ground near each other in memory.

use super::CreatureId;
use super::resting::STEPS_PER_REVIEW;
use crate::Night;

/// The ground is read in strips this many metres deep, each from west to east.
const STRIP: f32 = 32.0;

/// Where a creature comes in the order: by its strip, then by the metre along it.
pub(crate) type Rank = (i16, i16, CreatureId);

/// Only at the end of a step. It comes once in each round of review, so that none is passed over.
pub(crate) fn keep_neighbours_together(night: &mut Night) {
    if !night.clock().is_turn(0, STEPS_PER_REVIEW as u32) {
        return;
    }
    let (creatures, ranks) = (&mut night.state.creatures, &mut night.ranks);
    ranks.extend(creatures.stirring().iter().map(|creature| {
        let place = creature.body.place;
        ((place.y / STRIP) as i16, place.x as i16, creature.id)
    }));
    ranks.sort_unstable();
    creatures.arrange(ranks.drain(..).map(|(_, _, id)| id));
}
