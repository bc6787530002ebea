//! Every benchmark in one run, held against its target.

use std::fmt::{self, Write};

use coven_core::config::Overrides;
use serde::Serialize;
use serde_json::json;

use super::{CrowdFigures, EndlessFigures, FrameFigures, MusicFigures, NightFigures};
use crate::report::Report;

/// Two thirds of the 14.5 that it cost in release 9677b1c.
const MOST_BASELINES_OF_MUSIC: f64 = 9.7;

#[derive(Serialize)]
struct Target {
    measure: &'static str,
    target: String,
    measured: f64,
    holds: bool,
}

pub fn report(overrides: &Overrides, gdscript_ms: Option<f64>) -> anyhow::Result<Report> {
    let crowd = CrowdFigures::measure(overrides, 10_000)?;
    let great_crowd = CrowdFigures::measure(overrides, 100_000)?;
    let night = NightFigures::measure(overrides)?;
    let frame = FrameFigures::measure(overrides)?;
    let endless = EndlessFigures::measure(overrides)?;
    let music = MusicFigures::measure(overrides)?;
    let mut targets = Vec::from(crowd_targets(&crowd, &great_crowd));
    targets.extend(night_targets(&night));
    targets.extend(frame_targets(&frame));
    targets.extend(endless_targets(&endless));
    targets.push(at_least(
        30.0,
        "Densest music, times real time",
        music.times_real_time,
    ));
    targets.push(at_most(
        MOST_BASELINES_OF_MUSIC,
        "A second of it / baseline",
        music.baselines_per_second,
    ));
    let mut text = format!("{crowd}\n{great_crowd}\n{night}\n{frame}\n{endless}\n{music}\n");
    if let Some(gdscript_ms) = gdscript_ms {
        writeln!(text, "The GDScript baseline took {gdscript_ms:.1} ms.")?;
        let lead = gdscript_ms / crowd.cost.median_ms;
        targets.push(at_least(8.0, "GDScript baseline / crowd of 10,000", lead));
    }
    for target in &targets {
        write!(text, "\n{target}")?;
    }
    let facts = json!({
        "crowds": [crowd, great_crowd],
        "night": night,
        "frame": frame,
        "endless": endless,
        "music": music,
        "gdscript_ms": gdscript_ms,
        "targets": targets,
        "holds": targets.iter().all(|target| target.holds),
    });
    Report::new(text, facts)
}

fn crowd_targets(crowd: &CrowdFigures, great: &CrowdFigures) -> [Target; 4] {
    let step = crowd.cost.median_ms / crowd.baseline_ms;
    let great_step = great.cost.median_ms / great.baseline_ms;
    let memory = great.memory_bytes as f64 / crowd.memory_bytes as f64;
    let allocations = f64::max(
        crowd.cost.allocations_per_step,
        great.cost.allocations_per_step,
    );
    [
        at_most(1.0, "Crowd of 10,000 / baseline", step),
        at_most(12.0, "Crowd of 100,000 / baseline", great_step),
        at_most(12.0, "Crowd of 100,000 / 10,000, memory", memory),
        at_most(0.0, "Crowds, allocations in a step", allocations),
    ]
}

fn night_targets(night: &NightFigures) -> [Target; 4] {
    let (cost, baseline) = (&night.cost, night.baseline_ms);
    let allocations = cost.allocations_per_step;
    [
        at_most(0.125, "Night / baseline", cost.median_ms / baseline),
        at_most(4.0, "Night, p99 / median", cost.p99_ms / cost.median_ms),
        at_most(0.0, "Night, allocations in a steady step", allocations),
        at_most(25.0, "Island / baseline", night.island_ms / baseline),
    ]
}

fn frame_targets(frame: &FrameFigures) -> [Target; 2] {
    let (cost, baseline) = (&frame.cost, frame.baseline_ms);
    let allocations = cost.allocations_per_step;
    [
        at_most(0.5, "Frame / baseline", cost.median_ms / baseline),
        at_most(0.0, "Frame, allocations in a steady one", allocations),
    ]
}

/// Nothing may grow faster than the population.
fn endless_targets(endless: &EndlessFigures) -> [Target; 4] {
    let growth = &endless.growth;
    let limit = (growth.creatures * 100.0).floor() / 100.0;
    [
        at_most(limit, "Wave 100 / 10, frame", growth.frame),
        at_most(limit, "Wave 100 / 10, time to save", growth.save_time),
        at_most(limit, "Wave 100 / 10, size of a save", growth.save_size),
        at_most(limit, "Wave 100 / 10, memory", growth.memory),
    ]
}

fn at_most(limit: f64, measure: &'static str, measured: f64) -> Target {
    Target {
        measure,
        target: format!("at most {limit}"),
        measured,
        holds: measured <= limit,
    }
}

fn at_least(limit: f64, measure: &'static str, measured: f64) -> Target {
    Target {
        measure,
        target: format!("at least {limit}"),
        measured,
        holds: measured >= limit,
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.holds { "holds" } else { "MISSED" };
        write!(
            out,
            "{:<38}{:>9.4}  {:<15}{verdict}",
            self.measure, self.measured, self.target
        )
    }
}
