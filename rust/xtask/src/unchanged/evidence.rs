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
const NIGHTS: &str = "nights";
const SCENES: &str = "scenes";
const ATLASES: &str = "atlases";
const SOUND: &str = "sound";

/// None needs a bot to play for long, so a change to the bots' plans leaves them as they were.
const SHOTS: &str = "decks boot forest fight treetops dancefloor legend beach afterparty \
    bedroom creator shelf pawn-run fidchell causeway-title causeway-caverns";

const PROBE: &str = "rust/cli/examples/happenings.rs";

/// A name for each, and what `coven music` is asked for.
const SOUNDS: [(&str, &str); 5] = [
    ("boot", "--wave 0 --seconds 30"),
    ("siege", "--wave 12 --seconds 30 --with siege,dancers"),
    ("dawn", "--wave 30 --seconds 30"),
    ("effect", "--cue won_over"),
    ("ambience", "--ambience rain"),
];

/// With `earlier` evidence, its nights are played with the controls that were used there.
pub fn gather(tree: &Path, out: &Path, earlier: Option<&Path>) -> Result<()> {
    for kind in KINDS {
        project::empty(&out.join(kind))?;
    }
    // This also builds the tree and bakes its art.
    cargo(tree)
        .args(["xtask", "shot"])
        .args(SHOTS.split(' '))
        .arg("--out")
        .arg(out.join(SCENES))
        .run()?;
    play_nights(tree, out, earlier)?;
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

fn play_nights(tree: &Path, out: &Path, earlier: Option<&Path>) -> Result<()> {
    announce("Playing the nights");
    if !tree.join(PROBE).exists() {
        fs::create_dir_all(tree.join(PROBE).with_file_name(""))?;
        project::copy(&project::path(PROBE), &tree.join(PROBE))?;
    }
    cargo(tree)
        .args(["build", "--workspace", "--example", "happenings"])
        .run()?;
    for seed in SEEDS {
        let log = Path::new(NIGHTS).join(format!("{seed}.tsv"));
        Command::new(tree.join(format!("rust/target/debug/examples/happenings{EXE_SUFFIX}")))
            .arg(seed)
            .args(earlier.map(|folder| folder.join(&log)))
            .stdout(fs::File::create(out.join(log))?)
            .run()?;
    }
    Ok(())
}

fn cargo(tree: &Path) -> Command {
    let mut cargo = Command::new("cargo");
    cargo
        .current_dir(tree)
        .env("CARGO_TARGET_DIR", tree.join("rust/target"));
    cargo
}
