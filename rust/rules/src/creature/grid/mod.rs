//! Finds the stirring creatures near a place without looking at the rest.

mod finding;
mod search;
mod window;

use glam::{IVec2, Vec2};

use super::{Creature, Creatures, Level, Others};
use crate::capacity::reserve;
use crate::combat::Target;
use crate::{Config, SpeciesId};
pub(super) use finding::Patch;
pub(crate) use search::Search;
use window::Entries;
pub(super) use window::{LANES, Window};

/// Cells side by side in a row are searched as one run, so narrow ones cost nothing and fit a
/// search closely. Tall ones keep the runs few.
const CELL: Vec2 = Vec2::new(3.0, 12.0);
const COLUMNS_PER_ROW: i32 = (CELL.y / CELL.x) as i32;

/// Cells that wrap round in both directions, so that its size follows the number of creatures and
/// not the size of the island. It is rebuilt each step by a counting sort.
#[derive(Clone, Debug, Default)]
pub(crate) struct Grid {
    /// Columns and rows: powers of two.
    size: IVec2,
    /// Where each cell's entries begin. Then come the legends, and at the end, the count of all.
    /// Legends are kept out of the cells, or every search would have to allow for their size.
    starts: Vec<u32>,
    entries: Entries,
    /// Each entry with its cell.
    unsorted: Vec<(Entry, u32)>,
    largest_radius: f32,
    /// All the entries' kinds joined, which tells what sides are here.
    kinds: u32,
}

/// All that a search needs to know of a creature, as it was when the step began.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub place: Vec2,
    pub radius: f32,
    /// As [`Kind`] packs it.
    kind: u32,
    position: u32,
}

impl Entry {
    /// `None` for the one whose turn it is.
    #[inline]
    pub fn creature(self, others: Others<'_>) -> Option<&Creature> {
        others.at(self.position as usize)
    }
}

/// Packs what searches choose by into one number.
struct Kind;

impl Kind {
    /// Its side's bit, or `BYSTANDER` if it cannot be attacked.
    const SIDES: u32 = 0xff;
    const BYSTANDER: u8 = 0x80;
    /// The low byte of its target's number.
    const TARGET: u32 = 0xff00;
    const SPECIES: u32 = 0xffff_0000;

    fn of(creature: &Creature) -> u32 {
        let side = if creature.is_fighter() && !creature.is_out_of_reach() {
            creature.side.bit()
        } else {
            Self::BYSTANDER
        };
        Self::species(creature.species) | Self::target(creature.target) | u32::from(side)
    }

    fn species(species: SpeciesId) -> u32 {
        (species.index() as u32) << Self::SPECIES.trailing_zeros()
    }

    fn target(target: Option<Target>) -> u32 {
        (target.map_or(0, Target::number) << Self::TARGET.trailing_zeros()) & Self::TARGET
    }
}

impl Grid {
    pub fn reserve_capacity(&mut self, creatures: usize) {
        self.entries.reserve_capacity(creatures);
        reserve(&mut self.unsorted, creatures);
        reserve(&mut self.starts, starts_for(size_for(creatures)));
    }

    pub fn rebuild(&mut self, creatures: &Creatures, config: &Config) {
        self.size = size_for(creatures.stirring().len());
        self.largest_radius = config.largest_radius();
        self.count(creatures, config);
        self.sort();
    }

    /// Lists the entries, and leaves in `starts` how many each cell has.
    fn count(&mut self, creatures: &Creatures, config: &Config) {
        self.kinds = 0;
        self.unsorted.clear();
        self.starts.clear();
        self.starts.resize(starts_for(self.size), 0);
        // Backward, because turns go forward: each pass begins with what the last left in the cache.
        let stirring = creatures.stirring().iter().enumerate().rev();
        for (position, creature) in stirring.filter(|(_, creature)| !creature.is_travelling()) {
            let entry = Entry {
                place: creature.body.place,
                radius: creature.radius(config),
                kind: Kind::of(creature),
                position: position as u32,
            };
            let cell = match creature.level {
                Level::Legend => self.cell_of_legends(),
                _ => self.cell(square(entry.place)),
            };
            self.kinds |= entry.kind;
            self.starts[cell] += 1;
            self.unsorted.push((entry, cell as u32));
        }
    }

    fn sort(&mut self) {
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.entries.resize(self.unsorted.len());
        for &(entry, cell) in self.unsorted.iter().rev() {
            let start = &mut self.starts[cell as usize];
            *start -= 1;
            self.entries.set(*start as usize, entry);
        }
    }

    fn cell(&self, square: IVec2) -> usize {
        let wrapped = square & (self.size - 1);
        (wrapped.y * self.size.x + wrapped.x) as usize
    }

    fn cell_of_legends(&self) -> usize {
        self.size.element_product() as usize
    }
}

/// At least a cell for every two creatures, which is about as many as fit in one.
fn size_for(creatures: usize) -> IVec2 {
    const FEWEST_ROWS: usize = 16;
    let rows = (creatures / 2 / COLUMNS_PER_ROW as usize).isqrt();
    IVec2::new(COLUMNS_PER_ROW, 1) * rows.max(FEWEST_ROWS).next_power_of_two() as i32
}

fn starts_for(size: IVec2) -> usize {
    size.element_product() as usize + 2
}

/// The column and row of `place`, before wrapping.
fn square(place: Vec2) -> IVec2 {
    /// Shifts the island to positive numbers, where a cast rounds down with no call to `floor`.
    const SHIFT: f32 = 8192.0;
    (place / CELL + SHIFT).as_ivec2()
}
