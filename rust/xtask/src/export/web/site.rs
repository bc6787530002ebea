//! From Godot's export to the site: the page's own files, the service worker, the size limit.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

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
const GZIPPED_LIMIT: usize = 30_000_000;

/// One file of the site.
struct Resource {
    name: String,
    bytes: Vec<u8>,
}

/// Writes the site into `out`. `pack` exports into an empty folder, so that whatever else `out`
/// holds is neither counted nor kept offline.
pub fn publish(pack: impl FnOnce(&Path) -> Result<()>, out: &Path) -> Result<()> {
    let packed = tempfile::tempdir()?;
    pack(packed.path())?;
    fs::remove_file(packed.path().join(WORKER))?;
    let mut files = project::files_in(packed.path(), |_| false)?;
    files.extend(page_files()?);
    let mut site = files
        .iter()
        .map(|file| read(file))
        .collect::<Result<Vec<_>>>()?;
    size_progress_bar(&mut site);
    site.push(worker_for(&site)?);

    for Resource { name, bytes } in &site {
        fs::write(out.join(name), bytes)?;
    }
    let size = ensure_small(&site, GZIPPED_LIMIT)?;
    println!("The site is {} gzipped", megabytes(size));
    Ok(())
}

fn page_files() -> Result<Vec<PathBuf>> {
    let mut files = project::files_in(&project::path(PAGE_FOLDER), |_| false)?;
    files.retain(|file| file.extension() == Some("js".as_ref()) && !file.ends_with(WORKER_SOURCE));
    files.extend(PAGE_FILES.map(project::path));
    Ok(files)
}

fn read(file: &Path) -> Result<Resource> {
    Ok(Resource {
        name: file.file_name().unwrap_or_default().display().to_string(),
        bytes: fs::read(file)?,
    })
}

/// Tells the page how many bytes the engine will fetch.
fn size_progress_bar(site: &mut [Resource]) {
    let is_fetched = |file: &&Resource| file.name.ends_with(".wasm") || file.name.ends_with(".pck");
    let fetched = site.iter().filter(is_fetched);
    let total: usize = fetched.map(|file| file.bytes.len()).sum();
    for page in site.iter_mut().filter(|file| file.name == "index.html") {
        let text = String::from_utf8_lossy(&page.bytes);
        page.bytes = text.replace("$DOWNLOAD_BYTES", &total.to_string()).into();
    }
}

/// A browser looks for updates by comparing workers, so each names the build that it keeps.
fn worker_for(site: &[Resource]) -> Result<Resource> {
    let mut digest = Sha256::new();
    site.iter().for_each(|file| digest.update(&file.bytes));
    let names: Vec<_> = site.iter().map(|file| &file.name).collect();
    let script = format!(
        "const BUILD = {{ digest: \"{:x}\", files: {names:?} }};\n{}",
        digest.finalize(),
        fs::read_to_string(project::path(WORKER_SOURCE))?
    );
    Ok(Resource {
        name: WORKER.to_owned(),
        bytes: script.into_bytes(),
    })
}

/// The gzipped size of the site, if it is within the limit.
fn ensure_small(site: &[Resource], limit: usize) -> Result<usize> {
    let mut size = 0;
    for file in site {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&file.bytes)?;
        size += gzip.finish()?.len();
    }
    ensure!(
        size <= limit,
        "the site is {} gzipped, over its limit of {}",
        megabytes(size),
        megabytes(limit)
    );
    Ok(size)
}

fn megabytes(bytes: usize) -> String {
    format!("{:.1} MB", bytes as f64 / 1e6)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site_of(bytes: Vec<u8>) -> [Resource; 1] {
        let name = "index.pck".to_owned();
        [Resource { name, bytes }]
    }

    #[test]
    fn the_limit_is_on_the_gzipped_size() {
        let noise = (0..10_000_u32).flat_map(|count| Sha256::digest(count.to_le_bytes()));
        let error = ensure_small(&site_of(noise.collect()), 200_000).unwrap_err();
        assert_eq!(
            error.to_string(),
            "the site is 0.3 MB gzipped, over its limit of 0.2 MB"
        );
        assert!(ensure_small(&site_of(vec![0; 320_000]), 200_000).is_ok());
    }

    #[test]
    fn the_worker_changes_exactly_when_the_site_does() -> Result<()> {
        let worker = |byte| worker_for(&site_of(vec![byte])).map(|worker| worker.bytes);
        assert_eq!(worker(1)?, worker(1)?);
        assert_ne!(worker(1)?, worker(2)?);
        Ok(())
    }
}
