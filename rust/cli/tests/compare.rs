//! `coven compare` and `coven trace`, on divergences that are planted.
#![allow(clippy::disallowed_methods, reason = "a test writes its own inputs")]

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A hundredth of a second more grace after a blow: nothing differs until she is first hit.
const LONGER_GRACE: &str = "--set witch.health.grace=0.51";
const FIGHT: &str = "run --seed 7 --bot novice --arena boar*3@2 --steps 900";

struct Folder(TempDir);

impl Folder {
    /// With recordings `a` and `b`, of which only `b` has the longer grace.
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.succeed(&format!("{FIGHT} --set witch.health.grace=0.5 --record a"));
        folder.succeed(&format!("{FIGHT} {LONGER_GRACE} --record b"));
        folder
    }

    /// The exit status, and all that was printed.
    fn coven(&self, line: &str) -> (i32, String) {
        let mut coven = Command::new(env!("CARGO_BIN_EXE_coven"));
        let output = coven
            .current_dir(&self.0)
            .args(line.split(' '))
            .output()
            .unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat());
        (output.status.code().unwrap(), printed.unwrap())
    }

    fn succeed(&self, line: &str) {
        let (status, printed) = self.coven(line);
        assert_eq!(status, 0, "{line}: {printed}");
    }

    fn parting(&self, files: &str) -> Value {
        let (status, printed) = self.coven(&format!("compare {files} --json"));
        assert_eq!(status, 1, "{printed}");
        serde_json::from_str(&printed).expect(&printed)
    }
}

#[test]
fn a_planted_divergence_is_found_at_its_step_and_field_with_the_event_that_caused_it() {
    let folder = Folder::new();
    folder.succeed("compare a a");
    let parting = folder.parting("a b");
    assert_eq!(parting["part"], "witches");
    assert_eq!(parting["field"], "0.untouchable");
    let gap = parting["b"].as_f64().unwrap() - parting["a"].as_f64().unwrap();
    assert!((gap - 0.01).abs() < 1e-6, "{parting}");

    let around = parting["around"]["a"].as_array().unwrap();
    assert_eq!((around.len(), &around[2]["step"]), (5, &parting["step"]));
    assert!(
        around[2]["events"].to_string().contains("WitchHurt"),
        "{parting}"
    );

    let (_, words) = folder.coven("compare a b");
    assert!(words.starts_with(&format!(
        "The runs first differ at step {}.",
        parting["step"]
    )));
    assert!(words.contains("event WitchHurt"), "{words}");
}

#[test]
fn a_trace_gives_the_same_answer_as_the_build_that_made_it() {
    let folder = Folder::new();
    let parting = folder.parting("a b");
    let step = parting["step"].as_u64().unwrap();
    folder.succeed(&format!(
        "trace b --from {} --to {} --out b.trace",
        step - 20,
        step + 20
    ));
    folder.succeed("compare b b.trace");
    assert_eq!(folder.parting("a b.trace"), parting);

    let trace = fs::read(folder.0.path().join("b.trace")).unwrap();
    fs::write(folder.0.path().join("cut"), &trace[..trace.len() - 200]).unwrap();
    let (status, complaint) = folder.coven("compare b cut");
    assert!(
        status == 1 && complaint.contains("the trace is damaged"),
        "{complaint}"
    );
}

#[test]
fn a_draw_is_shown_with_its_stream_and_its_call_site() {
    let folder = Folder::new();
    let night = "run --seed 7 --bot skilled --steps 600";
    folder.succeed(&format!("{night} --record usual"));
    folder.succeed(&format!(
        "{night} --set creatures.idling.pause=[7,9] --record dozy"
    ));
    let (_, words) = folder.coven("compare usual dozy");
    assert!(words.contains("from random.idling at rust"), "{words}");
    assert!(words.contains("idling.rs:"), "{words}");
}

#[test]
fn a_recording_that_this_build_plays_otherwise_is_not_called_the_same() {
    let folder = Folder::new();
    let (status, complaint) = folder.coven(&format!("compare a a {LONGER_GRACE}"));
    assert!(
        status == 1 && complaint.contains("`coven trace a --from "),
        "{complaint}"
    );

    folder.succeed(
        &format!("{FIGHT} --set witch.health.grace=0.5 --record short").replace("900", "40"),
    );
    let parting = folder.parting("a short");
    assert_eq!(
        (&parting["step"], &parting["part"]),
        (&41.into(), &"inputs".into())
    );
}
