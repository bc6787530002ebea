//! Fetching a zip archive whose checksum is pinned.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha512};
use tempfile::NamedTempFile;
use zip::ZipArchive;

use super::packages::{self, Need};
use super::process::{Run, announce};

pub const CURL: Need = Need::program("curl");

/// Downloads the archive and, only if it has the SHA-512 sum, unpacks it into `folder`.
pub fn unpack(url: &str, sha512: &str, folder: &Path) -> Result<()> {
    let archive = NamedTempFile::new_in(folder)?.into_temp_path();
    fetch(url, &archive).with_context(|| format!("cannot download {url}"))?;
    let found = sha512_of(&archive)?;
    ensure!(
        found == sha512,
        "{url} has the SHA-512 sum {found}, not the pinned {sha512}"
    );
    ZipArchive::new(File::open(&archive)?)?.extract(folder)?;
    Ok(())
}

/// A download that breaks off is taken up again, for as long as each try brings more of it.
fn fetch(url: &str, file: &Path) -> Result<()> {
    packages::require(&[CURL])?;
    announce(&format!("Downloading {url}"));
    loop {
        let had = file.metadata()?.len();
        let outcome = fetch_the_rest(url, file);
        if outcome.is_ok() || file.metadata()?.len() <= had {
            return outcome;
        }
    }
}

/// curl ships with Windows and macOS, and knows the system's proxies and certificates.
fn fetch_the_rest(url: &str, file: &Path) -> Result<()> {
    Command::new("curl")
        .args(["--fail", "--location", "--progress-bar"])
        .args(["--connect-timeout", "5"])
        .args(["--speed-limit", "1000", "--speed-time", "20"])
        .args(["--continue-at", "-", "--output"])
        .arg(file)
        .arg(url)
        .run()
}

pub fn sha512_of(file: &Path) -> Result<String> {
    let mut hasher = Sha512::new();
    io::copy(&mut File::open(file)?, &mut hasher)?;
    Ok(format!("{:x}", hasher.finalize()))
}
