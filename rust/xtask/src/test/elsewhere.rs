//! The game and `coven` away from the checkout, in folders whose names trip careless code.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::export::{self, Platform};
use crate::godot::Godot;
use crate::host::Missing;
use crate::host::process::Run;
use crate::picture::{self, Picture};
use crate::{cargo, play, project};

const TOUR_SECONDS: u32 = 8;
/// A night whose world was not drawn has fewer.
const COLOURS_OF_A_NIGHT: usize = 200;
/// A blank screen or an error message has fewer.
const COLOURS_OF_A_MENU: usize = 60;
/// Shots of the night's world, one in each kind of place and light.
const NIGHT_SHOTS: &str = "forest fight treetops siege party dancefloor legend beach dawn";
/// As a share of full scale: 40 dB down.
const QUIETEST_PEAK: f32 = 0.01;

fn awkward_folder() -> Result<TempDir> {
    Ok(TempDir::with_prefix("шабаш 魔女の 夜 ")?)
}

pub fn play_the_linux_export() -> Result<()> {
    let folder = awkward_folder()?;
    let [game, data, tour] = ["игра", "мои данные", "прогулка"].map(|it| folder.path().join(it));
    let exported = export::export(&Godot::find()?, Platform::Linux, &game)?;
    let mut program = Command::new(&exported);
    program.current_dir(folder.path());
    project::empty(&tour)?;
    play::tour(program, &play::tour_switches(TOUR_SECONDS, &tour)).run_with_data_in(&data)?;

    let kept = project::files_in(&data, |_| true).context("it made no data folder")?;
    ensure!(!kept.is_empty(), "it kept nothing in {}", data.display());
    ensure_drawn(&tour, COLOURS_OF_A_NIGHT)?;
    ensure_heard(&tour.join("sound.wav"))?;
    play_a_mod(&exported, folder.path())?;
    stage_every_scene(&exported, &folder.path().join("снимки"))
}

/// Exporting converts the scenes, so one can fail here that is sound in the checkout.
fn stage_every_scene(exported: &Path, out: &Path) -> Result<()> {
    project::empty(out)?;
    let switches = ["--dev", "--shots=all", &format!("--out={}", out.display())].map(String::from);
    play::tour(Command::new(exported), &switches).run()?;
    ensure_drawn(out, COLOURS_OF_A_MENU)?;
    for scene in NIGHT_SHOTS.split(' ') {
        ensure_colourful(&out.join(format!("{scene}.png")), COLOURS_OF_A_NIGHT)?;
    }
    // A scene that fails to come leaves the one before it on the screen.
    let mut seen = BTreeMap::new();
    for shot in picture::files_in(out)? {
        let twin = seen.insert(std::fs::read(&shot)?, shot.clone());
        ensure!(twin.is_none(), "{shot:?} is the same picture as {twin:?}");
    }
    Ok(())
}

/// The game refuses to start with this buff unless it has read the mod that adds it. Both folders
/// are named from where the command is typed, which is not where the game is.
fn play_a_mod(exported: &Path, folder: &Path) -> Result<()> {
    const BUFFS: &str = r#"{ "novelty": { "name": "Novelty", "text": "It came from a mod." } }"#;
    let (name, tour) = ("мой мод", Path::new("ещё прогулка"));
    project::empty(&folder.join(name))?;
    std::fs::write(folder.join(name).join("buffs.json"), BUFFS)?;
    let mut switches = play::tour_switches(1, tour);
    switches.extend([format!("--config={name}"), "--buff=novelty".to_owned()]);
    let mut program = Command::new(exported);
    program.current_dir(folder).env("PWD", folder);
    play::tour(program, &switches).run()?;
    ensure_drawn(&folder.join(tour), COLOURS_OF_A_NIGHT)
}

fn ensure_drawn(tour: &Path, fewest_colours: usize) -> Result<()> {
    let shots = picture::files_in(tour)?;
    ensure!(!shots.is_empty(), "the tour left no screenshot");
    let check = |shot: &PathBuf| ensure_colourful(shot, fewest_colours);
    shots.iter().try_for_each(check)
}

fn ensure_colourful(shot: &Path, fewest_colours: usize) -> Result<()> {
    let colours = Picture::read(shot)?.count_colours();
    ensure!(
        colours >= fewest_colours,
        "{shot:?} has only {colours} colours"
    );
    Ok(())
}

fn ensure_heard(sound: &Path) -> Result<()> {
    let mut sound = hound::WavReader::open(sound).context("the tour left no sound.wav")?;
    let loudest = sound.samples::<i16>().try_fold(0, |loudest, sample| {
        sample.map(|sample| sample.unsigned_abs().max(loudest))
    })?;
    let peak = f32::from(loudest) / f32::from(i16::MAX);
    ensure!(peak >= QUIETEST_PEAK, "its sound peaks at only {peak}");
    Ok(())
}

pub fn require_a_commit() -> Result<()> {
    let advice = "it installs the last commit, so it needs a copy made by `git clone`";
    ensure!(project::path(".git").exists(), Missing(advice.to_owned()));
    Ok(())
}

/// Installs the last commit, as someone without the checkout would.
pub fn install_coven() -> Result<()> {
    const PROFILE: &str = "unoptimised";
    let folder = awkward_folder()?;
    let target = project::path("rust/target/install");
    // Cargo takes an earlier commit's build of our crates for this one's. Their dependencies stay.
    cargo::command("clean")
        .args(["--workspace", "--profile", PROFILE])
        .env("CARGO_TARGET_DIR", &target)
        .run()?;
    cargo::command("install")
        .args(["--locked", "--profile", PROFILE, "--git"])
        .arg(format!("file://{}", project::root().display()))
        .arg("--root")
        .arg(folder.path())
        .arg("coven-cli")
        .env("CARGO_TARGET_DIR", target)
        .run()?;

    let coven = || {
        let mut coven = Command::new(folder.path().join(format!("bin/coven{EXE_SUFFIX}")));
        coven.current_dir(folder.path());
        coven
    };
    let night = ["--seed", "7", "--bot", "idle", "--waves", "1"];
    coven()
        .arg("run")
        .args(night)
        .args(["--record", "ночь"])
        .run()?;
    coven().args(["replay", "ночь"]).run()
}
