//! What a linked extension offers to Godot, and asks of the system that loads it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use object::{BinaryFormat, Object};

use crate::project;

/// Fails unless Godot would find its entry symbol, and the system every library that it imports.
pub fn check(library: &Path, comes_with_the_system: fn(&str) -> bool) -> Result<()> {
    let links = Links::read(library).with_context(|| format!("cannot read {library:?}"))?;
    links.ensure_loadable(&entry_symbol()?, comes_with_the_system)?;
    println!("It imports {}", links.libraries.join(", "));
    Ok(())
}

fn entry_symbol() -> Result<String> {
    let manifest = fs::read_to_string(project::path("godot/coven_rush.gdextension"))?;
    let mut lines = manifest.lines();
    let value = lines.find_map(|line| line.strip_prefix("entry_symbol = "));
    let value = value.context("the .gdextension file names no entry symbol")?;
    Ok(value.trim_matches('"').to_owned())
}

struct Links {
    /// By their names in C.
    exports: Vec<String>,
    libraries: Vec<String>,
}

impl Links {
    fn read(library: &Path) -> Result<Self> {
        let bytes = fs::read(library)?;
        let file = object::File::parse(&*bytes)?;
        let text = |name: &[u8]| String::from_utf8_lossy(name).into_owned();
        let prefix: &[u8] = match file.format() {
            BinaryFormat::MachO => b"_",
            _ => b"",
        };
        let mut exports = Vec::new();
        for export in file.exports()? {
            let export = export?;
            let name = export.name().into_name();
            exports.extend(name.and_then(|name| name.strip_prefix(prefix)).map(text));
        }
        let libraries = file.import_libraries()?.map(|it| Ok(text(it?.name())));
        let mut libraries = libraries.collect::<Result<Vec<_>>>()?;
        libraries.sort();
        libraries.dedup();
        Ok(Self { exports, libraries })
    }

    fn ensure_loadable(&self, entry: &str, comes_with_the_system: fn(&str) -> bool) -> Result<()> {
        ensure!(
            self.exports.iter().any(|name| name == entry),
            "it does not export {entry}"
        );
        for library in &self.libraries {
            ensure!(
                comes_with_the_system(library),
                "it imports {library}, which the system is not known to come with"
            );
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(export: &str, library: &str) -> Result<(), String> {
        let links = Links {
            exports: vec![export.to_owned()],
            libraries: vec!["system".to_owned(), library.to_owned()],
        };
        let verdict = links.ensure_loadable("init", |name| name == "system");
        verdict.map_err(|error| error.to_string())
    }

    #[test]
    fn a_missing_entry_and_a_foreign_library_are_each_refused_by_name() {
        assert_eq!(verdict("init", "system"), Ok(()));
        assert_eq!(
            verdict("main", "system").unwrap_err(),
            "it does not export init"
        );
        assert_eq!(
            verdict("init", "libgcc").unwrap_err(),
            "it imports libgcc, which the system is not known to come with"
        );
    }
}
