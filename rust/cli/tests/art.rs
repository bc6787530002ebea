//! `coven bake` and `coven art`, run as a user runs them.
#![allow(clippy::disallowed_methods, reason = "a test writes its own inputs")]

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};

fn run(command: &str, out: &Path, more: &[&str]) -> Output {
    let mut coven = Command::new(env!("CARGO_BIN_EXE_coven"));
    coven
        .args([command, "--json", "--out"])
        .arg(out)
        .args(more)
        .output()
        .unwrap()
}

fn facts(command: &str, out: &Path, more: &[&str]) -> Value {
    serde_json::from_slice(&run(command, out, more).stdout).unwrap()
}

#[test]
fn a_bake_writes_only_what_is_stale_and_removes_only_its_own_leftovers() {
    let folder = tempfile::tempdir().unwrap();
    let (out, only) = (folder.path(), ["--only", "area-moo"]);
    let both = json!(["area-moor", "area-moor@far"]);
    assert_eq!(facts("bake", out, &only)["baked"], both);
    fs::copy(out.join("area-moor.sprites"), out.join("area-gone.sprites")).unwrap();
    fs::write(out.join("notes.sprites"), "not a set").unwrap();
    let again = json!({ "baked": [], "kept": 2, "removed": ["area-gone"] });
    assert_eq!(facts("bake", out, &only), again);
    let edited = [only, ["--set", "art/areas.areas.moor.green.0=0.5"]].concat();
    assert_eq!(facts("bake", out, &edited)["baked"], both);
}

#[test]
fn a_bake_writes_icons_and_sigils_for_menus() {
    let folder = tempfile::tempdir().unwrap();
    run("bake", folder.path(), &["--only", "marks"]);
    assert!(folder.path().join("icons/heart.png").exists());
    assert_eq!(
        fs::read_dir(folder.path().join("sigils")).unwrap().count(),
        30
    );
}

#[test]
fn art_writes_atlases_and_sheets_and_counts_them() {
    let folder = tempfile::tempdir().unwrap();
    let report = facts(
        "art",
        folder.path(),
        &["--only", "area-moor", "--zoom", "1"],
    );
    assert_eq!(
        (&report["areas"], &report["species"]),
        (&json!(1), &json!(0))
    );
    for picture in ["albedo", "normal", "bright.1", "night.1", "scene.1"] {
        assert!(
            folder
                .path()
                .join(format!("area-moor.{picture}.png"))
                .exists()
        );
    }
}

#[test]
fn an_unknown_set_is_refused_with_a_hint() {
    let folder = tempfile::tempdir().unwrap();
    let output = run("art", folder.path(), &["--only", "area-mooor"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("did you mean \"area-moor\"?"));
}
