//! The cost of one great fight.

use std::fmt;

use coven_core::Seed;
use coven_core::config::{Overrides, Problems};
use coven_rules::{Activity, Config, Crowd, Night, STEPS_PER_SECOND};
use serde::Serialize;

use super::baseline;
use super::timing::{Cost, Meter};

/// By then the first blows are long past, and creatures come and go at a steady rate.
const UNTIMED_STEPS: u32 = 8 * STEPS_PER_SECOND;
const TIMED_STEPS: u32 = 8 * STEPS_PER_SECOND;

/// The sizes and spacing that the targets were set with. They decide how many neighbours each
/// creature has, so the benchmark keeps them however the game is tuned.
const BODIES: [(&str, &str); 2] = [
    ("creatures", include_str!("bodies/creatures.json")),
    ("species", include_str!("bodies/species.json")),
];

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
        let config = config(overrides)?.into();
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

/// The shipped config, then [`BODIES`], then `overrides`.
fn config(overrides: &Overrides) -> anyhow::Result<Config> {
    let mut bodies = Overrides::default();
    for (name, json) in BODIES {
        bodies
            .add_file(name, json.as_bytes())
            .map_err(Problems::from)?;
    }
    Ok(Config::load(&bodies.then(overrides))?)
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

#[cfg(test)]
mod tests {
    use super::*;

    fn largest_radius(overrides: &Overrides) -> f32 {
        let crowd = Crowd::new(Seed(1), config(overrides).unwrap().into(), 500);
        let night = crowd.night();
        let radii = night
            .creatures()
            .iter()
            .map(|one| one.radius(night.config()));
        radii.fold(0.0, f32::max)
    }

    #[test]
    fn a_crowd_has_the_benchmarks_own_bodies_unless_others_are_set() {
        let mut overrides = Overrides::default();
        assert_eq!(largest_radius(&overrides), 2.8);
        overrides.set("species.bear.radius=2").unwrap();
        assert_eq!(largest_radius(&overrides), 4.0);
    }
}
