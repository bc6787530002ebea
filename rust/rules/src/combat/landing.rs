//! What the step's hits do. Nobody dies: the beaten lie dazed, rest, or run off crying.

use glam::Vec2;

use super::{Blow, Hit, Target};
use crate::motion::{Knockback, factor_if};
use crate::{
    Activity, Config, Creature, CreatureId, Delivery, Event, Happening, Level, Night, Side,
    SoundsystemId, Species, Timer, Trait, creature, leash, party, witch,
};

pub(crate) fn land_hits(night: &mut Night) {
    let targets = night.hits.iter().map(|hit| Some(hit.target));
    night.state.creatures.fetch(targets);
    for index in 0..night.hits.len() {
        let hit = night.hits[index];
        match hit.target {
            Target::Witch(id) => witch::hurt(night, id, &hit),
            Target::Creature(id) => hurt_creature(night, id, &hit),
            Target::Soundsystem(id) => batter(night, id, &hit),
        }
    }
    night.hits.clear();
}

fn hurt_creature(night: &mut Night, id: CreatureId, hit: &Hit) {
    let (blow, strike) = (&hit.blow, hit.strike());
    let fury = fury(night, blow);
    let is_backed =
        night.state.creatures[id].is_following() || night.party().resident(id).is_some();
    let config = &*night.config;
    let creature = &mut night.state.creatures[id];
    // An earlier hit of this step may have beaten it.
    if !blow.attacker.fights(creature) {
        return;
    }
    if matches!(blow.delivery, Delivery::Shot { .. }) && creature.dodges_shots(config) {
        return sidestep(creature, hit, config, &mut night.events);
    }
    let species = config.species(creature.species);
    let slow_time = factor_if(species.is(Trait::Heavy), config.creatures.traits.heavy_slow);
    creature.slowed.renew(blow.slow, slow_time);
    if blow.is_harmless() {
        return;
    }
    let share = share_taken(species, blow.delivery, config)
        * creature.share_past_guard(blow.delivery, config);
    let thick_skin = factor_if(creature.side == Side::Enraged, night.state.party.boldness());
    let damage =
        blow.damage * fury * share * share_by_side(blow, creature, is_backed, config) / thick_skin;
    creature.health = (creature.health - damage / creature.stats(config).health).max(0.0);
    creature.in_combat = Timer::new(config.leash.posse_holds);
    turn_on(creature, blow, config);
    if blow.knockback > 0.0 {
        let stun = if species.is(Trait::Armoured) {
            config.creatures.traits.armoured_stun
        } else {
            0.0
        };
        shove(creature, hit.heading * blow.knockback, stun, config);
    }
    night.events.push(
        Happening::CreatureHurt {
            animal: creature.who(),
            strike,
            share,
        }
        .at(creature.body.place),
    );
    if creature.health == 0.0 {
        defeat(night, id, hit);
    } else if creature.side == Side::Enraged {
        loosen_heart(night, id, blow);
    }
}

/// Her followers are there to open hearts, and the happy to dance. No headliner can be beaten.
fn share_by_side(blow: &Blow, victim: &Creature, is_backed: bool, config: &Config) -> f32 {
    match (victim.side, blow.attacker.side) {
        (Side::Enraged, _) if victim.level == Level::Legend => 0.0,
        (Side::Enraged, Side::Leashed(leash)) if leash.post.is_none() => {
            config.hearts.followers_damage
        }
        (Side::Enraged, Side::Happy) => config.hearts.happy_damage,
        (Side::Leashed(_), Side::Enraged) if is_backed => config.hearts.hurt,
        _ => f32::from(!victim.heart.is_given),
    }
}

/// Only her own animals open a heart. All of a beam counts as one blow.
fn loosen_heart(night: &mut Night, id: CreatureId, blow: &Blow) {
    let Side::Leashed(leash) = blow.attacker.side else {
        return;
    };
    let (config, victim) = (&night.config, &night.state.creatures[id]);
    let part = match blow.delivery {
        Delivery::Beam { tick, seconds, .. } => (tick / seconds).min(1.0),
        _ => 1.0,
    };
    let blows = match victim.level {
        _ if !config.counters(blow.attacker.species, victim.species) => part,
        Level::Legend => config.headliners.counter_blows as f32 * part,
        _ => f32::INFINITY,
    };
    creature::loosen(night, id, blows, Some(leash.witch));
}

/// How much harder than usual the difficulty and the siege make a blow.
fn fury(night: &Night, blow: &Blow) -> f32 {
    let side = blow.attacker.side;
    factor_if(side.is_hostile(), night.odds.hostile_damage)
        * factor_if(side == Side::Enraged, night.party().boldness())
}

