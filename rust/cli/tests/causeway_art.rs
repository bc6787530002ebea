//! Whatever Causeway's tables name, `coven bake` draws.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::process::Command;

use coven_content::shelf::causeway::CausewayConfig;
use coven_core::config::Overrides;
use serde_json::Value;

/// Those whom the rules know by name, and not from a table.
const REGULARS: [&str; 6] = [
    "dagda",
    "envoy",
    "ghost",
    "storyteller",
    "stranger",
    "tattooist",
];

fn tables() -> impl Iterator<Item = (&'static str, Value)> {
    let files = CausewayConfig::FILES.iter();
    files.map(|file| (file.name, file.value(&Overrides::default()).unwrap()))
}

/// The ids at `pointer` in a file: a table's keys, a list's `id`s, or the one that is there.
fn ids(file: &str, pointer: &str) -> Vec<String> {
    let (_, table) = tables().find(|(name, _)| name.ends_with(file)).unwrap();
    let text = |id: &Value| id.as_str().unwrap().to_owned();
    match table.pointer(pointer).unwrap() {
        Value::Object(rows) => rows.keys().cloned().collect(),
        Value::Array(rows) => rows.iter().map(|row| text(&row["id"])).collect(),
        id => vec![text(id)],
    }
}

fn icons(value: &Value) -> Vec<String> {
    match value {
        Value::Object(keys) => {
            let own = keys.get("icon").and_then(Value::as_str).map(str::to_owned);
            keys.values().flat_map(icons).chain(own).collect()
        }
        Value::Array(items) => items.iter().flat_map(icons).collect(),
        _ => Vec::new(),
    }
}

/// Each kind of sprite, the side of its square frames, and the ids that need one.
fn wanted() -> [(&'static str, u32, Vec<String>); 10] {
    let bosses = [ids("bosses", "/kinds"), ids("bosses", "/finale/boss")].concat();
    let met = ["/wanderers", "/captives", "/smiths"].map(|pointer| ids("people", pointer));
    let people = [met.concat(), REGULARS.map(str::to_owned).into()].concat();
    let (heroes, biomes) = (ids("classes", ""), ids("biomes", ""));
    let sitters = [&bosses[..], &people, &heroes, &biomes, &ids("patrons", "")].concat();
    let places = [biomes, vec!["waystation".to_owned()]].concat();
    let named_icons = tables().flat_map(|(_, table)| icons(&table)).collect();
    [
        ("monster", 28, ids("monsters", "/kinds")),
        ("boss", 42, bosses),
        ("person", 28, people),
        ("hero", 28, heroes),
        ("portrait", 84, sitters),
        ("floor", 28, places.clone()),
        ("edge", 28, places.clone()),
        ("void", 140, places),
        ("icon", 20, named_icons),
        ("icon_brand", 20, ids("brands", "/kinds")),
    ]
}

fn is_strip(path: &Path, side: u32) -> bool {
    File::open(path).is_ok_and(|file| {
        let reader = png::Decoder::new(BufReader::new(file)).read_info().unwrap();
        let (width, height) = reader.info().size();
        height == side && width % side == 0
    })
}

#[test]
fn every_id_has_its_sprite_and_portrait() {
    let folder = tempfile::tempdir().unwrap();
    let mut coven = Command::new(env!("CARGO_BIN_EXE_coven"));
    let bake = coven.args(["bake", "--only", "causeway-", "--out"]);
    assert!(bake.arg(folder.path()).status().unwrap().success());
    let mut missing = Vec::new();
    for (kind, side, ids) in wanted() {
        assert!(!ids.is_empty(), "no table names any {kind}");
        let names = ids.iter().map(|id| format!("causeway/{kind}_{id}.png"));
        missing.extend(names.filter(|name| !is_strip(&folder.path().join(name), side)));
    }
    assert_eq!(missing, [""; 0], "draw these in config/art/causeway");
}
