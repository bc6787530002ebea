//! What the step's hits do. Nobody dies: the beaten lie dazed, or run off crying.

use glam::Vec2;

use super::{Blow, Hit, Target};
use crate::motion::Knockback;
use crate::{
    Activity, Config, CreatureId, Delivery, Happening, Night, Side, SoundsystemId, Species, Timer,
    Trait, witch,
};

pub(crate) fn land_hits(night: &mut Night) {
    for index in 0..night.hits.len() {
        let Hit {
            target,
            blow,
            heading,
        } = night.hits[index];
        match target {
            Target::Witch(id) => witch::hurt(night, id, &blow, heading),
            Target::Creature(id) => hurt_creature(night, id, &blow, heading),
            Target::Soundsystem(id) => batter(night, id, &blow),
        }
    }
    night.hits.clear();
}

fn hurt_creature(night: &mut Night, id: CreatureId, blow: &Blow, heading: Vec2) {
    let config = &*night.config;
    let creature = &mut night.state.creatures[id];
    // An earlier hit of this step may have beaten it.
    if !blow.attacker.fights(creature) {
        return;
    }
    let species = config.species(creature.species);
    let traits = &config.creatures.traits;
    let share = share_taken(species, blow.delivery, config);
    creature.health =
        (creature.health - blow.damage * share / creature.stats(config).health).max(0.0);
    creature.in_combat = Timer::new(config.leash.posse_holds);
    creature.slowed.renew(
        blow.slow,
        factor_if(species.is(Trait::Heavy), traits.heavy_slow),
    );
    if blow.knockback > 0.0 && !species.is(Trait::Heavy) {
        let distance =
            blow.knockback * factor_if(species.is(Trait::Armoured), traits.armoured_knockback);
        creature.knockback = Knockback::new(heading * distance);
    }
    night
        .events
        .push(Happening::CreatureHurt(creature.who(), share).at(creature.body.place));
    if creature.health == 0.0 {
        beat(night, id, heading);
    }
}

/// The share of a blow's damage that a species' traits let through.
fn share_taken(species: &Species, delivery: Delivery, config: &Config) -> f32 {
    let traits = &config.creatures.traits;
    let (is_melee, is_ranged, covers_an_area) = match delivery {
        Delivery::Melee { .. } => (true, false, false),
        Delivery::Shot { .. } => (false, true, false),
        Delivery::Lob { .. } | Delivery::Beam { .. } => (false, true, true),
        Delivery::Pulse { .. } => (false, false, true),
    };
    factor_if(is_melee && species.is(Trait::Flier), traits.flier_melee)
        * factor_if(
            is_ranged && species.is(Trait::Armoured),
            traits.armoured_ranged,
        )
        * factor_if(
            covers_an_area && species.is(Trait::Swarm),
            traits.swarm_area,
        )
}

fn factor_if(applies: bool, factor: f32) -> f32 {
    if applies { factor } else { 1.0 }
}

fn beat(night: &mut Night, id: CreatureId, heading: Vec2) {
    let knobs = &night.config.creatures.fighting;
    let creature = &mut night.state.creatures[id];
    creature.target = None;
    creature.facing = heading;
    creature.activity = match creature.side {
        Side::Wild => Activity::Dazed(Timer::new(knobs.dazed)),
        _ => Activity::Fleeing(Timer::new(knobs.flee)),
    };
    if let Side::Leashed(leash) = creature.side {
        night.state.witches[leash.witch.index()]
            .stack
            .retain(|&carried| carried != id);
    }
    night
        .events
        .push(Happening::Beaten(creature.who()).at(creature.body.place));
}

fn batter(night: &mut Night, id: SoundsystemId, blow: &Blow) {
    let soundsystem = &mut night.state.party.soundsystems[id.index()];
    soundsystem.health = (soundsystem.health - blow.damage / soundsystem.full_health).max(0.0);
    night
        .events
        .push(Happening::SoundsystemHit(id).at(soundsystem.place));
}
