//! A checkout on Windows has the same bytes as any other.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::host::packages::{self, Need};
use crate::host::process::Run;
use crate::project;

/// Checks every file out as Git for Windows would by default, and looks for its line endings.
pub fn check() -> Result<()> {
    packages::require(&[Need::program("git")])?;
    let folder = tempfile::tempdir()?;
    Command::new("git")
        .current_dir(project::root())
        .args(["-c", "core.autocrlf=true", "checkout-index", "--all"])
        .arg(format!("--prefix={}/", folder.path().display()))
        .run()?;
    for file in project::files_in(folder.path(), |it| !it.ends_with("fixtures"))? {
        let has_crlf = str::from_utf8(&fs::read(&file)?).is_ok_and(|text| text.contains("\r\n"));
        let name = file.strip_prefix(folder.path())?.display();
        ensure!(!has_crlf, "on Windows, {name} would have CRLF line endings");
    }
    Ok(())
}
