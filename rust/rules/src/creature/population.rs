//! Who lives where: stronger groups further along the route, growing while they wait.

use glam::{FloatExt, Vec2};

use super::{Creature, CreatureId, Haunt, Level};
use crate::limits::MOST_CREATURES;
use crate::motion::scatter;
use crate::{AreaId, Config, Night, SpeciesId};

/// A number of young and of adults. The yardstick has fractions of them.
#[derive(Clone, Copy)]
struct Group {
    young: f32,
    adults: f32,
}

impl Group {
    /// Total health times total damage, which is what decides a brawl.
    fn might(self, strength: f32, config: &Config) -> f32 {
        let levels = &config.creatures.levels;
        let health = self.young * levels.young.health + self.adults * levels.adult.health;
        let damage = self.young * levels.young.damage + self.adults * levels.adult.damage;
        health * damage * strength * strength
    }
}

/// How many more creatures the night can hold.
pub(crate) fn room(night: &Night) -> usize {
    MOST_CREATURES.saturating_sub(night.creatures().len())
}

/// Gives every area its babies and its hostile group, in the order of the route, while there is room.
pub(crate) fn settle(night: &mut Night) {
    let knobs = &night.config.creatures.population;
    let babies = knobs.babies;
    let last = (night.island().areas().len() as u32 - 1).clamp(2, knobs.full_at);
    // Each circle is yet to get its legend and its baby.
    let circles = night.island().areas().iter().flat_map(|area| area.circle);
    let reserved = 2 * circles.count();
    for area in night.island().outlying_areas() {
        if room(night) <= reserved {
            break;
        }
        let species = native(night, area);
        let along = (f32::from(area.0 - 1) / (last - 1) as f32).min(1.0);
        let group = hostile_group(species, along, night.odds.population, &night.config);
        for (level, count) in [
            (Level::Baby, babies),
            (Level::Young, group.young as u32),
            (Level::Adult, group.adults as u32),
        ] {
            for _ in 0..(count as usize).min(room(night) - reserved) {
                let place = idling_place(night, area);
                add(night, species, level, area, place);
            }
        }
    }
}

/// At each wave, areas that are still wild may gain a creature, out of any witch's sight.
pub(crate) fn grow(night: &mut Night) {
    let knobs = &night.config.creatures.population;
    let friends = night.scaled_by_friends(night.config.coven.per_friend.growth);
    let growth = knobs.growth * night.odds.growth * friends;
    let unseen_beyond = knobs.unseen_beyond;
    for area in night.island().outlying_areas() {
        let random = &mut night.state.random.population;
        if night.state.party.is_wild(area) && random.chance(growth) {
            let level = *random.pick(&[Level::Baby, Level::Young, Level::Adult]);
            let place = idling_place(night, area);
            if night.is_unwatched(place, unseen_beyond) && room(night) > 0 {
                add(night, native(night, area), level, area, place);
            }
        }
    }
}

pub(crate) fn add(
    night: &mut Night,
    species: SpeciesId,
    level: Level,
    home: AreaId,
    place: Vec2,
) -> CreatureId {
    let haunt = Haunt {
        centre: night.island().area(home).stone,
        range: night.config.creatures.idling.range,
    };
    night.state.creatures.add(|id| Creature {
        haunt,
        ..Creature::wild(id, species, level, home, place)
    })
}

pub(crate) fn native(night: &Night, area: AreaId) -> SpeciesId {
    let kind = night.island().area(area).kind;
    night.config.native_of(kind.expect("only home has no kind"))
}

pub(crate) fn idling_place(night: &mut Night, area: AreaId) -> Vec2 {
    let stone = night.island().area(area).stone;
    let range = night.config.creatures.idling.range;
    stone + scatter(&mut night.state.random.population, range)
}

/// The mix of `species` nearest in might to the yardstick, `along` the route from 0 to 1.
fn hostile_group(species: SpeciesId, along: f32, scale: f32, config: &Config) -> Group {
    let knobs = &config.creatures.population;
    let class = config.creatures.class(config.species(species).class);
    let grown = libm::powf(along, knobs.curve);
    let size = knobs.yardstick[0].lerp(knobs.yardstick[1], grown) * scale;
    let young = size * knobs.young_share[0].lerp(knobs.young_share[1], along);
    let adults = size - young;
    let yardstick = Group { young, adults };
    let wanted = yardstick.might(1.0, config).max(f32::MIN_POSITIVE);

    let most = (2.0.lerp(class.most as f32, grown) * scale)
        .round()
        .max(1.0) as u32;
    let mixes = (1..=most).flat_map(|size| {
        (0..=size).map(move |adults| Group {
            young: (size - adults) as f32,
            adults: adults as f32,
        })
    });
    let rank = |group: &Group| {
        let error = (group.might(class.strength, config) / wanted - 1.0).abs();
        let is_good_mix = group.young > 0.0 && group.adults > 0.0 && error <= knobs.mixed_within;
        if is_good_mix { error - 1.0 } else { error }
    };
    mixes
        .min_by(|one, other| rank(one).total_cmp(&rank(other)))
        .expect("a group of one is always on offer")
}
