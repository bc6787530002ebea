//! `coven inspect`, `run --resume` and `replay --log`, on copies of files that releases wrote.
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

    /// Each row of a CSV file, by its columns.
    fn rows(&self, name: &str) -> Vec<BTreeMap<String, String>> {
        let text = fs::read_to_string(self.0.path().join(name)).unwrap();
        let mut lines = text
            .lines()
            .map(|line| line.split(',').map(String::from).collect());
        let columns: Vec<String> = lines.next().unwrap();
        let row = |cells: Vec<String>| {
            assert_eq!(cells.len(), columns.len());
            columns.iter().cloned().zip(cells).collect()
        };
        lines.map(row).collect()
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

#[test]
fn a_log_has_her_choices_and_how_the_night_stood() {
    let folder = Folder::of(&[]);
    let played =
        folder.facts("run --seed 7 --bot skilled --waves 7 --record night --set drop.cost=10");
    let logged = folder.facts("replay night --log log.csv");
    let rows = folder.rows("log.csv");
    assert_eq!(
        (&logged["fingerprint"], &logged["rows"]),
        (&played["fingerprint"], &rows.len().into())
    );
    let of = |event: &'static str| rows.iter().filter(move |row| row["event"] == event);
    assert_eq!(of("drop_called").count(), played["drops"]);
    assert_eq!((of("wave").count(), of("headliner_on").count()), (7, 1));
    assert_eq!(
        of("sample").count() as u64,
        played["steps"].as_u64().unwrap().div_ceil(600) + 1
    );
    assert!(of("took").all(|row| row["stack"].ends_with(&row["subject"])));

    let swap = of("took").find(|row| !row["gave_up"].is_empty()).unwrap();
    let made_room = of("posted").find(|row| row["seconds"] == swap["seconds"]);
    assert_eq!(made_room.unwrap()["subject"], swap["gave_up"]);
    assert!(
        rows.iter()
            .map(|row| row["seconds"].parse::<f64>().unwrap())
            .is_sorted()
    );

    assert!(
        folder
            .refusal("replay night --log night", 1)
            .contains("also an input")
    );
    let parted = folder.coven("replay night --log log.csv --set witch.treetops.speed=50");
    assert_eq!(parted.status.code(), Some(1));
    let waves = folder
        .rows("log.csv")
        .into_iter()
        .filter(|row| row["event"] == "wave");
    assert_eq!(
        waves.count(),
        7,
        "what cannot be replayed is told from the chronicle"
    );
}

#[test]
fn an_earlier_recordings_log_has_what_it_holds_and_the_command_says_what_it_lacks() {
    let folder = Folder::of(&[
        ("old", "recording-1.coven"),
        ("save", "saved-night-1.coven"),
    ]);
    let logged = folder.facts("replay old --log old.csv");
    let notices = logged["notices"].to_string();
    assert!(
        notices.contains("version 1 of the rules") && notices.contains("not the runes"),
        "{notices}"
    );
    let rows = folder.rows("old.csv");
    let count = |event| rows.iter().filter(|row| row["event"] == event).count();
    assert_eq!(
        ["wave", "checkpoint", "sample", "took"].map(count),
        [6, 1, 0, 0]
    );
    assert!(count("chart") > 50 && count("pressed") > 0);

    // A night that went on under the new rules has both parts, under the same columns.
    folder.facts("run --resume save --bot skilled --waves 7 --record on");
    folder.facts("replay on --log on.csv");
    let both = folder.rows("on.csv");
    assert!(both[0].keys().eq(rows[0].keys()));
    assert_eq!(both.iter().filter(|row| row["event"] == "wave").count(), 7);
    assert_eq!(
        (&*both[0]["event"], &*both[both.len() - 1]["event"]),
        ("chart", "sample")
    );
}
