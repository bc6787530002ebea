//! Config as people write it, right and wrong.

use std::collections::BTreeMap;
use std::fs;

use coven_core::config::{File, Overrides, Problems, derive_schema};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
struct Zoo {
    #[schemars(range(min = 1, max = 50))]
    speed: f32,
    sizes: [u8; 2],
    animals: BTreeMap<String, Animal>,
}

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
struct Animal {
    temper: Temper,
    attack: Option<Attack>,
}

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Temper {
    /// Comes close.
    Curious,
    Shy,
}

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Attack {
    Bite { lunge: f32 },
    Spit { range: f32 },
}

const ZOO: File = File {
    name: "zoo",
    shipped: r#"{"$schema": "x", "speed": 2, "sizes": [1, 2], "animals": {"fox": {"temper": "curious"}}}"#,
    derive_schema: derive_schema::<Zoo>,
};

fn load(file_name: &str, bytes: &[u8], settings: &[&str]) -> Result<Zoo, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file_name), bytes).unwrap();
    let settings: Vec<String> = settings.iter().map(ToString::to_string).collect();
    let overrides = Overrides::gather(Some(folder.path()), &settings, &[ZOO])
        .map_err(|problems| problems.to_string())?;
    let mut problems = Problems::default();
    ZOO.read(&overrides, &mut problems)
        .ok_or(problems.to_string())
}

fn complaint(text: &str) -> String {
    load("zoo.json", text.as_bytes(), &[]).unwrap_err()
}

#[test]
fn a_mod_changes_only_what_it_names_and_a_knob_has_the_last_word() {
    let text = br#"{"speed": 9, "animals": {"owl": {"temper": "shy"}}}"#;
    let zoo = load(
        "zoo.json",
        text,
        &["zoo.sizes.1=7", "zoo.animals.owl.temper=curious"],
    )
    .unwrap();
    assert_eq!((zoo.speed, zoo.sizes, zoo.animals.len()), (9.0, [1, 7], 2));
    assert_eq!(zoo.animals["owl"].temper, Temper::Curious);
}

#[test]
fn every_mistake_is_reported_with_file_key_and_expectation() {
    let text = r#"{"speed": 0, "sped": 1, "sizes": [1], "animals": {
        "bat": {"attack": {"kind": "sting"}},
        "fox": {"temper": "bold", "attack": {"kind": "bite", "lunge": "far"}}}}"#;
    let expected = [
        r#"zoo.json: animals.bat.attack: expected {"kind": "bite"} or {"kind": "spit"}, found {"kind":"sting"}"#,
        r#"zoo.json: animals.bat.temper: missing; expected "shy" or "curious""#,
        r#"zoo.json: animals.fox.attack.lunge: expected a number, found "far""#,
        r#"zoo.json: animals.fox.temper: expected "shy" or "curious", found "bold""#,
        r#"zoo.json: sizes: expected a list with a length of exactly 2, found [1]"#,
        r#"zoo.json: sped: there is no key "sped"; did you mean "speed"?"#,
        r#"zoo.json: speed: expected a number from 1 to 50, found 0"#,
    ];
    assert_eq!(complaint(text).lines().collect::<Vec<_>>(), expected);
}

#[test]
fn notepad_files_read_like_clean_ones() {
    let text = "\u{feff}{\r\n  \"speed\": 9\r\n}\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(load("zoo.json", text.as_bytes(), &[]).unwrap().speed, 9.0);
    assert_eq!(load("Zoo.JSON", &utf16, &[]).unwrap().speed, 9.0);
}

#[test]
fn syntax_errors_give_line_and_cause() {
    for (text, cause) in [
        ("{\n\"speed\": 9,}", "trailing comma"),
        ("{\n// fast\n\"speed\": 9}", "no comments"),
        ("{\n\"speed\": 9,5}", "with a point"),
        ("{\n\"speed\": NaN}", "must be finite"),
        ("\n```json\n{}", "Markdown fence"),
        ("\n ", "is empty"),
        ("{\n“speed”: 9}", "straight double quotes"),
        ("{\"speed\": 9,\n\"speed\": 8}", "\"speed\" is given twice"),
    ] {
        let complaint = complaint(text);
        assert!(
            complaint.contains(cause) && complaint.contains("line 2"),
            "{complaint}"
        );
    }
}

#[test]
fn misnamed_files_and_knobs_are_not_passed_over() {
    assert!(
        load("zooo.json", b"{}", &[])
            .unwrap_err()
            .contains("did you mean \"zoo\"")
    );
    assert!(
        load("zoo.json.txt", b"{}", &[])
            .unwrap_err()
            .contains("remove the .txt")
    );
    assert!(
        load("zoo.json", b"{}", &["zoo.speed"])
            .unwrap_err()
            .contains("FILE.KEY=VALUE")
    );
    assert!(
        load("zoo.json", b"{}", &["zoo.sizes.5=1"])
            .unwrap_err()
            .contains("no \"5\"")
    );
}
