//! The grid's entries, laid out a field to an array so that eight are worked on at once.
//!
//! The loops over a window have a fixed length and no branch, which the compiler turns into vector
//! code. Each lane does ordinary arithmetic, so the result is the same with or without it.

use std::ops::Range;

use glam::Vec2;

use super::{Entry, Search};
use crate::capacity::reserve;

/// The entries in a window.
pub(crate) const LANES: usize = 8;

#[derive(Clone, Debug, Default)]
pub(super) struct Entries {
    xs: Vec<f32>,
    ys: Vec<f32>,
    radii: Vec<f32>,
    kinds: Vec<u32>,
    positions: Vec<u32>,
}

impl Entries {
    pub fn reserve_capacity(&mut self, count: usize) {
        for floats in [&mut self.xs, &mut self.ys, &mut self.radii] {
            reserve(floats, count + LANES);
        }
        for numbers in [&mut self.kinds, &mut self.positions] {
            reserve(numbers, count + LANES);
        }
    }

    /// Leaves spare lanes at the end, so that a window may open at any entry.
    pub fn resize(&mut self, count: usize) {
        for floats in [&mut self.xs, &mut self.ys, &mut self.radii] {
            floats.resize(count + LANES, 0.0);
        }
        for numbers in [&mut self.kinds, &mut self.positions] {
            numbers.resize(count + LANES, 0);
        }
    }

    #[inline]
    pub fn set(&mut self, index: usize, entry: Entry) {
        self.xs[index] = entry.place.x;
        self.ys[index] = entry.place.y;
        self.radii[index] = entry.radius;
        self.kinds[index] = entry.kind;
        self.positions[index] = entry.position;
    }

    #[inline(always)]
    pub fn get(&self, index: u32) -> Entry {
        let index = index as usize;
        Entry {
            place: Vec2::new(self.xs[index], self.ys[index]),
            radius: self.radii[index],
            kind: self.kinds[index],
            position: self.positions[index],
        }
    }

    /// The first entries of `run`.
    #[inline(always)]
    pub fn window(&self, run: &Range<u32>) -> Window<'_> {
        Window {
            entries: self,
            first: run.start,
            filled: run.len().min(LANES),
        }
    }
}

/// Eight entries side by side, of which the first `filled` belong to the search.
#[derive(Clone, Copy)]
pub(crate) struct Window<'a> {
    entries: &'a Entries,
    first: u32,
    filled: usize,
}

/// Where a window's entries are, and their sizes.
pub(crate) struct Bodies<'a> {
    xs: &'a [f32; LANES],
    ys: &'a [f32; LANES],
    pub radii: &'a [f32; LANES],
}

impl Bodies<'_> {
    #[inline(always)]
    pub fn place(&self, lane: usize) -> Vec2 {
        Vec2::new(self.xs[lane], self.ys[lane])
    }
}

impl Window<'_> {
    #[inline(always)]
    pub fn bodies(&self) -> Bodies<'_> {
        Bodies {
            xs: lanes(&self.entries.xs, self.first),
            ys: lanes(&self.entries.ys, self.first),
            radii: lanes(&self.entries.radii, self.first),
        }
    }

    /// For each lane, 1 if it belongs to the search and 0 if not.
    #[inline(always)]
    pub fn weights(&self) -> &'static [f32; LANES] {
        const WEIGHTS: &[f32] = [[1.0; LANES], [0.0; LANES]].as_flattened();
        lanes(WEIGHTS, (LANES - self.filled) as u32)
    }

    /// The entries that belong to the search and are wanted by it.
    #[inline(always)]
    pub(super) fn sift(&self, search: &Search) -> Passed {
        const BITS: &[u32] = [[128, 64, 32, 16, 8, 4, 2, 1], [0; LANES]].as_flattened();
        let (bodies, kinds) = (self.bodies(), lanes(&self.entries.kinds, self.first));
        let mut bits = 0;
        for (lane, bit) in lanes(BITS, (LANES - self.filled) as u32).iter().enumerate() {
            let is_wanted = search.wants(bodies.place(lane), bodies.radii[lane], kinds[lane]);
            bits |= bit * u32::from(is_wanted);
        }
        Passed {
            bits,
            last: self.first + self.filled as u32 - 1,
        }
    }
}

/// A set of one window's entries. The lowest bit is its `last`, and the others count back.
#[derive(Default)]
pub(super) struct Passed {
    bits: u32,
    last: u32,
}

impl Passed {
    pub fn is_empty(&self) -> bool {
        self.bits == 0
    }

    /// Removes one, and gives its index.
    pub fn take(&mut self) -> u32 {
        let index = self.last - self.bits.trailing_zeros();
        self.bits &= self.bits - 1;
        index
    }
}

#[inline(always)]
fn lanes<T>(list: &[T], first: u32) -> &[T; LANES] {
    let lanes = list[first as usize..first as usize + LANES].as_array();
    lanes.expect("the slice is that long")
}
