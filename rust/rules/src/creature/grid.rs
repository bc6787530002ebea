//! Finds the creatures near a place without looking at the rest.

use glam::{IVec2, Vec2};

use super::{Creature, Creatures};
use crate::Night;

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
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    place: Vec2,
    position: u32,
}

impl Grid {
    pub fn rebuild(&mut self, creatures: &Creatures) {
        const SMALLEST_SIDE: usize = 32;
        let creatures = creatures.all();
        self.side = creatures
            .len()
            .isqrt()
            .max(SMALLEST_SIDE)
            .next_power_of_two() as i32;
        self.starts.clear();
        self.starts.resize((self.side * self.side) as usize + 1, 0);
        self.entries.resize(creatures.len(), Entry::default());

        for creature in creatures {
            let cell = self.index(square(creature.body.place));
            self.starts[cell] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for (position, creature) in creatures.iter().enumerate() {
            let place = creature.body.place;
            let cell = self.index(square(place));
            self.starts[cell] -= 1;
            self.entries[self.starts[cell] as usize] = Entry {
                place,
                position: position as u32,
            };
        }
    }

    /// The creatures that were within `radius` of `centre` when the grid was built.
    pub fn near<'a>(
        &self,
        creatures: &'a Creatures,
        centre: Vec2,
        radius: f32,
    ) -> impl Iterator<Item = &'a Creature> {
        let first = square(centre - radius);
        let span = (square(centre + radius) - first + 1).min(IVec2::splat(self.side));
        let rows = (first.y..first.y + span.y)
            .flat_map(move |row| self.run(IVec2::new(first.x, row), span.x));
        let within =
            rows.filter(move |entry| entry.place.distance_squared(centre) <= radius * radius);
        within.map(|entry| &creatures.all()[entry.position as usize])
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
    /// Only for use within a step, while the grid is fresh.
    pub(crate) fn creatures_near(
        &self,
        centre: Vec2,
        radius: f32,
    ) -> impl Iterator<Item = &Creature> {
        self.grid.near(&self.state.creatures, centre, radius)
    }
}

#[cfg(test)]
mod tests {
    use coven_core::Seed;
    use coven_core::config::Overrides;

    use super::*;
    use crate::Config;

    #[test]
    fn the_grid_finds_exactly_what_a_full_search_does() {
        let mut night = Night::new(Seed(5), Config::load(&Overrides::default()).unwrap().into());
        night.grid.rebuild(&night.state.creatures);
        for (area, radius) in night
            .island()
            .areas()
            .iter()
            .zip([3.0, 20.0, 90.0, 700.0].into_iter().cycle())
        {
            let mut found: Vec<_> = night
                .creatures_near(area.stone, radius)
                .map(|creature| creature.id)
                .collect();
            found.sort();
            let near = night
                .creatures()
                .iter()
                .filter(|creature| creature.body.place.distance(area.stone) <= radius);
            assert_eq!(found, near.map(|creature| creature.id).collect::<Vec<_>>());
        }
    }
}
