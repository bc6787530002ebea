//! `coven compare` and `coven trace`: the first step at which two runs differ, and why.

mod fields;
mod parting;
mod run;
mod trace;

use std::collections::VecDeque;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use serde_json::json;

use crate::content::ConfigOptions;
use crate::report::Report;
use fields::Difference;
use parting::Parting;
use run::{Entry, Run};
pub use trace::Trace;

/// The steps shown on each side of the first that differs.
const CONTEXT: usize = 2;

/// A recording is verified this often, so a difference found in one began within as many steps.
const STEPS_PER_CHECK: u64 = coven_session::Recording::STEPS_PER_CHECK;

#[derive(clap::Args)]
pub struct Compare {
    /// A recording, or a trace from `coven trace`
    a: PathBuf,
    /// Another of either
    b: PathBuf,
}

impl Compare {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let overrides = options.overrides()?;
        let open = |file: &PathBuf| {
            Run::open(file, &overrides).with_context(|| format!("cannot read {}", file.display()))
        };
        let mut pair = Pair::align([&self.a, &self.b], [open(&self.a)?, open(&self.b)?])?;
        let from = pair.step();
        if let Some(parting) = pair.find_parting()? {
            return Ok(Report::new(parting.to_string(), parting.facts())?.failing());
        }
        let to = pair.step();
        Report::new(
            format!("The runs are the same from step {from} to step {to}."),
            json!({"differs": false, "step": null, "from": from, "to": to}),
        )
    }
}

/// Two runs, at the same step.
struct Pair<'a> {
    files: [&'a PathBuf; 2],
    runs: [Run; 2],
    recent: VecDeque<[Entry; 2]>,
}

impl<'a> Pair<'a> {
    /// Brings the run that starts earlier up to the other.
    fn align(files: [&'a PathBuf; 2], mut runs: [Run; 2]) -> anyhow::Result<Self> {
        let start = runs[0].entry().step.max(runs[1].entry().step);
        for run in &mut runs {
            while run.entry().step < start {
                ensure!(run.advance()?, "the runs have no step in common");
            }
        }
        let recent = VecDeque::new();
        Ok(Self {
            files,
            runs,
            recent,
        })
    }

    fn step(&self) -> u64 {
        self.runs[0].entry().step
    }

    fn find_parting(&mut self) -> anyhow::Result<Option<Parting>> {
        // Under the same rules, one state and the same controls can only give one next state.
        let has_same_rules = self
            .recordings()
            .is_some_and(|[a, b]| a.overrides() == b.overrides());
        let mut is_sure = false;
        loop {
            if !is_sure && let Some(fields) = self.differing_fields() {
                return self.parting(fields).map(Some);
            }
            self.verify()?;
            if !self.advance()? {
                return Ok(self.uneven_ends());
            }
            is_sure =
                has_same_rules && self.runs[0].entry().controls == self.runs[1].entry().controls;
            self.recent
                .drain(..self.recent.len().saturating_sub(CONTEXT + 1));
        }
    }

    fn differing_fields(&self) -> Option<Vec<Difference>> {
        let [a, b] = &self.runs;
        // Fingerprints also differ between builds that only hold their fields in another order.
        let fields = (a.parts() != b.parts()).then(|| fields::differences(&a.state(), &b.state()));
        fields.filter(|fields| !fields.is_empty())
    }

    fn advance(&mut self) -> anyhow::Result<bool> {
        let [a, b] = &mut self.runs;
        let step = a.entry().step;
        let has_ended = |run: &Run| {
            run.played()
                .is_some_and(|run| run.recording.controls_at(step).is_none())
        };
        // A trace cannot tell its end beforehand, so B goes first: `step` reads A.
        let goes_on = !has_ended(a) && b.advance()? && a.advance()?;
        if goes_on {
            self.recent
                .push_back([a.entry().clone(), b.entry().clone()]);
        }
        Ok(goes_on)
    }

    fn parting(&mut self, fields: Vec<Difference>) -> anyhow::Result<Parting> {
        let step = self.step();
        while self.step() < step + CONTEXT as u64 && self.advance()? {}
        let around = self.recent.drain(..).collect();
        Ok(Parting {
            step,
            fields,
            around,
        })
    }

    /// Two recordings that this build plays alike may still not be the nights that were recorded.
    fn verify(&self) -> anyhow::Result<()> {
        if self.recordings().is_none() {
            return Ok(());
        }
        for (file, played) in self
            .files
            .iter()
            .zip(self.runs.iter().filter_map(Run::played))
        {
            played.recording.verify(&played.night).with_context(|| {
                let (file, to) = (file.display(), self.step());
                let from = to.saturating_sub(STEPS_PER_CHECK);
                format!(
                    "to find the field, have the build that made {file} run `coven trace {file} \
                     --from {from} --to {to} --out old.trace`, and compare {file} with that here"
                )
            })?;
        }
        Ok(())
    }

    /// A trace may be of part of a night, but a recording that stops sooner is another night.
    fn uneven_ends(&self) -> Option<Parting> {
        let [a, b] = self.recordings()?.map(|one| *one.steps().end());
        let last_steps = Difference {
            path: "inputs.last_step".into(),
            a: a.into(),
            b: b.into(),
        };
        (a != b).then(|| Parting {
            step: a.min(b) + 1,
            fields: vec![last_steps],
            around: Vec::new(),
        })
    }

    fn recordings(&self) -> Option<[&coven_session::Recording; 2]> {
        let [a, b] = self.runs.each_ref().map(Run::played);
        Some([&a?.recording, &b?.recording])
    }
}
