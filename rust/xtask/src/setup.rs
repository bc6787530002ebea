//! From a fresh clone to a project that Godot can run. Each step is quick when nothing changed.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::process::Command;

use anyhow::Result;

use crate::godot::{Godot, watch};
use crate::host::process::{Run, announce, with_clock};
use crate::{cargo, project};

const EXTENSION: &str = "res://godot/coven_rush.gdextension\n";
/// Read by `build_label.gd`.
const COMMIT_FILE: &str = "assets/baked/commit.json";

/// Finds Godot and prepares the project for it.
pub fn godot() -> Result<Godot> {
    let godot = Godot::find()?;
    prepare(&godot)?;
    Ok(godot)
}

pub fn prepare(godot: &Godot) -> Result<()> {
    build()?;
    bake()?;
    note_commit()?;
    import(godot)
}

/// Selecting the whole workspace gives each dependency the features that it has under a plain
/// `cargo build` or `cargo test`, so neither compiles anything a second time.
fn build() -> Result<()> {
    announce("Building the extension");
    let targets = ["--workspace", "--lib", "--bin", "coven"];
    cargo::command("build").args(targets).run()
}

fn bake() -> Result<()> {
    announce("Baking the art");
    Command::new(cargo::debug_program("coven"))
        .args(["bake", "--out", "assets/baked"])
        .current_dir(project::root())
        .run()
}

/// The game shows it, so that a bug report can name its build. It is not compiled in, or every
/// commit would build the extension again.
fn note_commit() -> Result<()> {
    let mut git = Command::new("git");
    git.args(["describe", "--always", "--dirty=+", "--exclude=*"]);
    let described = git.current_dir(project::root()).output().ok();
    let commit = match described.filter(|output| output.status.success()) {
        Some(output) => String::from_utf8(output.stdout)?,
        None => "no commit".to_owned(),
    };
    Ok(fs::write(
        project::path(COMMIT_FILE),
        format!("{:?}\n", commit.trim()),
    )?)
}

fn import(godot: &Godot) -> Result<()> {
    let folder = project::path(".godot");
    let stamp = folder.join("imported.stamp");
    if fs::read_to_string(&stamp).ok() == Some(digest_of_project(godot)?) {
        return Ok(());
    }
    // Left to discover the extension during its first import, Godot aborts on the way out.
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("extension_list.cfg"), EXTENSION)?;
    // Godot looks its autoloads up in this before it scans, and so fails once one has been moved.
    let stale = folder.join("uid_cache.bin");
    if stale.exists() {
        fs::remove_file(stale)?;
    }
    with_clock("Importing into Godot", || {
        let mut import = godot.headless();
        import.arg("--import");
        watch::chore(import)
    })?;
    Ok(fs::write(stamp, digest_of_project(godot)?)?)
}

/// Changes whenever an import could have something to do.
fn digest_of_project(godot: &Godot) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    for file in project::files_godot_sees()? {
        // These are read as they are. Sprite sets are most of the bytes.
        if file.extension().is_none_or(|kind| kind != "sprites") && !file.ends_with(COMMIT_FILE) {
            (fs::read(&file)?, file).hash(&mut hasher);
        }
    }
    Ok(format!("{} {:x}", godot.version(), hasher.finish()))
}
