//! How a leash pulls.

use crate::{Creature, Level, Night, Side, WitchId};

impl Night {
    /// How taut a follower's leash is, from 0 to 1. It is 0 for any other creature, and once
    /// the party is over.
    pub fn tension(&self, creature: &Creature) -> f32 {
        let Side::Leashed(leash) = creature.side else {
            return 0.0;
        };
        if leash.post.is_some() || self.party().is_over() {
            return 0.0;
        }
        let own_place = self.witch(leash.witch).place_for(creature.id, &self.config);
        let distance = creature.body.place.distance(own_place);
        (distance / self.config.leash.length - 1.0).clamp(0.0, 1.0)
    }
}

/// A leashed legend does not follow her, but keeps her by it.
pub(crate) fn hold_fast(night: &mut Night, id: WitchId) {
    let witch = &mut night.state.witches[id.index()];
    for &animal in &witch.stack {
        let giant = &night.state.creatures[animal];
        if giant.level == Level::Legend {
            let tether = giant.radius(&night.config) + night.config.legends.tether;
            let away = witch.body.place - giant.body.place;
            witch.body.place = giant.body.place + away.clamp_length_max(tether);
        }
    }
}
