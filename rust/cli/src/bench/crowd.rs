//! The cost of one great fight.

use std::fmt;

use coven_core::Seed;
use coven_core::config::Overrides;
use coven_rules::{Activity, Config, Crowd, Night, STEPS_PER_SECOND};
use serde::Serialize;

use super::baseline;
use super::timing::{Cost, Meter};

/// By then the first blows are long past, and creatures come and go at a steady rate.
const UNTIMED_STEPS: u32 = 8 * STEPS_PER_SECOND;
const TIMED_STEPS: u32 = 8 * STEPS_PER_SECOND;

#[derive(Serialize)]
pub struct CrowdFigures {
    creatures: usize,
    /// The share of them that were in a fight in the last step.
    fighting: f64,
    #[serde(flatten)]
    pub cost: Cost,
    /// The heap that the night holds at the end, island and all.
    pub memory_bytes: i64,
    pub baseline_ms: f64,
}

impl CrowdFigures {
    pub fn measure(overrides: &Overrides, size: usize) -> anyhow::Result<Self> {
        let config = Config::load(overrides)?.into();
        let (mut meter, mut kept) = (Meter::default(), None);
        let heap = allocation_counter::measure(|| {
            let crowd = kept.insert(Crowd::new(Seed(123), config, size));
            (0..UNTIMED_STEPS).for_each(|_| crowd.step());
            (0..TIMED_STEPS).for_each(|_| meter.measure(|| crowd.step()));
        });
        let night = kept.as_ref().expect("it has just been made").night();
        Ok(Self {
            creatures: night.creatures().len(),
            fighting: share_fighting(night),
            cost: meter.cost(),
            memory_bytes: heap.bytes_current,
            baseline_ms: baseline::median_ms(),
        })
    }
}

fn share_fighting(night: &Night) -> f64 {
    let fighting = night.stirring_creatures().iter().filter(|creature| {
        let is_idle = matches!(
            creature.activity,
            Activity::Pausing(_) | Activity::Strolling(_)
        );
        creature.is_standing() && !is_idle
    });
    fighting.count() as f64 / night.creatures().len() as f64
}

impl fmt::Display for CrowdFigures {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "A crowd of {}, {:.0}% of it fighting, in {:.1} MB: {}. The baseline took {:.3} ms.",
            self.creatures,
            self.fighting * 100.0,
            self.memory_bytes as f64 / 1e6,
            self.cost,
            self.baseline_ms
        )
    }
}
