//! Every creature in one dense array, reached by ids that outlive them safely.
//!
//! Those that stir come first. The rest are at rest, and cost a step next to nothing.

use std::hint::black_box;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Creature, Others};
use crate::Night;
use crate::capacity::{refilled, reserve};
use crate::combat::Target;

/// Names one creature for ever: once it has gone, the id finds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CreatureId {
    pub(crate) slot: u32,
    pub(crate) generation: u32,
}

impl CreatureId {
    /// A small number that no two living creatures share, for staggering and variety.
    pub fn number(self) -> u32 {
        self.slot
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Creatures {
    dense: Vec<Creature>,
    /// How many of them stir.
    stirring: usize,
    /// For each slot, where in `dense` its creature is; 0 while it is free.
    positions: Vec<u32>,
    /// The ids to hand out next: freed slots, in their next generation.
    free: Vec<CreatureId>,
}

impl Creatures {
    /// As a saved night lists them. Between them, the ids must take each slot once.
    pub fn from_lists(
        stirring: Vec<Creature>,
        resting: Vec<Creature>,
        free: Vec<CreatureId>,
    ) -> Self {
        let count = stirring.len();
        let dense = [stirring, resting].concat();
        let mut positions = vec![0; dense.len() + free.len()];
        for (position, creature) in (0..).zip(&dense) {
            positions[creature.id.slot as usize] = position;
        }
        Self {
            dense,
            stirring: count,
            positions,
            free,
        }
    }

    pub fn copy_from(&mut self, other: &Self) {
        *self = Self {
            dense: refilled(&mut self.dense, &other.dense),
            positions: refilled(&mut self.positions, &other.positions),
            free: refilled(&mut self.free, &other.free),
            ..*other
        };
    }

    pub fn free_ids(&self) -> &[CreatureId] {
        &self.free
    }

    pub fn all(&self) -> &[Creature] {
        &self.dense
    }

    /// Those that take turns. Everything near a witch or a fight is among them.
    pub fn stirring(&self) -> &[Creature] {
        &self.dense[..self.stirring]
    }

    pub fn stirring_mut(&mut self) -> &mut [Creature] {
        &mut self.dense[..self.stirring]
    }

    /// It moves no stirring creature, so the grid stays true.
    pub fn stir(&mut self, id: CreatureId) {
        let position = self.positions[id.slot as usize] as usize;
        if position >= self.stirring {
            self.swap(position, self.stirring);
            self.stirring += 1;
        }
    }

    /// Only at the end of a step: it moves a stirring creature.
    pub(super) fn lay_to_rest(&mut self, position: usize) {
        self.stirring -= 1;
        self.swap(position, self.stirring);
    }

    /// Brings the stirring creatures of `order` to the front, in that order.
    pub(super) fn arrange(&mut self, order: impl Iterator<Item = CreatureId>) {
        for (position, id) in order.enumerate() {
            self.swap(position, self.positions[id.slot as usize] as usize);
        }
    }

    fn swap(&mut self, one: usize, other: usize) {
        self.dense.swap(one, other);
        for position in [one, other] {
            self.positions[self.dense[position].id.slot as usize] = position as u32;
        }
    }

    pub fn reserve_capacity(&mut self, total: usize) {
        reserve(&mut self.dense, total);
        reserve(&mut self.positions, total);
        reserve(&mut self.free, total);
    }

    pub fn get(&self, id: CreatureId) -> Option<&Creature> {
        self.position(id).map(|position| &self.dense[position])
    }

    /// One creature, to change, and all the others to read.
    pub(super) fn single_out(&mut self, position: usize) -> (&mut Creature, Others<'_>) {
        let (before, rest) = self.dense.split_at_mut(position);
        let (one, after) = rest.split_first_mut().expect("it is in the store");
        let others = Others {
            before,
            after,
            positions: &self.positions,
        };
        (one, others)
    }

    /// The same view, with nobody left out.
    pub fn everyone(&self) -> Others<'_> {
        Others {
            before: &self.dense,
            after: &[],
            positions: &self.positions,
        }
    }

    /// Reads the creatures among `targets` into the cache. In this tight loop the processor waits
    /// for many at once; in the middle of a turn it would wait for each alone.
    #[inline]
    pub fn fetch(&self, targets: impl Iterator<Item = Option<Target>>) {
        for target in targets {
            if let Some(Target::Creature(id)) = target
                && let Some(&position) = self.positions.get(id.slot as usize)
                && let Some(found) = self.dense.get(position as usize)
            {
                // One field from each of the two cache lines that its foes read.
                black_box((found.id, found.altitude));
            }
        }
    }

    pub(super) fn add(&mut self, make: impl FnOnce(CreatureId) -> Creature) -> CreatureId {
        let id = self.free.pop().unwrap_or_else(|| {
            self.positions.push(0);
            CreatureId {
                slot: self.positions.len() as u32 - 1,
                generation: 0,
            }
        });
        self.positions[id.slot as usize] = self.dense.len() as u32;
        self.dense.push(make(id));
        self.stir(id);
        id
    }

    /// For one that stirs.
    fn remove(&mut self, gone: CreatureId) {
        self.lay_to_rest(self.positions[gone.slot as usize] as usize);
        let position = self.stirring;
        self.dense.swap_remove(position);
        self.positions[gone.slot as usize] = 0;
        self.free.push(CreatureId {
            generation: gone.generation + 1,
            ..gone
        });
        if let Some(moved) = self.dense.get(position) {
            self.positions[moved.id.slot as usize] = position as u32;
        }
    }

    #[inline]
    fn position(&self, id: CreatureId) -> Option<usize> {
        let position = *self.positions.get(id.slot as usize)? as usize;
        (self.dense.get(position)?.id == id).then_some(position)
    }
}

/// For ids found in this step, which nothing can have removed yet.
impl Index<CreatureId> for Creatures {
    type Output = Creature;

    fn index(&self, id: CreatureId) -> &Creature {
        self.get(id)
            .expect("creatures are removed only at the end of a step")
    }
}

impl IndexMut<CreatureId> for Creatures {
    fn index_mut(&mut self, id: CreatureId) -> &mut Creature {
        let position = self
            .position(id)
            .expect("creatures are removed only at the end of a step");
        &mut self.dense[position]
    }
}

/// The one point in a step at which creatures go.
pub(crate) fn remove_the_fled(night: &mut Night) {
    for id in night.fled.drain(..) {
        night.state.creatures.remove(id);
    }
}

#[cfg(test)]
mod tests {
    use coven_core::config::Overrides;
    use glam::Vec2;

    use super::*;
    use crate::{AreaId, Config, Level};

    #[test]
    fn an_old_id_never_finds_the_creature_that_reuses_its_slot() {
        let config = Config::load(&Overrides::default()).unwrap();
        let (species, _) = config.all_species().next().unwrap();
        let baby = |id| Creature::wild(id, species, Level::Baby, AreaId::HOME, Vec2::ZERO);
        let mut creatures = Creatures::default();
        let [first, second] = [(); 2].map(|()| creatures.add(baby));

        creatures.remove(first);
        let third = creatures.add(baby);

        assert_eq!(third.number(), first.number());
        assert!(creatures.get(first).is_none());
        assert_eq!([creatures[second].id, creatures[third].id], [second, third]);
    }
}
