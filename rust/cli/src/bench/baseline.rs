//! Times the yardstick that every ratio is taken against.

use std::hint::black_box;

use coven_harness::Baseline;

use super::timing::{milliseconds, percentile};

/// The median milliseconds of a step.
pub fn median_ms() -> f64 {
    let mut points = Baseline::scattered();
    let mut times = [(); Baseline::STEPS].map(|()| milliseconds(|| black_box(&mut points).step()));
    percentile(&mut times, 0.5)
}
