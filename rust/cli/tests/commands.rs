//! The `coven` program, run as a user would run it.
#![allow(clippy::disallowed_methods, reason = "a test writes its own inputs")]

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

fn json_below(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let folder = glob::Pattern::escape(folder.to_str().unwrap());
    glob::glob(&format!("{folder}/**/*.json"))
        .unwrap()
        .flatten()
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
        "gifts",
        "drops",
        "headliners",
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
fn a_run_to_wave_31_plays_through_the_finale() {
    let sure = "--set party.speaker.health=1000000000 --set headliners.letters=[5,5,5,5,5]";
    let played = facts(
        Path::new("."),
        &format!("run --seed 7 --bot skilled --waves 31 {sure} --set party.waves.gap.0=20"),
    );
    assert_eq!(
        (&played["wave"], &played["dawn"]),
        (&31.into(), &true.into())
    );
    for count in ["gifts", "drops", "headliners"] {
        assert!(played[count].as_u64() > Some(0), "{count}");
    }
}

/// A modder may well have begun with a copy of every file.
#[test]
fn the_first_releases_whole_config_loads_as_a_mod_with_a_notice_for_each_key_that_has_gone() {
    let folder = shipped_config().join("../tests/fixtures/mods/9677b1c");
    let checked = facts(&folder, "check .");
    let notices = checked["notices"].as_array().unwrap().iter();
    let notices: String = notices
        .map(|it| format!("{}\n", it.as_str().unwrap()))
        .collect();
    assert!(
        notices.contains("Skipped party.waves.pulse_speed: "),
        "{notices}"
    );
    assert!(
        String::from_utf8(coven(&folder, "check .").stdout)
            .unwrap()
            .contains(&notices)
    );

    let played = coven(&folder, "run --seed 7 --bot skilled --waves 2 --config .");
    assert!(played.status.success());
    assert_eq!(String::from_utf8(played.stderr).unwrap(), notices);
}

#[test]
fn a_retired_knob_is_skipped_and_a_misspelt_one_is_still_refused() {
    let (here, run) = (Path::new("."), "run --seed 7 --bot skilled --steps 600");
    for knob in ["leash.load.drag=1", "look/witch.marks.strap_load=2"] {
        assert_eq!(
            facts(here, &format!("{run} --set {knob}")),
            facts(here, run)
        );
        let checked = facts(here, &format!("check --set {knob}"));
        assert_eq!(checked["notices"].as_array().unwrap().len(), 1, "{knob}");
    }
    let (status, complaint) = failure(here, "check --set leash.load.drag=1 --set leash.slot=5");
    assert!(
        status == Some(1) && complaint.contains("did you mean \"slots\""),
        "{complaint}"
    );
    assert!(!complaint.contains("\"load\""), "{complaint}");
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
    for schema in json_below(fresh.path()) {
        let name = schema.strip_prefix(fresh.path()).unwrap().to_str().unwrap();
        let file = shipped_config().join(name.replace(".schema", ""));
        let pointed_to = file.with_file_name(read(&file)["$schema"].as_str().unwrap());
        let is_current = read(&pointed_to) == read(&schema);
        assert!(is_current, "{name} is stale; run `cargo schemas`");
    }
    let count = |folder: &Path| json_below(folder).count();
    assert_eq!(
        count(&shipped_config()),
        2 * count(fresh.path()),
        "a file or schema is not loaded"
    );
}

#[test]
fn the_knob_reference_is_up_to_date_and_lists_no_values() {
    let fresh = tempfile::tempdir().unwrap();
    facts(fresh.path(), "schemas --out . --reference knobs.md");
    let read = |path: PathBuf| fs::read_to_string(path).unwrap().replace('\r', "");
    let page = read(fresh.path().join("knobs.md"));
    let is_current = page == read(shipped_config().join("../docs/knobs.md"));
    assert!(is_current, "docs/knobs.md is stale; run `cargo schemas`");

    let witch: Value = serde_json::from_str(&read(shipped_config().join("witch.json"))).unwrap();
    let row = page
        .lines()
        .find(|row| row.starts_with("| `ground.speed` | a number from"));
    assert!(!row.unwrap().contains(&witch["ground"]["speed"].to_string()));
}

#[test]
fn a_key_left_out_is_missing_from_whole_files_but_not_from_a_mod() {
    let folder = tempfile::tempdir().unwrap();
    for file in json_below(&shipped_config()) {
        let copy = folder
            .path()
            .join(file.strip_prefix(shipped_config()).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        let text = fs::read_to_string(&file).unwrap();
        let text = text.replace(r#""name": "Moor", "#, "");
        fs::write(
            copy,
            text.replace(r#""species": "fox""#, r#""species": "foxx""#),
        )
        .unwrap();
    }
    let (_, as_whole) = failure(folder.path(), "check --whole .");
    let (_, as_mod) = failure(folder.path(), "check .");
    assert!(as_mod.contains(r#"did you mean "fox"?"#), "{as_mod}");
    let missing = "areas.json: moor.name: missing; expected text in quotes";
    assert_eq!(as_whole, format!("{missing}\n{as_mod}"));
}

#[test]
fn the_mod_that_the_guide_walks_through_is_sound_and_plays() {
    let guide = fs::read_to_string(shipped_config().join("../docs/modding.md")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let guide = guide.replace('\r', "");
    let pieces: Vec<&str> = guide.split("`:\n\n```json\n").collect();
    for pair in pieces.windows(2) {
        let path = folder.path().join(pair[0].rsplit('`').next().unwrap());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, pair[1].split("```").next().unwrap()).unwrap();
    }
    facts(folder.path(), "check .");
    let map = facts(folder.path(), "map --seed 7 --out island.png --config .");
    assert!(map["route"].to_string().contains("tarn"));
    let music = facts(folder.path(), "music --seconds 1 --out set.wav --config .");
    assert_eq!(music["blocks"][0]["section"], "ripples");
}

#[test]
fn bench_times_a_crowd_that_is_fighting_and_refuses_one_too_large() {
    let here = Path::new(".");
    let figures = facts(here, "bench --crowd 300");
    assert_eq!(figures["creatures"], 300);
    assert_eq!(figures["allocations_per_step"], 0.0);
    let figure = |key: &str| figures[key].as_f64().unwrap();
    assert!(figure("fighting") > 0.8);
    assert!(figure("median_ms") <= figure("p99_ms"));

    let (code, complaint) = failure(here, "bench --crowd 150001");
    assert_eq!(code, Some(2));
    assert!(complaint.contains("1..=150000"), "{complaint}");
}

#[test]
fn pawn_solve_gives_the_fewest_moves_and_names_what_it_skips() {
    let folder = tempfile::tempdir().unwrap();
    let pawn = r#"{"type": "Pawn", "x": 3, "y": 5}"#;
    let rook = r#"{"type": "rook", "x": 1, "y": 3}"#;
    let levels = format!(
        r#"{{"levels": {{"1": {{"size": 5, "pieces": [{pawn}]}}, "2": {{"pieces": []}},
            "3": {{"size": 5, "pieces": [{pawn}, {rook}]}}}}}}"#
    );
    fs::write(folder.path().join("levels.json"), levels).unwrap();
    let solved = facts(folder.path(), "pawn solve levels.json");
    let (first, second) = (&solved["levels"][0], &solved["levels"][1]);
    assert_eq!((&first["level"], &first["moves"]), (&1.into(), &4.into()));
    assert_eq!(
        (&second["level"], &second["moves"]),
        (&3.into(), &Value::Null)
    );
    assert_eq!(
        solved["faults"][0],
        "level 2: expected exactly one pawn, found 0; the level is skipped"
    );
    assert_eq!(failure(folder.path(), "pawn solve none.json").0, Some(1));
}

#[test]
fn fidchell_perft_counts_from_given_rows() {
    let rows = "...R.../...R.../...D.../RRDKDRR/...D.../...R.../...R...";
    let here = Path::new(".");
    let counted = facts(
        here,
        &format!("fidchell perft --rows {rows} --side raider --depth 3"),
    );
    assert_eq!(counted["nodes"], 39_512);
    let (status, cause) = failure(here, "fidchell perft --rows K --depth 1");
    assert_eq!(
        (status, cause.trim()),
        (Some(1), "expected 7 rows parted by /, found 1")
    );
}

#[test]
fn check_says_what_it_read_and_skipped_and_fails_on_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name: &str| fs::write(folder.path().join(name), "{}").unwrap();
    save("notes.txt");
    let skipped = "Skipped notes.txt: its name does not end in .json.\n";
    for command in ["check .", "run --seed 1 --bot idle --steps 1 --config ."] {
        let refusal = format!("Nothing was read: . holds no .json file.\n{skipped}");
        assert_eq!(failure(folder.path(), command), (Some(1), refusal));
    }
    save("Witch.json");
    let checked = facts(folder.path(), "check .");
    assert_eq!(checked["read"], serde_json::json!(["Witch.json"]));
    assert_eq!(checked["skipped"], serde_json::json!(["notes.txt"]));
    let said = String::from_utf8(coven(folder.path(), "check .").stdout).unwrap();
    assert!(
        said.starts_with(&format!("Read Witch.json.\n{skipped}")),
        "{said}"
    );
    assert_eq!(failure(folder.path(), "check . --config other").0, Some(1));
}

#[test]
fn pawn_solve_fails_if_it_decides_no_level() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |level: &str| {
        let levels = format!(r#"{{"levels": {{"4": {level}}}}}"#);
        fs::write(folder.path().join("levels.json"), levels).unwrap();
        let output = coven(folder.path(), "pawn solve levels.json");
        (
            output.status.code(),
            String::from_utf8(output.stdout).unwrap(),
        )
    };
    assert_eq!(solve("{}"), (Some(1), "Every level was skipped.\n".into()));
    assert_eq!(
        solve(&endless_level()),
        (Some(1), "Level 4 is undecided.\n".into())
    );
}

/// A rook bars the pawn's way, while patrols of lengths that share no factor keep each position new.
fn endless_level() -> String {
    let patrol = |(x, length): (usize, usize)| {
        let mut steps = vec![serde_json::json!({"x": 0, "y": 0}); length];
        (steps[0]["y"], steps[1]["y"]) = (1.into(), (-1).into());
        serde_json::json!({"type": "king", "x": x, "y": 6, "patrol_sequence": steps})
    };
    let mut pieces: Vec<Value> = [(6, 101), (7, 103), (8, 107)].map(patrol).into();
    pieces.push(serde_json::json!({"type": "pawn", "x": 1, "y": 8}));
    pieces.push(serde_json::json!({"type": "rook", "x": 8, "y": 2}));
    serde_json::json!({ "pieces": pieces }).to_string()
}

#[test]
fn depth_gives_every_target_with_its_figure_and_condemns_a_night_that_cannot_be_won() {
    let folder = tempfile::tempdir().unwrap();
    let doomed = "depth --seeds 2 --from 7 --set party.speaker.health=1 --set party.waves.dawn=2";
    let depth = facts(folder.path(), doomed);
    assert_eq!(
        (&depth["seeds"], &depth["from"], &depth["holds"]),
        (&2.into(), &"7".into(), &false.into())
    );
    let targets = depth["targets"].as_array().unwrap();
    let row = |id: &str| {
        let row = targets.iter().find(|row| row["id"] == id).unwrap();
        ["figure", "standard_error", "met"].map(|key| row[key].clone())
    };
    assert_eq!(targets.len(), 34);
    assert_eq!(row("dawn"), [Value::from(0.0), 0.0.into(), false.into()]);
    assert_eq!(row("dawn_at"), [Value::Null, Value::Null, false.into()]);
    assert_eq!(row("idle_lasts")[2], true);
}

#[test]
fn a_coven_of_bots_is_run_recorded_and_logged_with_the_same_keys() {
    let folder = tempfile::tempdir().unwrap();
    let run = |more| {
        facts(
            folder.path(),
            &format!("run --seed 7 --bot skilled --steps 900{more}"),
        )
    };
    let (solo, three) = (run(""), run(" --witches 3 --record three"));
    let keys = |facts: &Value| {
        facts
            .as_object()
            .unwrap()
            .keys()
            .cloned()
            .collect::<Vec<_>>()
    };
    assert_eq!(keys(&three), keys(&solo));
    assert_ne!(three["fingerprint"], solo["fingerprint"]);
    assert_eq!(run(" --witches 1"), solo);
    let logged = facts(folder.path(), "replay three --log three.csv");
    assert_eq!(logged["fingerprint"], three["fingerprint"]);
    let log = fs::read_to_string(folder.path().join("three.csv")).unwrap();
    assert!(log.contains("15.00,2,sample"), "{log}");
    let (status, refusal) = failure(folder.path(), "run --seed 7 --bot idle --witches 5");
    assert!(status == Some(2) && refusal.contains("1..=4"), "{refusal}");
}
