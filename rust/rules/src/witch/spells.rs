//! The spell that is cast with her drop, and the totems that one of them plants.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::combat::shove;
use crate::limits::MOST_TOTEMS;
use crate::motion::{direction, factor_if};
use crate::named::named;
use crate::{Circle, Config, Night, Timer, Witch, WitchId};

named! {
    /// She takes one a night.
    #[derive(Default)]
    pub enum Spell is "spell" {
        /// She throws faster for a while.
        #[default]
        Speed = "speed",
        /// A totem that heals her side and mends soundsystems.
        Totem = "totem",
        /// A wider drop, which throws foes back.
        Bomb = "bomb",
        /// Her whole stack grows, and is ready for more.
        Evolve = "evolve",
    }
}

/// How her spell stands.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Casting {
    /// Which she took.
    pub spell: Spell,
    /// While it runs, the spell is at work.
    pub lasting: Timer,
}

/// A healing totem.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Totem {
    /// Where it stands, and how far it heals.
    pub reach: Circle,
    /// The time until it goes.
    pub left: Timer,
}

impl Casting {
    pub(super) fn new(spell: Spell) -> Self {
        Self {
            spell,
            lasting: Timer::default(),
        }
    }
}

impl Witch {
    /// How often she throws, against the usual.
    pub(crate) fn haste(&self, config: &Config) -> f32 {
        let is_speeding = self.casting.spell == Spell::Speed && self.casting.lasting.is_running();
        factor_if(is_speeding, config.spells.speed.throwing)
    }
}

/// Her drop has landed on `ring`.
pub(super) fn cast(night: &mut Night, id: WitchId, ring: Circle) {
    let casting = &mut night.state.witches[id.index()].casting;
    match casting.spell {
        Spell::Speed => casting.lasting = Timer::new(night.config.spells.speed.seconds),
        Spell::Totem => plant_totem(night, id, ring.centre),
        Spell::Bomb => blast(night, ring),
        Spell::Evolve => evolve(night, id),
    }
}

fn plant_totem(night: &mut Night, id: WitchId, place: Vec2) {
    let knobs = &night.config.spells.totem;
    let witch = &mut night.state.witches[id.index()];
    if witch.hits > 0 {
        witch.hits = (witch.hits + 1).min(night.config.witch.health.hits);
    }
    if night.state.totems.len() >= MOST_TOTEMS {
        night.state.totems.remove(0);
    }
    night.state.totems.push(Totem {
        reach: Circle::new(place, knobs.radius),
        left: Timer::new(knobs.seconds),
    });
}

fn blast(night: &mut Night, ring: Circle) {
    let config = &night.config;
    for creature in night.state.creatures.stirring_mut() {
        if creature.side.is_hostile() && creature.is_fighter() && creature.is_within(ring, config) {
            let thrown = direction(ring.centre, creature.body.place) * config.spells.bomb.knockback;
            shove(creature, thrown, 0.0, config);
        }
    }
}

fn evolve(night: &mut Night, id: WitchId) {
    let state = &mut night.state;
    for &animal in &state.witches[id.index()].stack {
        let follower = &mut state.creatures[animal];
        follower.health = 1.0;
        if !follower.is_standing() {
            follower.stand_down();
        }
        if follower.level.next().is_some() {
            follower.evolve(&mut night.events);
        }
    }
}

pub(crate) fn tend_totems(night: &mut Night) {
    let state = &mut night.state;
    let step = state.clock.world_step();
    state.totems.retain_mut(|totem| !totem.left.run(step));
    for totem in &state.totems {
        for system in &mut state.party.soundsystems {
            if totem.reach.holds(system.place) {
                system.mend(night.config.spells.totem.mending * step);
            }
        }
        for creature in state.creatures.stirring_mut() {
            if !creature.side.is_hostile()
                && creature.is_standing()
                && totem.reach.holds(creature.body.place)
            {
                creature.health =
                    (creature.health + night.config.spells.totem.healing * step).min(1.0);
            }
        }
    }
}
