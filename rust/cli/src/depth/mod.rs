//! `coven depth`: whether the night is worth mastering, as every target beside its figure.

mod players;
mod target;
mod targets;

use std::fmt::Write;

use serde_json::json;

use crate::content::ConfigOptions;
use crate::report::Report;
use crate::trials::Seeds;
use players::Nights;

#[derive(clap::Args)]
pub struct Depth {
    #[command(flatten)]
    seeds: Seeds,
}

impl Depth {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let nights = Nights::play(&self.seeds, &options.overrides()?)?;
        let targets = targets::all(&nights);
        let met = targets.iter().filter(|target| target.is_met).count();
        let mut text = format!("{}\n", target::HEADING);
        for target in &targets {
            writeln!(text, "{target}")?;
        }
        let Seeds { count, from } = self.seeds;
        write!(
            text,
            "\n{met} of {} targets are met on {count} seeds from {from}.",
            targets.len()
        )?;
        let holds = met == targets.len();
        Report::new(
            text,
            json!({ "seeds": count, "from": from, "targets": targets, "holds": holds }),
        )
    }
}
