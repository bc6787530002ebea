//! Hashes the generator's source, so that a change to it makes every baked set stale.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

/// This crate, and the parts of `core` that can move a pixel.
const SOURCES: [&str; 4] = [
    "src",
    "../core/src/noise.rs",
    "../core/src/random.rs",
    "../core/src/seed.rs",
];

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        hash_source(Path::new(source), &mut hasher)?;
    }
    println!("cargo::rustc-env=GENERATOR_HASH={:x}", hasher.finish());
    Ok(())
}

fn hash_source(source: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if source.is_file() {
        fs::read(source)?.hash(hasher);
        return Ok(());
    }
    let entries = fs::read_dir(source)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    paths.iter().try_for_each(|path| hash_source(path, hasher))
}
