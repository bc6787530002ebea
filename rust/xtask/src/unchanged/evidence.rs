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

/// These come as the skilled bot plays, each on that seed.
const PLAYED_SHOTS: [(&str, &str); 5] = [
    ("forest", "6"),
    ("fight", "2"),
    ("treetops", "7"),
    ("siege", "3"),
    ("party", "9"),
];
/// These need no such play.
const SHOTS: &str = "decks boot dancefloor legend beach afterparty \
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
    shoot(tree, SHOTS, out).run()?;
    play_nights(tree, out, earlier)?;
    announce("Rendering the sound");
    for (name, options) in SOUNDS {
        let file = out.join(SOUND).join(format!("{name}.wav"));
        coven(tree, &format!("music {options} --out"), &file)?;
    }
    announce("Drawing the atlases");
    coven(tree, "art --out", &out.join(ATLASES)).map(drop)
}

/// The base's bot plays, and ours is given its controls, so that a change to a bot's plans is not
/// taken for a change to the picture. It is this way round since only an older recording is sure to open.
pub fn add_played_scenes(base: &Path, old: &Path, new: &Path) -> Result<()> {
    for (scene, seed) in PLAYED_SHOTS {
        let (on_seed, recording) = (format!("--seed={seed}"), old.join(format!("{seed}.coven")));
        let run = format!("run {on_seed} --bot skilled --no-checkpoints --record");
        coven(base, &run, &recording)?;
        shoot(base, scene, old).args(["--", &on_seed]).run()?;
        let mut ours = shoot(project::root(), scene, new);
        ours.args(["--", &on_seed, "--screen=bedroom"]);
        ours.arg(format!("--replay={}", recording.display()));
        // Under other rules the scene may never come, and its missing picture is the difference.
        if let Err(error) = ours.run() {
            eprintln!("{scene} was not taken here: {error:#}");
        }
    }
    Ok(())
}

fn shoot(tree: &Path, scenes: &str, out: &Path) -> Command {
    let mut xtask = cargo(tree);
    xtask.args(["xtask", "shot"]).args(scenes.split(' '));
    xtask.arg("--out").arg(out.join(SCENES));
    xtask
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
