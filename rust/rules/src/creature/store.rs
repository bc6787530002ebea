//! Every creature in one dense array, reached by ids that outlive them safely.
//!
//! Those that stir come first. The rest are at rest, and cost a step next to nothing.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Activity, Creature};
use crate::Night;

/// Names one creature for ever: once it has gone, the id finds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CreatureId {
    slot: u32,
    generation: u32,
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
    /// For each slot, where in `dense` its last creature was put.
    positions: Vec<u32>,
    /// The ids to hand out next: freed slots, in their next generation.
    free: Vec<CreatureId>,
}

impl Creatures {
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

    fn swap(&mut self, one: usize, other: usize) {
        self.dense.swap(one, other);
        for position in [one, other] {
            self.positions[self.dense[position].id.slot as usize] = position as u32;
        }
    }

    pub fn get(&self, id: CreatureId) -> Option<&Creature> {
        self.position(id).map(|position| &self.dense[position])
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

    fn remove_if(&mut self, is_gone: impl Fn(&Creature) -> bool) {
        for position in (0..self.stirring).rev() {
            if is_gone(&self.dense[position]) {
                self.lay_to_rest(position);
                let position = self.stirring;
                let gone = self.dense.swap_remove(position).id;
                self.free.push(CreatureId {
                    generation: gone.generation + 1,
                    ..gone
                });
                if let Some(moved) = self.dense.get(position) {
                    self.positions[moved.id.slot as usize] = position as u32;
                }
            }
        }
    }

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
    let has_fled = |creature: &Creature| matches!(creature.activity, Activity::Fleeing(left) if !left.is_running());
    night.state.creatures.remove_if(has_fled);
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

        creatures.remove_if(|creature| creature.id == first);
        let third = creatures.add(baby);

        assert_eq!(third.number(), first.number());
        assert!(creatures.get(first).is_none());
        assert_eq!([creatures[second].id, creatures[third].id], [second, third]);
    }
}
