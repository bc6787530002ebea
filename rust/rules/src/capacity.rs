//! Room is made in the night's lists ahead of need, so that a steady step allocates nothing.

use crate::Night;
use crate::limits::MOST_LETTERS;

/// Lists are given room for at least this many, however few creatures there are.
const LEAST: usize = 256;

impl Night {
    /// Called whenever creatures have been added in numbers. A list that outgrows its room still
    /// grows: it only costs that step an allocation.
    pub(crate) fn reserve_capacity(&mut self) {
        let state = &mut self.state;
        let creatures = state.creatures.all().len().max(LEAST);
        state.creatures.reserve_capacity(creatures);
        self.grid.reserve_capacity(creatures);
        reserve(&mut self.ranks, creatures);
        reserve(&mut self.fled, creatures / 4);
        reserve(&mut state.slime, creatures / 2);
        reserve(&mut state.missiles, creatures / 4);
        reserve(&mut self.hits, creatures / 2);
        reserve(&mut self.events, (creatures / 2).max(MOST_LETTERS));
        reserve(&mut state.letters, MOST_LETTERS);
        reserve(&mut state.totems, LEAST);
        reserve(&mut state.party.residents, LEAST);
        for witch in &mut state.witches {
            reserve(&mut witch.stack, LEAST);
            reserve(&mut witch.buffs, LEAST);
            reserve(&mut witch.gifts.held, LEAST);
            reserve(&mut witch.gifts.known, LEAST);
            reserve(&mut witch.gifts.duets, LEAST);
            reserve(&mut witch.gifts.lenders, LEAST);
            reserve(&mut witch.throw.owed, LEAST);
        }
    }
}

/// Lets `list` hold `total` items in all.
pub(crate) fn reserve<T>(list: &mut Vec<T>, total: usize) {
    list.reserve_exact(total.saturating_sub(list.len()));
}

/// A copy of `items`, in the memory that `list` had.
pub(crate) fn refilled<T: Clone>(list: &mut Vec<T>, items: &[T]) -> Vec<T> {
    let mut list = std::mem::take(list);
    list.clear();
    list.extend_from_slice(items);
    list
}
