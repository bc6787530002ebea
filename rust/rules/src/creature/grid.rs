//! Finds the stirring creatures near a place without looking at the rest.

use glam::{IVec2, Vec2};

use super::{Creature, CreatureId, Creatures, Level};
use crate::{Config, Night, SpeciesId};

const CELL: f32 = 8.0;

/// Square cells that wrap round in both directions, so that its size follows the number of
/// creatures and not the size of the island. It is rebuilt each step by a counting sort.
#[derive(Clone, Debug, Default)]
pub(crate) struct Grid {
    /// Cells along a side: a power of two.
    side: i32,
    /// Where each cell's entries begin, and at the end, their count.
    starts: Vec<u32>,
    entries: Vec<Entry>,
    unsorted: Vec<Entry>,
    /// Legends are kept out of the cells, or every search would have to allow for their size.
    giants: Vec<Entry>,
    largest_radius: f32,
    /// The sides that have a fighter here.
    sides: u8,
}

/// All that most searches need to know of a creature, as it was when the step began.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub id: CreatureId,
    pub place: Vec2,
    pub radius: f32,
    pub species: SpeciesId,
    /// Its side's bit if it can be attacked, and otherwise none.
    side: u8,
    position: u32,
}

impl Entry {
    fn of(creature: &Creature, position: usize, config: &Config) -> Self {
        let is_fair_game = creature.is_fighter() && !creature.is_out_of_reach();
        Self {
            id: creature.id,
            place: creature.body.place,
            radius: creature.radius(config),
            species: creature.species,
            side: if is_fair_game { creature.side.bit() } else { 0 },
            position: position as u32,
        }
    }

    pub fn creature<'a>(&self, creatures: &'a Creatures) -> &'a Creature {
        &creatures.all()[self.position as usize]
    }
}

impl Grid {
    pub fn rebuild(&mut self, creatures: &Creatures, config: &Config) {
        self.unsorted.clear();
        self.giants.clear();
        (self.sides, self.largest_radius) = (0, config.largest_radius());
        let present = creatures.stirring().iter().enumerate();
        for (position, creature) in present.filter(|(_, creature)| !creature.is_travelling()) {
            let entry = Entry::of(creature, position, config);
            self.sides |= entry.side;
            match creature.level {
                Level::Legend => self.giants.push(entry),
                _ => self.unsorted.push(entry),
            }
        }
        self.sort();
    }

    fn sort(&mut self) {
        const SMALLEST_SIDE: usize = 16;
        self.side = self
            .unsorted
            .len()
            .isqrt()
            .max(SMALLEST_SIDE)
            .next_power_of_two() as i32;
        self.starts.clear();
        self.starts.resize((self.side * self.side) as usize + 1, 0);
        self.entries.clone_from(&self.unsorted);
        for entry in &self.unsorted {
            let cell = self.index(square(entry.place));
            self.starts[cell] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for entry in &self.unsorted {
            let cell = self.index(square(entry.place));
            self.starts[cell] -= 1;
            self.entries[self.starts[cell] as usize] = *entry;
        }
    }

    /// Those whose middles are within `radius` of `centre`.
    pub fn near(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = &Entry> {
        let around = self.around(centre, radius);
        around.filter(move |entry| entry.place.distance_squared(centre) <= radius * radius)
    }

    /// Those with any part of their bodies within `radius` of `centre`.
    pub fn touching(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = &Entry> {
        self.around(centre, radius + self.largest_radius)
            .filter(move |entry| {
                let reach = radius + entry.radius;
                entry.place.distance_squared(centre) <= reach * reach
            })
    }

    /// Those within `radius` of `centre` that `hunter` would fight.
    pub fn foes_near(
        &self,
        hunter: &Creature,
        centre: Vec2,
        radius: f32,
    ) -> impl Iterator<Item = &Entry> + use<'_> {
        let (foes, species) = (hunter.side.foes(), hunter.species);
        let search = (self.sides & foes != 0).then(|| self.near(centre, radius));
        let near = search.into_iter().flatten();
        near.filter(move |entry| entry.side & foes != 0 && entry.species != species)
    }

    /// Every giant, and all in the cells that come within `radius` of `centre`.
    pub fn around(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = &Entry> {
        let first = square(centre - radius);
        let span = (square(centre + radius) - first + 1).min(IVec2::splat(self.side));
        let rows = (first.y..first.y + span.y)
            .flat_map(move |row| self.run(IVec2::new(first.x, row), span.x));
        rows.chain(&self.giants)
    }

    /// The entries of `length` cells, eastward from `from`: two slices, if they wrap.
    fn run(&self, from: IVec2, length: i32) -> impl Iterator<Item = &Entry> {
        let cells = |first: usize, count: i32| {
            &self.entries[self.starts[first] as usize..self.starts[first + count as usize] as usize]
        };
        let before_wrap = length.min(self.side - (from.x & (self.side - 1)));
        let wrapped = cells(self.index(from.with_x(0)), length - before_wrap);
        cells(self.index(from), before_wrap).iter().chain(wrapped)
    }

    fn index(&self, square: IVec2) -> usize {
        let wrapped = square & (self.side - 1);
        (wrapped.y * self.side + wrapped.x) as usize
    }
}

fn square(place: Vec2) -> IVec2 {
    /// Shifts the island to positive numbers, where a cast rounds down with no call to `floor`.
    const SHIFT: f32 = 2048.0;
    (place / CELL + SHIFT).as_ivec2()
}

impl Night {
    /// The creatures whose bodies come within `radius` of `centre`. Only for use within a step.
    pub(crate) fn creatures_near(
        &self,
        centre: Vec2,
        radius: f32,
    ) -> impl Iterator<Item = &Creature> {
        let entries = self.grid.touching(centre, radius);
        entries.map(|entry| entry.creature(&self.state.creatures))
    }
}

#[cfg(test)]
mod tests {
    use coven_core::Seed;
    use coven_core::config::Overrides;

    use super::*;

    #[test]
    fn the_grid_finds_exactly_what_a_full_search_does() {
        let mut night = Night::new(Seed(5), Config::load(&Overrides::default()).unwrap().into());
        night.grid.rebuild(&night.state.creatures, &night.config);
        let radii = [3.0, 20.0, 90.0, 700.0].into_iter().cycle();
        for (area, radius) in night.island().areas().iter().zip(radii) {
            let mut found: Vec<_> = night
                .creatures_near(area.stone, radius)
                .map(|one| one.id)
                .collect();
            found.sort();
            let near = night.creatures().iter().filter(|one| {
                one.body.place.distance(area.stone) <= radius + one.radius(&night.config)
            });
            assert_eq!(found, near.map(|one| one.id).collect::<Vec<_>>());
        }
    }
}
