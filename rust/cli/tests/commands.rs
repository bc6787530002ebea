//! The `coven` program, run as a user would run it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

fn coven(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coven"));
    command
        .current_dir(folder)
        .args(arguments.split(' '))
        .output()
        .unwrap()
}

fn facts(folder: &Path, arguments: &str) -> Value {
    let output = coven(folder, &format!("{arguments} --json"));
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    serde_json::from_slice(&output.stdout).unwrap()
}

fn failure(folder: &Path, arguments: &str) -> (Option<i32>, String) {
    let output = coven(folder, arguments);
    assert_eq!(output.stdout, b"");
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn shipped_config() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../config")
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_below(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn a_recorded_run_replays_to_the_same_facts_and_not_under_other_rules() {
    let folder = tempfile::tempdir().unwrap();
    let run =
        "run --seed 9007199254740993 --bot skilled --waves 1 --set letters.gap=0.5 --record night";
    let played = facts(folder.path(), run);
    assert_eq!(
        (&played["seed"], &played["wave"]),
        (&"9007199254740993".into(), &1.into())
    );
    for key in [
        "steps",
        "seconds",
        "dawn",
        "over",
        "creatures",
        "fingerprint",
    ] {
        assert!(!played[key].is_null(), "{key}");
    }
    assert_eq!(facts(folder.path(), "replay night"), played);

    let (status, complaint) = failure(folder.path(), "replay night --set witch.treetops.speed=50");
    assert_eq!(status, Some(1));
    assert!(complaint.contains("differs at step"), "{complaint}");
}

#[test]
fn a_file_that_is_no_recording_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes"), "buy more glow sticks").unwrap();
    let (status, complaint) = failure(folder.path(), "replay notes");
    assert_eq!(status, Some(1));
    assert!(
        complaint.starts_with("cannot replay notes: it is damaged"),
        "{complaint}"
    );
}

#[test]
fn bad_usage_exits_with_two() {
    let (status, complaint) = failure(Path::new("."), "run --seed 1 --bot skiled");
    assert_eq!(status, Some(2));
    assert!(
        complaint.contains("did you mean \"skilled\""),
        "{complaint}"
    );
}

#[test]
fn the_map_is_a_picture_with_its_route() {
    let folder = tempfile::tempdir().unwrap();
    let map = facts(folder.path(), "map --seed 7 --out island.png");
    assert!(map["route"].as_array().unwrap().len() > 80);
    assert!(
        fs::read(folder.path().join("island.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
}

#[test]
fn check_passes_the_shipped_config_and_reports_every_crates_mistakes_together() {
    assert!(facts(&shipped_config(), "check .")["files"].as_u64() > Some(20));

    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("music")).unwrap();
    fs::write(
        folder.path().join("areas.json"),
        r#"{"moor": {"species": "badgre"}}"#,
    )
    .unwrap();
    fs::write(
        folder.path().join("music/ambience.json"),
        r#"{"seconds": -1}"#,
    )
    .unwrap();
    let (status, complaint) = failure(folder.path(), "check .");
    assert_eq!(status, Some(1));
    assert!(
        complaint.contains(
            r#"areas.json: moor.species: there is no species "badgre"; did you mean "badger"?"#
        ),
        "{complaint}"
    );
    assert!(
        complaint.contains("music/ambience.json: seconds: expected a number from"),
        "{complaint}"
    );
}

#[test]
fn check_notices_an_area_with_no_art() {
    let area = r#"{"name":"Fen","species":"toad","pattern":"rim","density":0.2}"#;
    let (_, complaint) = failure(Path::new("."), &format!("check --set areas.fen={area}"));
    assert!(
        complaint.starts_with("areas.json: fen: there is no genome"),
        "{complaint}"
    );
}

#[test]
fn every_config_file_points_to_a_schema_that_is_up_to_date() {
    let fresh = tempfile::tempdir().unwrap();
    facts(fresh.path(), "schemas --out .");
    let read = |path: &Path| serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap();
    for schema in files_below(fresh.path()) {
        let name = schema.strip_prefix(fresh.path()).unwrap().to_str().unwrap();
        let file = shipped_config().join(name.replace(".schema", ""));
        let pointed_to = file.with_file_name(read(&file)["$schema"].as_str().unwrap());
        let is_current = read(&pointed_to) == read(&schema);
        assert!(
            is_current,
            "{name} is stale; run `cargo coven schemas --out config/schemas`"
        );
    }
}
