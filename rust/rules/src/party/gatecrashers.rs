//! Gatecrashers: who comes with each wave, and from where.
//!
//! All who come in one set have its headliner's weakness, so that a stack can be built for the set.

use std::f32::consts::TAU;

use coven_core::Seed;
use glam::Vec2;

use crate::creature::population;
use crate::motion::{nearest, scatter};
use crate::{AreaId, Happening, Level, Night, Side, SpeciesId};

/// Those who come with a wave.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gatecrashers {
    /// Half are of each.
    pub species: [SpeciesId; 2],
    /// The way from the stone to where each species appears.
    pub from: [Vec2; 2],
    /// How many come.
    pub count: usize,
    adults: f32,
}

impl Night {
    /// Who comes with `wave`. In the finale, each `round` brings others.
    pub(crate) fn gatecrashers(&self, wave: u32, round: u32) -> Gatecrashers {
        let knobs = &self.config.party.siege.gatecrashers;
        let seed = self
            .island()
            .seed()
            .named("gatecrashers")
            .at(wave as i32, round as i32);
        let bearing = seed.unit() * TAU;
        let noise = wave.saturating_sub(knobs.from_wave) as f32 * knobs.per_wave * self.odds.growth;
        let noise = noise * self.scaled_by_friends(self.config.coven.per_friend.gatecrashers);
        Gatecrashers {
            species: self.two_species(wave, seed),
            from: [bearing, bearing + TAU / 4.0].map(Vec2::from_angle),
            // A hair more, so that ten times 0.3 is not rounded down to 2.
            count: (noise + 1e-4) as usize,
            adults: wave as f32 * knobs.adults_per_wave,
        }
    }

    /// Kin of those whom the party has reached come first, so that each new area has a new face.
    fn two_species(&self, wave: u32, seed: Seed) -> [SpeciesId; 2] {
        let config = &*self.config;
        let luck = |species: SpeciesId| seed.numbered(species.index() as u64).unit();
        let everyone = || config.species_ids();
        let anyone = || nearest(everyone().map(|species| (species, luck(species))));
        let lead = self
            .headliner()
            .map(|legend| legend.species)
            .or_else(anyone);
        let lead = lead.expect("a config has a species");
        let is_stranger = |species| {
            let mut reached = self.island().outlying_areas().take(wave as usize);
            species != lead && !reached.any(|area| population::native(self, area) == species)
        };
        // The frame asks for the coming wave several times, so one pass keeps the best two.
        let weakness = config.weakness(lead);
        let mut best = [(lead, f32::INFINITY); 2];
        for species in everyone().filter(|&species| config.weakness(species) == weakness) {
            // Luck alone rules most out, without a walk round the areas.
            let luck = luck(species);
            if luck < best[1].1 {
                let rank = luck + f32::from(is_stranger(species));
                if rank < best[0].1 {
                    best = [(species, rank), best[0]];
                } else if rank < best[1].1 {
                    best[1] = (species, rank);
                }
            }
        }
        best.map(|(species, _)| species)
    }
}

/// They appear round the stone of `area`, as many as there is room for.
pub(crate) fn gatecrash(night: &mut Night, area: AreaId, who: Gatecrashers) {
    /// They stand within this many metres of each other's middle.
    const HUDDLE: f32 = 9.0;
    let (stone, distance) = (
        night.island().area(area).stone,
        night.config.party.siege.gatecrashers.from,
    );
    for index in 0..who.count.min(super::siege::room(night)) {
        let random = &mut night.state.random.population;
        let place = stone + who.from[index % 2] * distance + scatter(random, [0.0, HUDDLE]);
        let level = if random.chance(who.adults) {
            Level::Adult
        } else {
            Level::Young
        };
        let place = night.island().ashore(place);
        enrage(night, who.species[index % 2], level, area, place);
    }
    night.reserve_capacity();
}

pub(super) fn enrage(
    night: &mut Night,
    species: SpeciesId,
    level: Level,
    home: AreaId,
    place: Vec2,
) {
    let id = population::add(night, species, level, home, place);
    let creature = &mut night.state.creatures[id];
    creature.side = Side::Enraged;
    night.events.push(
        Happening::Enraged {
            animal: creature.who(),
        }
        .at(place),
    );
}
