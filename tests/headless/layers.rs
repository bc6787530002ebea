//! Dependencies point one way: nothing that a night depends on knows of the engine, and nothing
//! that the shelf's games share knows of a game.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use serde_json::Value;

/// A crate may use only those of earlier rows. `GAMES` stands for every game on the shelf, and a
/// game may also use another game.
const LAYERS: &[&[&str]] = &[
    &["coven-core", "coven-storage", "xtask"],
    &["coven-art", "coven-music", "coven-rules", "coven-shelf-kit"],
    &["coven-session", "coven-profile", GAMES],
    &["coven-view", "coven-switches"],
    &["coven-content"],
    &["coven-saves"],
    &["coven-harness"],
    &["coven-cli", "coven-rush", "coven-processors"],
];
const GAMES: &str = "the games";

/// Crates of others that only some of ours may use. The web has no threads.
const GUARDED: &[(&str, &str)] = &[("godot", "coven-rush"), ("rayon", "coven-cli")];

struct Crate {
    name: String,
    is_a_game: bool,
    uses: BTreeSet<String>,
}

impl Crate {
    fn layer(&self) -> usize {
        let name = if self.is_a_game { GAMES } else { &self.name };
        let layer = LAYERS.iter().position(|row| row.contains(&name));
        layer.unwrap_or_else(|| panic!("{name} has no layer"))
    }
}

fn our_crates() -> Vec<Crate> {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--format-version=1"])
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let text = |value: &Value| value.as_str().unwrap().replace('\\', "/");
    let read = |package: &Value| {
        let (name, used) = (text(&package["name"]), package["dependencies"].as_array());
        let built_with = used.unwrap().iter().filter(|it| it["kind"] != "dev");
        Crate {
            is_a_game: text(&package["manifest_path"]).contains("/rust/shelf/")
                && name != "coven-shelf-kit",
            uses: built_with.map(|it| text(&it["name"])).collect(),
            name,
        }
    };
    metadata["packages"]
        .as_array()
        .unwrap()
        .iter()
        .map(read)
        .collect()
}

#[test]
fn dependencies_point_one_way() {
    let crates = our_crates();
    for user in &crates {
        for used in crates.iter().filter(|it| user.uses.contains(&it.name)) {
            let is_allowed = used.layer() < user.layer() || (used.is_a_game && user.is_a_game);
            assert!(is_allowed, "{} must not use {}", user.name, used.name);
        }
    }
}

#[test]
fn only_the_extension_knows_of_the_engine_and_only_the_program_has_threads() {
    let crates = our_crates();
    for (guarded, owner) in GUARDED {
        let users = crates.iter().filter(|it| it.uses.contains(*guarded));
        let users: Vec<_> = users.map(|it| it.name.as_str()).collect();
        assert_eq!(users, [*owner], "the crates that use {guarded}");
    }
}

/// Each top-level module of the extension, and the others that it names.
fn modules_of_the_extension() -> BTreeMap<String, BTreeSet<String>> {
    const SOURCE: &str = "rust/extension/src/";
    let mut modules = BTreeMap::<_, BTreeSet<_>>::new();
    let word = |text: &str| -> String {
        let letters = text.trim_start().chars();
        letters
            .take_while(|it| it.is_alphanumeric() || *it == '_')
            .collect()
    };
    for file in glob::glob(&format!("{SOURCE}**/*.rs")).unwrap().flatten() {
        let module = word(&file.strip_prefix(SOURCE).unwrap().to_string_lossy());
        let source = std::fs::read_to_string(file).unwrap();
        let paths = source.split("crate::").skip(1);
        let named = paths.flat_map(|path| match path.strip_prefix('{') {
            Some(list) => list
                .split(';')
                .next()
                .unwrap()
                .split(',')
                .map(word)
                .collect(),
            None => vec![word(path)],
        });
        let others: Vec<_> = named.filter(|other| *other != module).collect();
        modules.entry(module).or_default().extend(others);
    }
    modules
}

/// What is left once every module that names none of the rest has been taken away, again and again.
fn in_circles(mut modules: BTreeMap<String, BTreeSet<String>>) -> Vec<String> {
    loop {
        let left: BTreeSet<_> = modules.keys().cloned().collect();
        modules.retain(|_, named| !named.is_disjoint(&left));
        if modules.len() == left.len() {
            return left.into_iter().collect();
        }
    }
}

#[test]
fn the_extensions_modules_form_no_circle() {
    let mut modules = modules_of_the_extension();
    assert_eq!(in_circles(modules.clone()), [""; 0]);
    modules.get_mut("storage").unwrap().insert("night".into());
    assert!(
        in_circles(modules).contains(&"night".into()),
        "a planted circle must be found"
    );
}
