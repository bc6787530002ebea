//! Plays every scenario in `cases/`: a seed, a set-up, inputs and expected facts.
//!
//! `docs/rules.md` gives the format. `SCENARIO=word cargo test --test scenarios` plays only those
//! whose paths hold the word.

mod facts;
mod script;
#[path = "../stage/mod.rs"]
mod stage;

use std::fs;
use std::path::PathBuf;

use coven_core::Seed;
use coven_rules::{Night, Setup};
use glob::glob;
use serde::Deserialize;
use serde_json::{Map, Value};

use script::Beat;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scenario {
    about: String,
    #[serde(default)]
    seed: Seed,
    #[serde(default)]
    setup: Map<String, Value>,
    #[serde(default)]
    set: Vec<String>,
    script: Vec<Beat>,
    /// With these changes the scenario must fail, which proves that it tests what it says.
    fails_with: Option<Changes>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Changes {
    setup: Map<String, Value>,
    set: Vec<String>,
}

impl Scenario {
    fn play(&self, changes: &Changes) -> Result<(), String> {
        let keys = self.setup.clone().into_iter().chain(changes.setup.clone());
        // A scenario has one witch, whose `spell` and `buffs` stand beside the night's own keys.
        let mut keys = keys.collect();
        Setup::move_into_roster(&mut keys);
        let setup = Setup::deserialize(Value::Object(keys)).unwrap();
        let settings: Vec<&str> = self
            .set
            .iter()
            .chain(&changes.set)
            .map(String::as_str)
            .collect();
        let night = Night::with_setup(self.seed, stage::config(&settings), setup).unwrap();
        script::play(night, &self.script)
    }

    fn check(&self) -> Result<(), String> {
        self.play(&Changes::default())?;
        match self.fails_with.as_ref().map(|changes| self.play(changes)) {
            Some(Ok(())) => Err("it passes even with its `fails_with` changes".to_owned()),
            _ => Ok(()),
        }
    }
}

#[test]
fn every_scenario_holds() {
    let wanted = std::env::var("SCENARIO").unwrap_or_default();
    let cases = glob("tests/scenarios/cases/**/*.json").unwrap();
    let mut files: Vec<_> = cases.flatten().collect();
    files.retain(|file| file.to_string_lossy().contains(&wanted));
    assert!(!files.is_empty(), "no scenario's path holds \"{wanted}\"");
    let failure = |file: &PathBuf| {
        let scenario: Scenario = serde_json::from_slice(&fs::read(file).unwrap())
            .unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        let complaint = scenario.check().err()?;
        Some(format!(
            "{}: {}\n    {complaint}",
            file.display(),
            scenario.about
        ))
    };
    let failures: Vec<String> = files.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
