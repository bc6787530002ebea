//! Config as people write it, right and wrong.

use std::collections::BTreeMap;
use std::fs;

use coven_core::config::{File, Overrides, Problem, Problems, Sources, derive_schema, with_value};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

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
    /// The id of another animal.
    friend: Option<String>,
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
    Kick(Kick),
}

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
struct Kick {
    #[schemars(range(min = 1, max = 4))]
    legs: u8,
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
    load_from(&Sources {
        folder: Some(folder.path().to_owned()),
        settings,
        ..Sources::default()
    })
}

fn load_from(sources: &Sources) -> Result<Zoo, String> {
    let loaded = sources.load(&[ZOO], read_zoo);
    loaded.map_err(|problems| problems.to_string())
}

fn read_zoo(overrides: &Overrides) -> Result<Zoo, Problems> {
    let mut problems = Problems::default();
    let Some(zoo) = ZOO.read::<Zoo>(overrides, &mut problems) else {
        return Err(problems);
    };
    for (id, animal) in &zoo.animals {
        if let Some(friend) = animal
            .friend
            .as_ref()
            .filter(|&it| !zoo.animals.contains_key(it))
        {
            let key = format!("animals.{id}.friend");
            problems.push(Problem::unknown(
                "zoo",
                &key,
                "animal",
                friend,
                zoo.animals.keys(),
            ));
        }
    }
    problems.or(zoo)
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
        r#"zoo.json: animals.bat.attack: expected {"kind": "bite"} or {"kind": "spit"} or {"kind": "kick"} or null, found {"kind":"sting"}"#,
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
        ("{\r\n\"speed\": 9,\r\n\r\n}", "trailing comma"),
        ("{\n\"speed\": 9, /* fast */\n}", "no comments"),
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

#[test]
fn one_kind_of_mistake_hides_no_other() {
    let text = r#"{"speed": 3,
        "speed": 99, "animals": {"fox": {"temper": "curios", "friend": "owll"},
        "owl": {"attack": {"kind": "spitt"}, "friend": "fox"}}}"#;
    let complaint = load("zoo.json", text.as_bytes(), &["zoo.sizes.5=1"]).unwrap_err();
    let expected = [
        r#"speed: "speed" is given twice, at line 1 and line 2"#,
        r#"sizes.5: there is no "5""#,
        r#"found "curios"; did you mean "curious"?"#,
        r#"found {"kind":"spitt"}; did you mean "spit"?"#,
        "animals.owl.temper: missing",
        "speed: expected a number from 1 to 50, found 99",
        r#"animals.fox.friend: there is no animal "owll"; did you mean "owl"?"#,
    ];
    assert_eq!(complaint.lines().count(), expected.len(), "{complaint}");
    for (line, expected) in complaint.lines().zip(expected) {
        assert!(line.contains(expected), "{line}");
    }
}

