//! `coven replay --seeks`: what the viewer's loading and seeking cost, in processor time.

use std::time::Duration;

use coven_core::config::Overrides;
use coven_core::{Seed, Stream};
use coven_session::{Playback, Recording};
use cpu_time::ThreadTime;
use serde_json::json;

use crate::report::Report;

pub fn time(recording: Recording, seeks: u32) -> anyhow::Result<Report> {
    let (steps, config) = (recording.steps(), recording.config(&Overrides::default())?);
    let loading = ThreadTime::now();
    let mut playback = Playback::new(recording, config);
    playback.load(f64::INFINITY, || loading.elapsed().as_secs_f64());
    let load_seconds = loading.elapsed().as_secs_f64();
    if let Some(fault) = playback.fault() {
        return Err(fault.clone().into());
    }

    let (mut screen, mut random) = (playback.screen()?, Stream::new(Seed(1), "seeks"));
    let mut costs = Vec::new();
    for _ in 0..seeks {
        let step = steps.start() + random.below(steps.clone().count()) as u64;
        let seeking = ThreadTime::now();
        playback.seek(&mut screen, step)?;
        costs.push(seeking.elapsed());
    }
    costs.sort_unstable();
    let in_ms = |cost: Duration| cost.as_secs_f64() * 1000.0;
    let (median, longest) = (in_ms(costs[costs.len() / 2]), in_ms(costs[costs.len() - 1]));
    Report::new(
        format!(
            "Loaded in {load_seconds:.1} s. Of {seeks} seeks, the median took {median:.0} ms and the longest {longest:.0} ms."
        ),
        json!({"load_seconds": load_seconds, "median_ms": median, "longest_ms": longest}),
    )
}
