//! Pawn Run and fidchell, which share a board and a file.

pub mod fidchell;
mod pawn_book;
mod pawn_run;
mod progress;
mod staging;

use godot::classes::Time;
use godot::prelude::*;

/// The most of a frame that a search may take, in microseconds. The web has no threads.
const SLICE: u64 = 8000;

fn microseconds() -> u64 {
    Time::singleton().get_ticks_usec()
}

/// Repeats a small piece of work until it gives a result, or this frame's slice is spent.
fn for_a_slice<T>(mut work: impl FnMut() -> Option<T>) -> Option<T> {
    let end = microseconds() + SLICE;
    loop {
        let result = work();
        if result.is_some() || microseconds() >= end {
            return result;
        }
    }
}
