//! The night's spell, and the totems that one of them plants.

use serde::{Deserialize, Serialize};

use crate::combat::shove;
use crate::limits::MOST_TOTEMS;
use crate::motion::{direction, factor_if};
use crate::named::named;
use crate::{Blast, Button, Circle, Config, Controls, Happening, Night, Timer, Witch, WitchId};

named! {
    /// She takes one a night.
    #[derive(Default)]
    pub enum Spell is "spell" {
        /// A burst of speed, high or low.
        #[default]
        Speed = "speed",
        /// A totem that heals her side.
        Totem = "totem",
        /// A blast that throws foes back.
        Bomb = "bomb",
        /// An animal of her stack grows at once.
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
    /// Once it has worn off, the time until she can cast again.
    pub recharging: Timer,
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
            recharging: Timer::default(),
        }
    }

    /// How near it is to being ready, from 0 to 1.
    pub fn readiness(&self, config: &Config) -> f32 {
        let (_, recharge) = self.spell.times(config);
        self.recharging.progress(recharge)
    }
}

impl Spell {
    /// The seconds that it lasts, and that it then takes to recharge.
    fn times(self, config: &Config) -> (f32, f32) {
        let knobs = &config.spells;
        match self {
            Self::Speed => (knobs.speed.seconds, knobs.speed.recharge),
            Self::Totem => (knobs.totem.seconds, knobs.totem.recharge),
            Self::Bomb => (0.0, knobs.bomb.recharge),
            Self::Evolve => (0.0, knobs.evolve.recharge),
        }
    }
}

impl Witch {
    pub(super) fn spell_speed(&self, config: &Config) -> f32 {
        let is_speeding = self.casting.spell == Spell::Speed && self.casting.lasting.is_running();
        factor_if(is_speeding, config.spells.speed.factor)
    }
}

pub(super) fn cast(night: &mut Night, id: WitchId, controls: Controls) {
    let witch = &mut night.state.witches[id.index()];
    let (spell, here) = (witch.casting.spell, witch.body.place);
    let is_ready = witch.casting.lasting.tick() && witch.casting.recharging.tick();
    if !controls.has(Button::Spell) {
        return;
    }
    let is_free = witch.can_act() || (spell == Spell::Speed && witch.flight.risen() > 0.0);
    if !(is_ready && is_free && work(night, id, spell)) {
        return night.events.push(Happening::Refused { witch: id }.at(here));
    }
    let (lasts, recharge) = spell.times(&night.config);
    night.state.witches[id.index()].casting = Casting {
        spell,
        lasting: Timer::new(lasts),
        recharging: Timer::new(recharge),
    };
    night
        .events
        .push(Happening::Cast { witch: id, spell }.at(here));
}

/// False if the spell has nothing to work on, and so is not spent.
fn work(night: &mut Night, id: WitchId, spell: Spell) -> bool {
    match spell {
        Spell::Speed => {}
        Spell::Totem => plant_totem(night, id),
        Spell::Bomb => blast(night, id),
        Spell::Evolve => return evolve(night, id),
    }
    true
}

fn plant_totem(night: &mut Night, id: WitchId) {
    let knobs = &night.config.spells.totem;
    let witch = &mut night.state.witches[id.index()];
    witch.hits = (witch.hits + 1).min(night.config.witch.health.hits);
    let reach = Circle {
        centre: witch.body.place,
        radius: knobs.radius,
    };
    if night.state.totems.len() >= MOST_TOTEMS {
        night.state.totems.remove(0);
    }
    night.state.totems.push(Totem {
        reach,
        left: Timer::new(knobs.seconds),
    });
}

fn blast(night: &mut Night, id: WitchId) {
    let knobs = &night.config.spells.bomb;
    let blast = Circle {
        centre: night.witch(id).body.place,
        radius: knobs.radius,
    };
    for creature in night.state.creatures.stirring_mut() {
        if creature.side.is_hostile() && creature.is_fighter() && blast.holds(creature.body.place) {
            let thrown = direction(blast.centre, creature.body.place) * knobs.knockback;
            shove(creature, thrown, knobs.stun, &night.config);
        }
    }
    night.events.push(
        Happening::Burst {
            radius: blast.radius,
            by: Blast::Spell(id),
        }
        .at(blast.centre),
    );
}

fn evolve(night: &mut Night, id: WitchId) -> bool {
    let state = &mut night.state;
    let mut from_the_top = state.witches[id.index()].stack.iter().rev();
    let chosen = from_the_top.find(|&&animal| state.creatures[animal].level.next().is_some());
    chosen
        .map(|&animal| state.creatures[animal].evolve(&mut night.events))
        .is_some()
}

pub(crate) fn tend_totems(night: &mut Night) {
    let state = &mut night.state;
    let step = state.clock.world_step();
    state.totems.retain_mut(|totem| !totem.left.run(step));
    for totem in &state.totems {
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
