//! `coven inspect` and `coven run --resume`, on a copy of the files that the first release wrote.
#![allow(clippy::disallowed_methods, reason = "a test writes its own inputs")]

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn of(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/stored");
        for (name, fixture) in files {
            fs::copy(fixtures.join(fixture), folder.0.path().join(name)).unwrap();
        }
        folder
    }

    fn spoil(&self, name: &str) {
        fs::write(self.0.path().join(name), "moth").unwrap();
    }

    fn contents(&self) -> BTreeMap<String, Vec<u8>> {
        let paths = fs::read_dir(self.0.path())
            .unwrap()
            .map(|it| it.unwrap().path());
        paths
            .map(|path| (path.display().to_string(), fs::read(path).unwrap()))
            .collect()
    }

    fn coven(&self, arguments: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_coven"));
        command
            .current_dir(self.0.path())
            .args(arguments.split(' '));
        command.output().unwrap()
    }

    fn facts(&self, arguments: &str) -> Value {
        let output = self.coven(&format!("{arguments} --json"));
        assert!(output.status.success(), "{output:?}");
        serde_json::from_slice(&output.stdout).unwrap()
    }

    fn refusal(&self, arguments: &str, status: i32) -> String {
        let output = self.coven(arguments);
        assert_eq!(
            (output.status.code(), output.stdout.len()),
            (Some(status), 0)
        );
        String::from_utf8(output.stderr).unwrap()
    }
}

#[test]
fn an_old_file_is_shown_upgraded_with_no_notice() {
    let found = Folder::of(&[("night", "recording-1.coven")]).facts("inspect night");
    let keys: Vec<_> = found.as_object().unwrap().keys().collect();
    assert_eq!(keys, ["body", "kind", "notices", "version"]);
    assert_eq!(
        json!([
            found["kind"],
            found["version"],
            found["body"]["rules"],
            found["notices"]
        ]),
        json!(["recording", 1, 1, []])
    );
}

#[test]
fn damage_is_named_and_nothing_is_changed() {
    let folder = Folder::of(&[("profile.coven.previous", "profile-1.coven")]);
    for name in ["profile.coven", "profile.coven.draft", "shelf.coven"] {
        folder.spoil(name);
    }
    let before = folder.contents();
    let found = folder.facts("inspect profile.coven");
    let notices = found["notices"].as_array().unwrap();
    assert!(
        notices[0]
            .as_str()
            .unwrap()
            .starts_with("profile.coven is damaged")
    );
    assert_eq!(
        notices[1..],
        ["profile.coven.previous was opened in its place"]
    );
    assert!(
        folder
            .refusal("inspect shelf.coven", 1)
            .contains("shelf.coven is damaged")
    );
    assert!(
        folder
            .refusal("inspect gone.coven", 1)
            .contains("no such file")
    );
    assert_eq!(folder.contents(), before);
}

#[test]
fn a_saved_night_is_reported_and_played_on_and_left_as_it_is() {
    let folder = Folder::of(&[
        ("night.coven", "saved-night-1.coven"),
        ("profile", "profile-1.coven"),
    ]);
    let before = folder.contents();
    let resume = "run --resume night.coven --bot skilled";
    let saved = folder.facts(&format!("{resume} --steps 0"));
    assert_eq!((&saved["seed"], &saved["wave"]), (&"7".into(), &6.into()));
    let steps = |facts: &Value| facts["steps"].as_u64().unwrap();
    assert_eq!(
        steps(&folder.facts(&format!("{resume} --steps 90"))),
        steps(&saved) + 90
    );
    assert!(
        folder
            .refusal(&format!("{resume} --record night.coven"), 1)
            .contains("also an input")
    );
    assert!(
        folder
            .refusal(&format!("{resume} --heat 2"), 2)
            .contains("--resume")
    );
    assert!(
        folder
            .refusal("run --resume profile --bot idle", 1)
            .contains("not a saved night")
    );
    assert_eq!(folder.contents(), before);

    let played = folder.facts(&format!("{resume} --waves 7 --record on.coven"));
    assert_eq!(played["wave"], 7);
    assert_eq!(folder.facts("replay on.coven"), played);
}
