//! What one tree plays, draws and sounds, as files. Each tree makes them with its own tools.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::golden::SEEDS;
use crate::host::process::{Run, announce};
use crate::project;

/// The folders of the evidence.
pub const KINDS: [&str; 4] = [NIGHTS, SCENES, ATLASES, SOUND];
const NIGHTS: &str = "fingerprints";
const SCENES: &str = "scenes";
const ATLASES: &str = "atlases";
const SOUND: &str = "sound";

const SHOTS: [&str; 3] = ["decks", "fight", "treetops"];

/// A name for each, and what `coven music` is asked for.
const SOUNDS: [(&str, &str); 5] = [
    ("boot", "--wave 0 --seconds 30"),
    ("siege", "--wave 12 --seconds 30 --with siege,dancers"),
    ("dawn", "--wave 30 --seconds 30"),
    ("effect", "--cue won_over"),
    ("ambience", "--ambience rain"),
];

pub fn gather(tree: &Path, out: &Path) -> Result<()> {
    for kind in KINDS {
        project::empty(&out.join(kind))?;
    }
    // This also builds the tree and bakes its art.
    Command::new("cargo")
        .current_dir(tree)
        .env("CARGO_TARGET_DIR", tree.join("rust/target"))
        .args(["xtask", "shot"])
        .args(SHOTS)
        .arg("--out")
        .arg(out.join(SCENES))
        .run()?;
    announce("Playing to wave 10");
    for seed in SEEDS {
        let night = format!("run --json --seed {seed} --bot skilled --waves 10 --record");
        let recording = out.join(NIGHTS).join(format!("{seed}.coven"));
        let ending = coven(tree, &night, &recording)?;
        fs::write(recording.with_extension("json"), ending)?;
    }
    announce("Rendering the sound");
    for (name, options) in SOUNDS {
        let file = out.join(SOUND).join(format!("{name}.wav"));
        coven(tree, &format!("music {options} --out"), &file)?;
    }
    announce("Drawing the atlases");
    coven(tree, "art --out", &out.join(ATLASES)).map(drop)
}

fn coven(tree: &Path, arguments: &str, last: &Path) -> Result<String> {
    let program = tree.join(format!("rust/target/debug/coven{EXE_SUFFIX}"));
    Command::new(program)
        .args(arguments.split(' '))
        .arg(last)
        .read()
}