#[test]
fn a_tagged_variant_may_wrap_a_struct() {
    let kick = |keys: &str| {
        let setting = format!(r#"zoo.animals.fox.attack={{"kind": "kick"{keys}}}"#);
        load("zoo.json", b"{}", &[&setting])
    };
    let attack = &kick(r#", "legs": 2.0"#).unwrap().animals["fox"].attack;
    assert_eq!(attack, &Some(Attack::Kick(Kick { legs: 2 })));
    assert!(
        kick(r#", "legs": 5"#)
            .unwrap_err()
            .contains("legs: expected a whole number from 1 to 4")
    );
    assert!(
        kick(r#", "leg": 2"#)
            .unwrap_err()
            .contains(r#"did you mean "legs""#)
    );
}

#[test]
fn null_removes_a_key() {
    let zoo = load("zoo.json", br#"{"animals": {"fox": null}}"#, &[]).unwrap();
    assert!(zoo.animals.is_empty());
    assert!(complaint(r#"{"speed": null}"#).contains("speed: missing"));
    assert!(complaint(r#"{"sped": null}"#).contains("there is no key"));
}

#[test]
fn the_projects_files_are_whole_and_count_only_where_they_differ() {
    let folder = tempfile::tempdir().unwrap();
    let sources = Sources {
        project: Some(folder.path().to_owned()),
        ..Sources::default()
    };
    let save = |text: &str| fs::write(folder.path().join("zoo.json"), text).unwrap();
    assert!(load_from(&sources).unwrap_err().contains("cannot read it"));
    save(&ZOO.shipped.replace("2,", "2.0,"));
    assert!(
        sources
            .load(&[ZOO], |overrides| Ok(overrides.is_empty()))
            .unwrap()
    );
    save(&ZOO.shipped.replace("fox", "owl"));
    assert!(load_from(&sources).unwrap().animals.keys().eq(["owl"]));
    save(&ZOO.shipped.replace(r#""speed": 2,"#, ""));
    assert!(load_from(&sources).unwrap_err().contains("speed: missing"));
}

#[test]
fn writing_a_value_leaves_every_other_byte() {
    let text = "{\r\n  \"z\": { \"b\": [1.50, 2], \"a\": \"},\" },\r\n  \"é\": {}\r\n}\r\n";
    for (key, value, old, new) in [
        ("z.b.1", json!(0.25), "2]", "0.25]"),
        ("z.a", json!([1, 2]), r#""},""#, "[1, 2]"),
        (
            "z.c.d",
            json!(true),
            r#"," }"#,
            r#",", "c": { "d": true } }"#,
        ),
        ("é.a", json!("x"), "{}", r#"{ "a": "x" }"#),
        ("a", json!(1), "{}", "{},\r\n  \"a\": 1"),
    ] {
        assert_eq!(
            with_value(text, key, &value),
            Some(text.replace(old, new)),
            "{key}"
        );
    }
    for (text, key) in [(text, "z.b.2"), (text, "z.a.b"), ("{\"a\": 1,", "a")] {
        assert_eq!(with_value(text, key, &json!(1)), None, "{key}");
    }
}

#[test]
fn a_mod_with_folders_too_many_is_told_so_once() {
    for wrapper in ["My Mod", "mod/config"] {
        let folder = tempfile::tempdir().unwrap();
        let inner = wrapper
            .split('/')
            .fold(folder.path().to_owned(), |path, it| path.join(it));
        fs::create_dir_all(&inner).unwrap();
        fs::write(inner.join("zoo.json"), r#"{"speed": 3}"#).unwrap();
        fs::write(inner.join("notes.json"), "{}").unwrap();
        let refusal = load_from(&Sources {
            folder: Some(folder.path().to_owned()),
            ..Sources::default()
        });
        let (inner, outer) = (inner.display(), folder.path().display());
        let expected = format!(
            "The mod's files are too deep, in {inner}. Name that folder as the mod, or move what it holds into {outer}."
        );
        assert_eq!(refusal.unwrap_err(), expected);
    }
}

#[test]
fn a_long_list_of_names_is_cut_to_the_likest() {
    let mut known: Vec<_> = (0..100).map(|it| format!("other-{it}")).collect();
    known.push("look/effects".to_owned());
    let hint = Problem::hint("effects", &known);
    assert!(
        hint.starts_with("expected one of: look/effects, "),
        "{hint}"
    );
    assert!(hint.ends_with(", or 93 more") && hint.len() < 150, "{hint}");
    let whole = Problem::hint("effects", &known[..2]);
    assert_eq!(whole, "expected one of: other-0, other-1");
}

#[test]
fn a_mod_with_nothing_to_read_is_refused_unless_it_is_being_made() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.md"), "").unwrap();
    let mut sources = Sources {
        folder: Some(folder.path().to_owned()),
        ..Sources::default()
    };
    let refusal = load_from(&sources).unwrap_err();
    assert!(refusal.starts_with("Nothing was read"), "{refusal}");
    assert!(refusal.ends_with("Skipped notes.md: its name does not end in .json."));
    sources.may_be_empty = true;
    assert_eq!(load_from(&sources).unwrap().speed, 2.0);

    fs::write(folder.path().join("zoo.jsonc"), "{}").unwrap();
    let expected = "zoo.json: it was saved as .jsonc; rename it to end in .json";
    assert_eq!(load_from(&sources).unwrap_err(), expected);
    fs::write(folder.path().join("zoo.json"), r#"{"speed": 3}"#).unwrap();
    assert_eq!(load_from(&sources).unwrap().speed, 3.0);
}

#[test]
fn overrides_know_what_they_touch() {
    let mut overrides = Overrides::default();
    let changes = br#"{"animals": {"fox": {"temper": "shy"}, "owl": null}}"#;
    overrides.add_file("zoo", changes).unwrap();
    overrides.set("zoo.sizes.0=1").unwrap();
    for key in ["", "animals", "animals.fox", "animals.owl.temper", "sizes"] {
        assert!(overrides.touches("zoo", key), "{key}");
    }
    for key in ["speed", "animals.bat", "sizes.1"] {
        assert!(!overrides.touches("zoo", key), "{key}");
    }
    assert!(!overrides.touches("farm", ""));
}
