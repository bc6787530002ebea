//! Dependencies point one way: nothing that a night depends on knows of the engine, and nothing
//! that the shelf's games share knows of a game.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::Value;

/// A crate may use only those of earlier rows. `GAMES` stands for every game on the shelf, and a
/// game may also use another game.
const LAYERS: &[&[&str]] = &[
    &["coven-core", "coven-storage", "xtask"],
    &["coven-art", "coven-music", "coven-rules", "coven-shelf-kit"],
    &["coven-session", "coven-profile", GAMES],
    &["coven-view", "coven-switches", "coven-relay"],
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
