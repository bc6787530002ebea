//! `coven causeway`, run as a user would run it.
#![allow(clippy::disallowed_methods, reason = "a test writes its own inputs")]

use std::fs;
use std::process::{Command, Output};

use coven_content::shelf::causeway::{CausewayConfig, Input, Recorder, Run, Setup};
use coven_core::Day;
use coven_core::config::Overrides;
use coven_storage::envelope;
use serde_json::{Value, json};
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn causeway(&self, line: &str) -> Output {
        let mut coven = Command::new(env!("CARGO_BIN_EXE_coven"));
        coven.current_dir(&self.0).arg("causeway");
        coven.args(line.split(' ')).output().unwrap()
    }

    fn facts(&self, line: &str) -> Value {
        let output = self.causeway(&format!("{line} --json"));
        assert!(output.status.success(), "{output:?}");
        serde_json::from_slice(&output.stdout).unwrap()
    }

    #[track_caller]
    fn assert_fails(&self, line: &str, status: i32, cause: &str) {
        let output = self.causeway(line);
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(complaint.contains(cause), "{complaint}");
        assert_eq!(
            (output.status.code(), output.stdout),
            (Some(status), vec![])
        );
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }
}

/// A daily as the game records it, with frames passing between the player's inputs.
fn played_in_the_game() -> Recorder {
    let config = CausewayConfig::load(&Overrides::default()).unwrap();
    let run = Run::new(config.into(), Setup::daily(Day(20_800))).unwrap();
    let mut recorder = Recorder::begin(run);
    while recorder.run().ending().is_none() {
        for input in [
            Input::Choose(0),
            Input::Time(16),
            Input::HardDrop,
            Input::Wait,
        ] {
            recorder.play(input).ok();
        }
    }
    recorder
}

#[test]
fn a_seed_gives_the_same_run_each_time_and_each_option_changes_it() {
    let folder = Folder::new();
    let run = |options| folder.facts(&format!("run --turns 20 --seed {options}"));
    let usual = run("7 --bot skilled");
    assert_eq!((&usual["seed"], &usual["turns"]), (&json!("7"), &json!(20)));
    assert_eq!((&usual["floor"], &usual["won"]), (&json!(1), &json!(false)));
    assert_eq!(run("7 --difficulty Standard"), usual);
    let others = [
        "-7",
        "7 --bot random",
        "7 --difficulty story",
        "7 --class druid",
        "7 --heat 2",
    ];
    for options in others {
        assert_ne!(
            run(options)["fingerprint"],
            usual["fingerprint"],
            "{options}"
        );
    }
}

#[test]
fn a_recorded_run_replays_to_the_same_facts_and_not_under_other_rules() {
    let folder = Folder::new();
    let run = "run --seed 7 --difficulty story --set causeway/hero.effects.0.value=500";
    let played = folder.facts(&format!("{run} --record run.coven"));
    assert_eq!(played["won"], true);
    assert_eq!(folder.facts(run), played);
    assert_eq!(folder.facts("replay run.coven"), played);
    let tuned = "replay run.coven --set causeway/combat.spoils.gold=81";
    folder.assert_fails(tuned, 1, "inputs, in: hero");
}

#[test]
fn the_games_last_run_replays() {
    let (folder, recorder) = (Folder::new(), played_in_the_game());
    folder.write(
        "causeway-last.coven",
        &envelope::seal(&recorder.recording()).unwrap(),
    );
    let replayed = folder.facts("replay causeway-last.coven");
    assert_eq!(replayed["fingerprint"], json!(recorder.run().fingerprint()));
    assert_eq!(replayed["ending"], "died");
}

#[test]
fn a_file_that_is_missing_cut_short_or_of_another_kind_is_refused() {
    let (folder, recorder) = (Folder::new(), played_in_the_game());
    folder.assert_fails("replay nothing", 1, "cannot replay nothing: ");
    folder.write(
        "cut",
        &envelope::seal(&recorder.recording()).unwrap()[..100],
    );
    folder.assert_fails("replay cut", 1, "cannot replay cut: it is damaged");
    folder.write("saved", &envelope::seal(&recorder.saved()).unwrap());
    folder.assert_fails("replay saved", 1, "it is a saved Causeway run, not a");
}

#[test]
fn bad_options_are_refused_with_their_cause() {
    let folder = Folder::new();
    folder.assert_fails("run --class druad", 1, r#"did you mean "druid"?"#);
    folder.assert_fails("run --heat 6", 2, "--heat");
    folder.assert_fails("bench --runs 0", 2, "--runs");
    folder.assert_fails("run --turns 5 --record no/run", 1, "cannot write no/run");
}

#[test]
fn the_bench_counts_the_runs_that_run_would_play() {
    let folder = Folder::new();
    let bench = folder.facts("bench --seed 4 --runs 3");
    let runs = [4, 5, 6].map(|seed| folder.facts(&format!("run --seed {seed}")));
    let turns: u64 = runs.iter().map(|run| run["turns"].as_u64().unwrap()).sum();
    let won = runs.iter().filter(|run| run["won"] == true).count();
    assert_eq!(
        (&bench["turns"], &bench["won"]),
        (&json!(turns), &json!(won))
    );
    assert_eq!(bench["lost"], 3 - won);
    let rate = |key: &str| bench[key].as_u64().unwrap();
    assert!(rate("turns_per_second_outside_matches") >= rate("turns_per_second"));
}
