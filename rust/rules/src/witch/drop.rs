//! Hype, and the drop that she calls with it.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Flight, Witch, WitchId, spells};
use crate::combat::{Attacker, Target};
use crate::motion::nearest;
use crate::party::BEATS_PER_BAR;
use crate::state::is_blank;
use crate::{
    Activity, Button, Circle, Clock, Config, Controls, Happening, Night, Spell, Timer, creature,
    party,
};

/// What she has toward her next drop.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Hype {
    /// How much she has.
    pub level: u32,
    /// The drop that she has called, until a bar after it lands.
    pub drop: Option<BassDrop>,
    /// How many she has called tonight.
    pub drops: u32,
    /// The last beat that earned her any.
    pub(crate) beat: u32,
}

/// A drop that has been called.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct BassDrop {
    /// The beat on which she called it.
    pub called: f64,
    /// The bar line on which it lands.
    pub lands: f64,
    /// Where. It follows her aim until then.
    pub place: Vec2,
    /// Whether it has landed.
    pub has_landed: bool,
    /// Whether she has pressed again in time.
    pub is_timed: bool,
    /// How many of her friends have called one for the same bar line.
    #[serde(default, skip_serializing_if = "is_blank")]
    pub merged: u8,
}

impl Hype {
    /// Whether she has enough for a drop, and none is under way.
    pub fn is_ready(&self, config: &Config) -> bool {
        self.level >= config.drop.cost && self.drop.is_none()
    }

    pub(crate) fn gain(&mut self, more: u32, config: &Config) {
        self.level = (self.level + more).min(config.drop.cost + config.drop.spare);
    }

    /// A letter of hers has landed.
    pub(crate) fn earn(&mut self, clock: &Clock, config: &Config) {
        if std::mem::replace(&mut self.beat, clock.beat_number()) != self.beat {
            self.gain(1, config);
        }
    }
}

impl Witch {
    /// Where her drop is about to land, which her followers rush to.
    pub(crate) fn rally(&self) -> Option<Vec2> {
        let rising = self.hype.drop.filter(|drop| !drop.has_landed);
        rising.map(|drop| drop.place)
    }

    /// How far her drop reaches.
    pub fn drop_radius(&self, config: &Config) -> f32 {
        let alone = match self.casting.spell {
            Spell::Bomb => config.spells.bomb.radius,
            Spell::Speed | Spell::Totem | Spell::Evolve => config.drop.radius,
        };
        let merged = self.hype.drop.map_or(0, |drop| drop.merged);
        alone + f32::from(merged) * config.coven.merged_drop
    }
}

impl Night {
    /// Whether a press of the spell button, made while she hears `beat`, is in time with her drop.
    ///
    /// Only her own machine knows what she hears, so it sends the answer as [`Button::OnTheDrop`].
    pub fn is_on_the_drop(&self, id: WitchId, beat: f64) -> bool {
        let window = self.clock().beats_in(self.config.drop.window);
        let drop = self.witch(id).hype.drop;
        drop.is_some_and(|drop| (beat - drop.lands).abs() <= window)
    }
}

pub(super) fn call(night: &mut Night, id: WitchId, controls: Controls) {
    let (config, clock) = (&night.config, &night.state.clock);
    let witch = &mut night.state.witches[id.index()];
    let (here, is_down) = (witch.body.place, witch.flight == Flight::Ground);
    let thrown = f32::from(controls.has(Button::Throw)) * config.drop.thrown;
    let place = here + controls.aim() * thrown;
    let happening = if let Some(drop) = &mut witch.hype.drop {
        if is_down && !drop.has_landed {
            drop.place = place;
        }
        if !controls.has(Button::OnTheDrop) || std::mem::replace(&mut drop.is_timed, true) {
            return;
        }
        witch.hype.gain(config.drop.returns, config);
        Happening::DropTimed { witch: id }
    } else if !controls.has(Button::Spell) {
        return;
    } else if is_down && witch.hype.is_ready(config) {
        witch.hype.level -= config.drop.cost;
        witch.hype.drops += 1;
        witch.hype.drop = Some(BassDrop {
            called: clock.beat(),
            lands: clock.bar_line_after(config.drop.lead),
            place,
            has_landed: false,
            is_timed: false,
            merged: 0,
        });
        for &animal in &witch.stack {
            let follower = &mut night.state.creatures[animal];
            if follower.is_standing() && follower.level.is_grown() {
                follower.stand_down();
            }
        }
        merge(
            &mut night.state.witches,
            clock.bar_line_after(config.drop.lead),
        );
        Happening::DropCalled { witch: id }
    } else {
        Happening::Refused { witch: id }
    };
    night.events.push(happening.at(here));
}

/// Tells each drop that is called for the beat `lands` how many others are.
fn merge(witches: &mut [Witch], lands: f64) {
    let drops = witches.iter().filter_map(|witch| witch.hype.drop);
    let called = drops.filter(|drop| drop.lands == lands).count();
    for drop in witches.iter_mut().filter_map(|it| it.hype.drop.as_mut()) {
        if drop.lands == lands {
            drop.merged = called as u8 - 1;
        }
    }
}

pub(crate) fn land_drops(night: &mut Night) {
    let beat = night.clock().beat();
    for id in night.witch_ids() {
        let hype = &mut night.state.witches[id.index()].hype;
        hype.drop
            .take_if(|drop| drop.has_landed && beat >= drop.lands + BEATS_PER_BAR);
        if let Some(drop) = hype
            .drop
            .as_mut()
            .filter(|drop| !drop.has_landed && beat >= drop.lands)
        {
            drop.has_landed = true;
            let place = drop.place;
            land(night, id, place);
        }
    }
}

fn land(night: &mut Night, id: WitchId, place: Vec2) {
    let (spell, radius) = (
        night.witch(id).casting.spell,
        night.witch(id).drop_radius(&night.config),
    );
    let ring = Circle::new(place, radius);
    night.events.push(
        Happening::Dropped {
            witch: id,
            spell,
            radius,
        }
        .at(place),
    );
    let dance = night.clock().timer_of(night.config.drop.dance_bars);
    for position in 0..night.stirring_creatures().len() {
        let creature = &mut night.state.creatures.stirring_mut()[position];
        if creature.is_fighter() && creature.is_within(ring, &night.config) {
            creature::set_dancing(creature, dance);
            let animal = creature.id;
            creature::open(night, animal, night.config.drop.open_bars, Some(id));
        }
    }
    party::relight(night, ring, id);
    spells::cast(night, id, ring);
    strike_together(night, id, ring);
}

/// Each follower picks a foe in the ring, with its attack and its signature move ready.
fn strike_together(night: &mut Night, id: WitchId, ring: Circle) {
    for rank in 0..night.witch(id).stack.len() {
        let follower = &night.state.creatures[night.witch(id).stack[rank]];
        let (attacker, here) = (Attacker::of(follower), follower.body.place);
        let foes = night.stirring_creatures().iter();
        let foes = foes.filter(|foe| attacker.fights(foe) && foe.is_within(ring, &night.config));
        let foe = nearest(foes.map(|foe| (foe.id, foe.body.place.distance(here))));
        let follower = &mut night.state.creatures[attacker.id];
        if let Some(foe) = foe.filter(|_| follower.is_standing() && follower.level.is_grown()) {
            (follower.cooldown, follower.signature.cooldown) = (Timer::default(), Timer::default());
            follower.target = Some(Target::Creature(foe));
            follower.activity = Activity::Fighting;
        }
    }
}
