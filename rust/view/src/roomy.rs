//! Lists that are kept from frame to frame, and begin with room for a night's busiest.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};

/// A `Vec` or a `VecDeque` that allocates nothing until it holds more than `ROOM` items.
pub struct Roomy<List, const ROOM: usize>(List);

impl<T, const ROOM: usize> Default for Roomy<Vec<T>, ROOM> {
    fn default() -> Self {
        Self(Vec::with_capacity(ROOM))
    }
}

impl<T, const ROOM: usize> Default for Roomy<VecDeque<T>, ROOM> {
    fn default() -> Self {
        Self(VecDeque::with_capacity(ROOM))
    }
}

impl<List, const ROOM: usize> Deref for Roomy<List, ROOM> {
    type Target = List;

    fn deref(&self) -> &List {
        &self.0
    }
}

impl<List, const ROOM: usize> DerefMut for Roomy<List, ROOM> {
    fn deref_mut(&mut self) -> &mut List {
        &mut self.0
    }
}
