//! Dependencies point one way: nothing that a night depends on knows of the engine.

use std::process::Command;

use serde_json::Value;

/// Each crate, and those of ours that it may use.
const LAYERS: &[(&str, &[&str])] = &[
    ("coven-core", &[]),
    ("coven-storage", &[]),
    ("coven-rules", &["coven-core", "coven-storage"]),
    ("coven-music", &["coven-core"]),
    ("coven-art", &["coven-core"]),
    ("coven-pawn-run", &["coven-core"]),
    ("coven-fidchell", &["coven-core"]),
    (
        "coven-causeway",
        &["coven-core", "coven-storage", "coven-fidchell"],
    ),
    (
        "coven-profile",
        &["coven-core", "coven-storage", "coven-rules", "coven-art"],
    ),
    (
        "coven-saves",
        &[
            "coven-core",
            "coven-storage",
            "coven-rules",
            "coven-music",
            "coven-profile",
            "coven-pawn-run",
            "coven-fidchell",
            "coven-causeway",
        ],
    ),
    (
        "coven-cli",
        &[
            "coven-core",
            "coven-rules",
            "coven-music",
            "coven-art",
            "coven-profile",
            "coven-pawn-run",
            "coven-fidchell",
            "coven-causeway",
            "coven-saves",
            "coven-storage",
        ],
    ),
    (
        "coven-rush",
        &[
            "coven-core",
            "coven-rules",
            "coven-music",
            "coven-art",
            "coven-profile",
            "coven-pawn-run",
            "coven-fidchell",
            "coven-causeway",
            "coven-saves",
            "coven-storage",
            "godot",
        ],
    ),
    ("coven-processors", &["coven-core", "coven-rules"]),
    ("xtask", &["rayon"]),
];

#[test]
fn dependencies_point_one_way() {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--format-version=1"])
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    for package in metadata["packages"].as_array().unwrap() {
        let name = package["name"].as_str().unwrap();
        let (_, allowed) = LAYERS
            .iter()
            .find(|(layer, _)| *layer == name)
            .unwrap_or_else(|| panic!("{name} has no layer"));
        for dependency in package["dependencies"].as_array().unwrap() {
            let used = dependency["name"].as_str().unwrap();
            let is_ours = dependency.get("path").is_some();
            // Threads are for tools only: the web has none.
            let is_guarded =
                is_ours || used.starts_with("godot") || (used == "rayon" && name != "coven-cli");
            assert!(
                !is_guarded || allowed.contains(&used),
                "{name} must not depend on {used}"
            );
        }
    }
}
