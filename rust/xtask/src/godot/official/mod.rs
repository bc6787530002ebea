//! The official builds of Godot, pinned by checksum.

use std::env;
use std::env::consts::{ARCH, OS};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::version::Version;
use crate::host::cache::Cache;
use crate::host::{Missing, download};

pub const VERSION: Version = Version::new(4, 6, 3);
const RELEASES: &str = "https://github.com/godotengine/godot-builds/releases/download";

/// One file of the release.
#[derive(Clone, Copy)]
struct Asset<'a> {
    /// What follows `Godot_v<version>-stable_` in its name.
    suffix: &'a str,
    sha512: &'a str,
    /// The path of what is wanted, once it is unpacked.
    inside: &'a str,
}

const LINUX_X86_64: Asset = Asset {
    suffix: "linux.x86_64.zip",
    sha512: "a035258da32b77f966a5376f9fa29c30a6adde826a85ba918e1605bd1fc9823eba7d85f1dd5e748956bd2ba72827c0025ffa11bb82aec91128c407a2e723c99c",
    inside: "Godot_v4.6.3-stable_linux.x86_64",
};
const LINUX_ARM64: Asset = Asset {
    suffix: "linux.arm64.zip",
    sha512: "447381de9ccc68aa02f37e279322289f7ddf88ce9b839ed88a97c73e01cdcda46e026897e5d88722e08491f71b3d74f72dfeb22ec7e3add6fd3e9bfbbdad6751",
    inside: "Godot_v4.6.3-stable_linux.arm64",
};
const MACOS: Asset = Asset {
    suffix: "macos.universal.zip",
    sha512: "0155bbc8dcf179edab4ef08e3dbbd4480d7434ab1990cb3fb25517d453b1b65787c7fe6dfc8824b15ff25e1fdcec59e8584f765054106894fee00311868c3964",
    inside: "Godot.app/Contents/MacOS/Godot",
};
const WINDOWS: Asset = Asset {
    suffix: "win64.exe.zip",
    sha512: "d44ea7ef5bab754cacd49d581b6062836b2eea12a82e1d183aebfad9cd8c7db2bd82513337bd657d6d2d5c04d46239c0570b029faf1343e81e8a2fa7b85dd83b",
    inside: "Godot_v4.6.3-stable_win64.exe",
};
const TEMPLATES: Asset = Asset {
    suffix: "export_templates.tpz",
    sha512: "da606b61c10157844f8300172df374472665f95015495cb1a7cd132c40ede404faa96cc1016a4b9662db9909ddea69632c4948b2cd11163438dad4808881fb68",
    inside: "templates",
};

impl Asset<'_> {
    fn editor() -> Option<Self> {
        match (OS, ARCH) {
            ("linux", "x86_64") => Some(LINUX_X86_64),
            ("linux", "aarch64") => Some(LINUX_ARM64),
            ("macos", _) => Some(MACOS),
            ("windows", "x86_64") => Some(WINDOWS),
            _ => None,
        }
    }

    fn name(self) -> String {
        format!("Godot_v{VERSION}-stable_{}", self.suffix)
    }
}

pub fn cached_editor(cache: &Cache) -> Option<PathBuf> {
    let editor = Asset::editor()?;
    Some(cache.find(&editor.name())?.join(editor.inside))
}

/// Where releases are downloaded from: an address, or `none` for nowhere.
pub struct Releases(String);

impl Releases {
    pub fn from_environment() -> Self {
        Self(env::var("GODOT_RELEASES").unwrap_or_else(|_| RELEASES.to_owned()))
    }

    pub fn editor(&self, cache: &Cache) -> Result<PathBuf> {
        let editor = Asset::editor().with_context(|| format!("none is for {OS} on {ARCH}"))?;
        self.fetch(editor, cache)
    }

    /// The folder of every platform's export template.
    pub fn templates(&self, cache: &Cache) -> Result<PathBuf> {
        self.fetch(TEMPLATES, cache)
    }

    fn fetch(&self, asset: Asset, cache: &Cache) -> Result<PathBuf> {
        let name = asset.name();
        let entry = cache.entry(&name, |entry| {
            ensure!(
                self.0 != "none",
                Missing(format!("GODOT_RELEASES=none forbids downloading {name}"))
            );
            let url = format!("{}/{VERSION}-stable/{name}", self.0.trim_end_matches('/'));
            download::unpack(&url, asset.sha512, entry)
        })?;
        Ok(entry.join(asset.inside))
    }
}

#[cfg(test)]
mod tests;
