//! What can be checked of every platform without its template or its linker.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::cargo::Target;
use crate::export::{self, Platform};
use crate::godot::{Godot, watch};
use crate::host::process::{Run, announce, with_clock};
use crate::project;

const JAVA_HOME: &str = "a-jdk-named-just-now";

pub fn pack_every_preset(godot: &Godot) -> Result<()> {
    for platform in Platform::value_variants() {
        let preset = platform.preset();
        with_clock(&format!("Packing {preset}"), || pack(godot, *platform))
            .with_context(|| format!("the {preset} preset"))?;
    }
    Ok(())
}

fn pack(godot: &Godot, platform: Platform) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let pack = folder.path().join("pack.zip");
    let settings = tempfile::tempdir()?;
    let mut export = export::exporter(godot, platform, settings.path());
    export.args(["--export-pack", platform.preset()]).arg(&pack);
    if platform == Platform::Android {
        export.env("JAVA_HOME", JAVA_HOME);
        watch::chore(export)?;
        ensure_java_was_read(settings.path())?;
    } else {
        watch::chore(export)?;
    }

    let pack = zip::ZipArchive::new(fs::File::open(pack)?)?;
    let has_sprites = pack.file_names().any(|name| name.ends_with(".sprites"));
    ensure!(has_sprites, "it leaves out the baked sprites");
    ensure!(
        !pack.file_names().any(|name| name.ends_with(".scn")),
        "it converts scenes, which gives their nodes new ids, so that no pack is ever unchanged"
    );
    for folder in ["tests/", "addons/studio/", "godot/studio/"] {
        let is_packed = pack.file_names().any(|name| name.starts_with(folder));
        ensure!(!is_packed, "it packs {folder}");
    }
    Ok(())
}

/// The editor saves the settings that it used as it ends.
fn ensure_java_was_read(settings: &Path) -> Result<()> {
    let files = project::files_in(settings, |_| true)?;
    let mut texts = files.iter().flat_map(fs::read_to_string);
    ensure!(
        texts.any(|text| text.contains(JAVA_HOME)),
        "Godot ignored JAVA_HOME"
    );
    Ok(())
}

pub fn check_every_target() -> Result<()> {
    for triple in Platform::value_variants()
        .iter()
        .flat_map(|it| it.triples())
    {
        announce(&format!("Type-checking the extension for {triple}"));
        Target::new(triple)?.extension("check").run()?;
    }
    Ok(())
}
