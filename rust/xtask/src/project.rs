//! Where things are in the checkout.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

/// Folders that hold nothing written by hand.
const GENERATED: [&str; 5] = [".git", ".godot", "node_modules", "out", "target"];

/// The Godot project, which is also the Cargo workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .expect("xtask lives in rust/xtask")
}

pub fn path(relative: impl AsRef<Path>) -> PathBuf {
    root().join(relative)
}

/// Every source file with the extension.
pub fn sources(extension: &str) -> Result<Vec<PathBuf>> {
    let mut files = files_in(root(), |folder| !is_generated(folder))?;
    files.retain(|file| file.extension().is_some_and(|found| found == extension));
    Ok(files)
}

/// Every file that Godot scans when it imports.
pub fn files_godot_sees() -> Result<Vec<PathBuf>> {
    files_in(root(), |folder| {
        !is_generated(folder) && !is_hidden_from_godot(folder)
    })
}

/// The files under `top` in name order, leaving out the folders that `enter` refuses.
pub fn files_in(top: &Path, enter: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let wanted =
        |entry: &DirEntry| entry.depth() == 0 || !entry.file_type().is_dir() || enter(entry.path());
    let mut files = Vec::new();
    let walk = WalkDir::new(top).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(wanted) {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// Makes a folder for results and returns its absolute path. One inside the project is hidden
/// from Godot, which would otherwise import its pictures and pack them into the next export.
pub fn output_folder(folder: &Path) -> Result<PathBuf> {
    let folder = std::path::absolute(folder)?;
    let missing = folder.ancestors().take_while(|above| !above.exists());
    let outermost_new = missing.last().map(Path::to_owned);
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let is_seen = folder.starts_with(root()) && !folder.ancestors().any(is_hidden_from_godot);
    let to_hide = if folder.starts_with(path("out")) {
        Some(path("out"))
    } else {
        outermost_new
    };
    if let Some(to_hide) = to_hide.filter(|_| is_seen) {
        fs::write(to_hide.join(".gdignore"), "")?;
    }
    Ok(folder)
}

/// An empty folder `out/<name>`, for results that each run replaces.
pub fn fresh_output_folder(name: &str) -> Result<PathBuf> {
    let folder = output_folder(&path("out").join(name))?;
    empty(&folder)?;
    Ok(folder)
}

/// Leaves `folder` existing and empty.
pub fn empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot empty {}", folder.display()))?;
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))
}

pub fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::copy(from, to)
        .map(drop)
        .with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))
}

fn is_generated(folder: &Path) -> bool {
    GENERATED.iter().any(|name| folder.ends_with(name))
}

fn is_hidden_from_godot(folder: &Path) -> bool {
    folder.join(".gdignore").exists()
}
