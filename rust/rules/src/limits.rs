//! The most that a night holds of each thing that could grow without end.
//!
//! The rules stop at these and a saved night is read up to them, so every night can be resumed.

pub(crate) const MOST_CREATURES: usize = 50_000;
pub(crate) const MOST_LETTERS: usize = 1000;
pub(crate) const MOST_MISSILES: usize = 20_000;
/// Patches.
pub(crate) const MOST_SLIME: usize = 20_000;
pub(crate) const MOST_TOTEMS: usize = 1000;
/// Throws of one witch that are yet to leave.
pub(crate) const MOST_OWED: usize = 200_000;
/// It lands again and again.
pub(crate) const LAST_WAVE: u32 = 10_000;
/// In bytes. A saved night repeats the id of a species for each of its animals.
pub(crate) const LONGEST_ID: usize = 64;

/// Adds `item` to `list`, unless that has `most` already.
pub(crate) fn push_within<T>(most: usize, list: &mut Vec<T>, item: T) {
    if list.len() < most {
        list.push(item);
    }
}
