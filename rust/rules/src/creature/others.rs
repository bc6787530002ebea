//! The creatures as one of them sees them in its turn: all but itself, which it may change.

use std::hint::select_unpredictable;

use super::{Creature, CreatureId};

/// The store, less at most one creature.
#[derive(Clone, Copy)]
pub(crate) struct Others<'a> {
    pub(super) before: &'a [Creature],
    pub(super) after: &'a [Creature],
    /// For each slot, its creature's position in the whole store.
    pub(super) positions: &'a [u32],
}

impl<'a> Others<'a> {
    #[inline]
    pub fn get(self, id: CreatureId) -> Option<&'a Creature> {
        let position = *self.positions.get(id.slot as usize)?;
        self.at(position as usize).filter(|found| found.id == id)
    }

    #[inline]
    pub(super) fn at(self, position: usize) -> Option<&'a Creature> {
        // The one that is left out wraps round to an index past any end.
        let past_gap = position.wrapping_sub(self.before.len() + 1);
        let (part, index) = select_unpredictable(
            position < self.before.len(),
            (self.before, position),
            (self.after, past_gap),
        );
        part.get(index)
    }
}
