//! Times steps by this thread's CPU clock, which stands still while other programs run.

use std::fmt;

use cpu_time::ThreadTime;
use serde::Serialize;

/// The milliseconds that `work` takes.
pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let began = ThreadTime::now();
    work();
    began.elapsed().as_secs_f64() * 1e3
}

/// The time that `share` of `times` do not exceed.
pub fn percentile(times: &mut [f64], share: f64) -> f64 {
    times.sort_by(f64::total_cmp);
    times[((times.len() - 1) as f64 * share).round() as usize]
}

/// What a run of steps cost.
#[derive(Serialize)]
pub struct Cost {
    steps: usize,
    steady_steps: usize,
    pub median_ms: f64,
    pub p99_ms: f64,
    /// The mean over the steady steps.
    pub allocations_per_step: f64,
}

/// Gathers the cost of steps, one at a time.
#[derive(Default)]
pub struct Meter {
    times: Vec<f64>,
    allocations: Vec<u64>,
}

impl Meter {
    pub fn measure(&mut self, step: impl FnOnce()) {
        let mut time = 0.0;
        let heap = allocation_counter::measure(|| time = milliseconds(step));
        self.times.push(time);
        self.allocations.push(heap.count_total);
    }

    /// The last step changed the size of the night, so its time counts but it may allocate.
    pub fn mark_unsteady(&mut self) {
        self.allocations.pop();
    }

    pub fn steps(&self) -> usize {
        self.times.len()
    }

    /// The median milliseconds of the steps from that one on.
    pub fn median_from(&self, first: usize) -> f64 {
        percentile(&mut self.times[first..].to_vec(), 0.5)
    }

    pub fn cost(mut self) -> Cost {
        let allocations: u64 = self.allocations.iter().sum();
        Cost {
            steps: self.steps(),
            steady_steps: self.allocations.len(),
            median_ms: percentile(&mut self.times, 0.5),
            p99_ms: percentile(&mut self.times, 0.99),
            allocations_per_step: allocations as f64 / self.allocations.len() as f64,
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "median step {:.4} ms, p99 {:.4} ms, {} allocations a step",
            self.median_ms, self.p99_ms, self.allocations_per_step
        )
    }
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    use super::*;

    #[test]
    fn a_meter_counts_the_allocations_of_its_steps_and_not_its_own() {
        let mut meter = Meter::default();
        meter.measure(|| drop(black_box(vec![0_u8; 9])));
        (0..3).for_each(|_| meter.measure(|| {}));
        assert_eq!(meter.cost().allocations_per_step, 0.25);
    }

    #[test]
    fn percentiles_are_read_from_the_sorted_times() {
        let mut times: Vec<f64> = (0..=200).rev().map(f64::from).collect();
        assert_eq!(percentile(&mut times, 0.5), 100.0);
        assert_eq!(percentile(&mut times, 0.99), 198.0);
    }
}