/// One that was going for a witch turns on the follower that hit it.
fn turn_on(creature: &mut Creature, blow: &Blow, config: &Config) {
    if creature.is_hunting_a_witch() && !creature.signature.is_under_way {
        creature.target = Some(Target::Creature(blow.attacker.id));
        creature.provoked = Timer::new(config.creatures.fighting.provoked);
    }
}

/// Throws a creature and stuns it, as far as its traits and its move allow.
pub(crate) fn shove(creature: &mut Creature, distance: Vec2, stun: f32, config: &Config) {
    let is_rushing = matches!(
        creature.activity,
        Activity::Charging(_) | Activity::Leaping { .. }
    );
    if creature.level == Level::Legend || is_rushing || creature.is_dug_in(config) {
        return;
    }
    let species = config.species(creature.species);
    if !species.is(Trait::Heavy) {
        let further = factor_if(
            species.is(Trait::Armoured),
            config.creatures.traits.armoured_knockback,
        );
        creature.knockback = Knockback::new(distance * further);
    }
    if stun > 0.0 && !matches!(creature.activity, Activity::Dancing(_)) {
        creature.signature.break_off();
        creature.activity = Activity::Stunned(Timer::new(stun));
    }
}

/// A sidestep spares it every shot for this long.
const SIDESTEP_SECONDS: f32 = 0.3;

impl Creature {
    pub(super) fn dodges_shots(&self, config: &Config) -> bool {
        let since = config.creatures.traits.sidestep_every - self.sidestepped.left();
        config.species(self.species).is(Trait::Nimble)
            && (!self.sidestepped.is_running() || since < SIDESTEP_SECONDS)
    }
}

fn sidestep(creature: &mut Creature, hit: &Hit, config: &Config, events: &mut Vec<Event>) {
    let knobs = &config.creatures.traits;
    if !creature.sidestepped.is_running() {
        creature.sidestepped = Timer::new(knobs.sidestep_every);
        creature.knockback =
            Knockback::new(hit.heading.perp() * creature.handedness() * knobs.sidestep);
        events.push(
            Happening::Sidestepped {
                animal: creature.who(),
                strike: hit.strike(),
            }
            .at(creature.body.place),
        );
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
    let share = |applies: bool, wanted, factor| factor_if(applies && species.is(wanted), factor);
    share(is_melee, Trait::Flier, traits.flier_melee)
        * share(is_ranged, Trait::Armoured, traits.armoured_ranged)
        * share(covers_an_area, Trait::Swarm, traits.swarm_area)
}

fn defeat(night: &mut Night, id: CreatureId, hit: &Hit) {
    let knobs = &night.config.creatures.fighting;
    // A guard in the finale gives up its speaker to the next.
    let has_a_home = night
        .party()
        .resident(id)
        .is_some_and(|it| it.guards.is_none());
    let rest = night.clock().timer_of(night.config.leash.rest_bars);
    let creature = &mut night.state.creatures[id];
    creature.stand_down();
    creature.facing = hit.heading;
    creature.is_dormant = creature.level == Level::Legend;
    creature.activity = match creature.side {
        _ if creature.is_dormant => Activity::Retreating,
        Side::Wild => Activity::Dazed(Timer::new(knobs.dazed)),
        _ if has_a_home || creature.is_following() => Activity::Resting(rest),
        _ => Activity::Fleeing(Timer::new(knobs.flee)),
    };
    if let Side::Leashed(leash) = creature.side
        && creature.is_dormant
    {
        night.state.witches[leash.witch.index()]
            .stack
            .retain(|&carried| carried != id);
    }
    night.events.push(
        Happening::Beaten {
            animal: creature.who(),
            strike: hit.strike(),
        }
        .at(creature.body.place),
    );
    if !has_a_home {
        leash::move_out(night, id);
    }
}

fn batter(night: &mut Night, id: SoundsystemId, hit: &Hit) {
    let (blow, strike) = (&hit.blow, hit.strike());
    if blow.is_harmless() || !night.party().soundsystem(id).is_playing() {
        return;
    }
    let damage = blow.battering * fury(night, blow) / night.odds.soundsystem_health;
    let soundsystem = &mut night.state.party.soundsystems[id.index()];
    soundsystem.health = (soundsystem.health - damage / soundsystem.full_health).max(0.0);
    night.events.push(
        Happening::SoundsystemHit {
            soundsystem: id,
            strike,
        }
        .at(soundsystem.place),
    );
    if soundsystem.health == 0.0 {
        party::fell(night, id, strike);
    }
}
