//! How a tall stack drags at her.

use glam::Vec2;

use crate::motion::direction;
use crate::{Config, Creature, Level, Night, Side, Witch, WitchId};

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
        let knobs = &self.config.leash;
        let own_place = self.witch(leash.witch).place_for(creature.id, &self.config);
        let distance = creature.body.place.distance(own_place);
        (distance / knobs.length - knobs.load.taut_from).clamp(0.0, 1.0)
    }
}

/// Sums what her stack weighs and which way it pulls. A leashed legend holds her fast.
pub(crate) fn weigh(night: &mut Night, id: WitchId) {
    let witch = night.witch(id);
    let (mut weight, mut pull, mut place) = (0.0, Vec2::ZERO, witch.body.place);
    for animal in witch
        .stack
        .iter()
        .map(|&animal| &night.state.creatures[animal])
    {
        let strain = animal.stats(&night.config).weight * night.tension(animal);
        weight += strain;
        pull += direction(place, animal.body.place) * strain;
        if animal.level == Level::Legend {
            let tether = animal.radius(&night.config) + night.config.legends.tether;
            place = animal.body.place + (place - animal.body.place).clamp_length_max(tether);
        }
    }
    let [on_the_ground, aloft] = night.config.leash.load.free;
    let free = on_the_ground + (aloft - on_the_ground) * witch.flight.risen();
    let witch = &mut night.state.witches[id.index()];
    witch.load = (weight - free).max(0.0);
    witch.pull = pull.normalize_or_zero();
    witch.body.place = place;
}

impl Witch {
    /// The drift by which her load holds her back, and tugs her toward her animals.
    pub(crate) fn drag(&self, top_speed: f32, config: &Config) -> Vec2 {
        let knobs = &config.leash.load;
        let away = (-self.body.velocity.dot(self.pull)).max(0.0);
        let held_back = away * (1.0 - 1.0 / (1.0 + knobs.drag * self.load));
        let tug = top_speed * knobs.drift * (self.load / knobs.grounds).min(1.0);
        self.pull * (held_back + tug)
    }

    /// Whether her load is too much for the treetops, as she is moving now.
    pub(crate) fn is_overloaded(&self, is_stopping: bool, config: &Config) -> bool {
        let knobs = &config.leash.load;
        self.load >= knobs.grounds || (is_stopping && self.load >= knobs.hover_limit)
    }
}
