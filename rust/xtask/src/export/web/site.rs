//! From Godot's export to the site: the page's own files, the packs and the service worker.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::packs;
use super::pck::Pck;
use super::sizes::Sizes;
use crate::project;

/// Each script in it but the worker is part of the page.
const PAGE_FOLDER: &str = "godot/app/web";
/// What else godot/app/web/shell.html links to, and the font's licence.
const PAGE_FILES: [&str; 3] = [
    "godot/app/web/page.css",
    "assets/fonts/jersey-10.ttf",
    "assets/fonts/jersey-10-OFL.txt",
];
/// Ours replaces Godot's, which keeps the game only from the second visit on, and finds the page
/// offline only at an address with no switches.
const WORKER_SOURCE: &str = "godot/app/web/service_worker.js";
const WORKER: &str = "index.service.worker.js";
/// Only Godot's worker shows it.
const OFFLINE_PAGE: &str = "index.offline.html";
const GAME: &str = "index.pck";

/// One file of the site.
pub struct Resource {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Resource {
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        let name = name.to_owned();
        Self { name, bytes }
    }

    pub fn digest(&self) -> String {
        format!("{:x}", Sha256::digest(&self.bytes))
    }
}

/// Writes the site into `out`. `pack` exports into an empty folder, so that whatever else `out`
/// holds is neither counted nor kept offline.
pub fn publish(pack: impl FnOnce(&Path) -> Result<()>, out: &Path) -> Result<()> {
    let packed = tempfile::tempdir()?;
    pack(packed.path())?;
    for file in [WORKER, OFFLINE_PAGE] {
        fs::remove_file(packed.path().join(file))?;
    }
    let game_file = packed.path().join(GAME);
    let mut game = Pck::read(&fs::read(&game_file)?)?;
    let packs = packs::divide(&mut game, &packs::games()?);
    fs::write(game_file, game.write())?;

    let mut files = project::files_in(packed.path(), |_| false)?;
    files.extend(page_files()?);
    let mut first = files
        .iter()
        .map(|file| read(file))
        .collect::<Result<Vec<_>>>()?;
    let stamp = format!("{:x}", Sha256::digest(digests(first.iter().chain(&packs))));
    fill_in_page(&mut first, &stamp);
    first.push(worker_for(first.iter().chain(&packs), &stamp)?);
    let sizes = Sizes::of(&first, &packs)?;

    fs::create_dir_all(out.join(packs::FOLDER))?;
    for Resource { name, bytes } in first.iter().chain(&packs).chain([&sizes.file()]) {
        fs::write(out.join(name), bytes)?;
    }
    sizes.judge()
}

fn page_files() -> Result<Vec<PathBuf>> {
    let mut files = project::files_in(&project::path(PAGE_FOLDER), |_| false)?;
    files.retain(|file| file.extension() == Some("js".as_ref()) && !file.ends_with(WORKER_SOURCE));
    files.extend(PAGE_FILES.map(project::path));
    Ok(files)
}

fn read(file: &Path) -> Result<Resource> {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    Ok(Resource::new(&name, fs::read(file)?))
}

/// Tells the page how many bytes the engine will fetch, and which build it is of.
fn fill_in_page(site: &mut [Resource], stamp: &str) {
    let is_fetched = |file: &&Resource| file.name.ends_with(".wasm") || file.name.ends_with(".pck");
    let fetched = site.iter().filter(is_fetched);
    let total: usize = fetched.map(|file| file.bytes.len()).sum();
    for page in site.iter_mut().filter(|file| file.name == "index.html") {
        let text = String::from_utf8_lossy(&page.bytes).replace("$BUILD_STAMP", stamp);
        page.bytes = text.replace("$DOWNLOAD_BYTES", &total.to_string()).into();
    }
}

/// A browser looks for updates by comparing workers, so each names the build that it keeps.
fn worker_for<'a>(site: impl Iterator<Item = &'a Resource>, stamp: &str) -> Result<Resource> {
    let files = digests(site);
    let script = format!(
        "const BUILD = {{ digest: \"{:x}\", stamp: \"{stamp}\", files: {files} }};\n{}",
        Sha256::digest(&files),
        fs::read_to_string(project::path(WORKER_SOURCE))?
    );
    Ok(Resource::new(WORKER, script.into_bytes()))
}

/// As JSON, by each file's name.
fn digests<'a>(site: impl Iterator<Item = &'a Resource>) -> String {
    let digests: BTreeMap<_, _> = site.map(|file| (&file.name, file.digest())).collect();
    json!(digests).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worker_changes_exactly_when_the_site_does() -> Result<()> {
        let worker = |byte| {
            let site = [Resource::new(GAME, vec![byte])];
            worker_for(site.iter(), "").map(|worker| worker.bytes)
        };
        assert_eq!(worker(1)?, worker(1)?);
        assert_ne!(worker(1)?, worker(2)?);
        Ok(())
    }
}
