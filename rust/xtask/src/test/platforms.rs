//! What can be checked of every platform without its template or its linker.

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::cargo::Target;
use crate::export::Platform;
use crate::godot::{Godot, watch};
use crate::host::process::{Run, announce, with_clock};

pub fn pack_every_preset(godot: &Godot) -> Result<()> {
    for platform in Platform::value_variants() {
        let preset = platform.preset();
        with_clock(&format!("Packing {preset}"), || pack(godot, preset))
            .with_context(|| format!("the {preset} preset"))?;
    }
    Ok(())
}

fn pack(godot: &Godot, preset: &str) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let pack = folder.path().join("pack.zip");
    let mut export = godot.headless();
    export.args(["--export-pack", preset]).arg(&pack);
    watch::chore(export)?;

    let pack = zip::ZipArchive::new(std::fs::File::open(pack)?)?;
    let has_sprites = pack.file_names().any(|name| name.ends_with(".sprites"));
    ensure!(has_sprites, "it leaves out the baked sprites");
    for folder in ["tests/", "addons/studio/", "godot/studio/"] {
        let is_packed = pack.file_names().any(|name| name.starts_with(folder));
        ensure!(!is_packed, "it packs {folder}");
    }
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
