//! The suites that drive the real game through its harness, and compare it with `coven`.

use std::process::Command;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

use crate::export::{self, Platform};
use crate::godot::Godot;
use crate::godot::watch::Game;
use crate::host::node;
use crate::host::process::Run;
use crate::{cargo, project};

/// Each has a display and a data folder of its own, and takes half a gigabyte.
const MOST_SHARDS: usize = 4;
/// Below `out`.
const DESKTOP: &str = "tests/desktop";

pub fn run_in_godot(godot: &Godot) -> Result<()> {
    let runner = || {
        let mut program = godot.command();
        program.arg("res://tests/engine/runner.tscn");
        program.env("COVEN", cargo::debug_program("coven"));
        program
    };
    let shards = thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_SHARDS));
    let all = thread::scope(|scope| {
        let start = |shard| {
            scope.spawn(move || ensure_all_pass(runner(), &[format!("--shard={shard}/{shards}")]))
        };
        let running: Vec<_> = (1..=shards).map(start).collect();
        let ended = running
            .into_iter()
            .map(|shard| shard.join().expect("a shard does not panic"));
        ended.fold(Ok(()), Result::and)
    });
    // The mix rate is fixed as Godot starts. With this feature, project.godot sets it to 24 kHz.
    let mut headset = runner();
    headset.env("GODOT_EDITOR_CUSTOM_FEATURES", "headset");
    all.and(ensure_all_pass(headset, &["mix_rate".to_owned()]).context("at 24 kHz"))
}

pub fn run_in_editor(godot: &Godot) -> Result<()> {
    let settings = tempfile::tempdir()?;
    let mut program = godot.command();
    // With several windows the editor takes the played game's into its own. Stopping the game then
    // races a message to that window, and X11 logs an error if the window goes first.
    program.args(["--editor", "--single-window"]);
    program.env("XDG_CONFIG_HOME", settings.path());
    ensure_all_pass(program, &["--check".to_owned()])
}

fn ensure_all_pass(program: Command, switches: &[String]) -> Result<()> {
    let runner = Game {
        program,
        fps: 60,
        switches,
    };
    let tally = runner.run()?.tally();
    let (passed, failed) = tally.context("the runner never printed `N passed, N failed`")?;
    ensure!(
        passed > 0 && failed == 0,
        "{passed} passed, {failed} failed"
    );
    Ok(())
}

pub fn run_in_browser() -> Result<()> {
    let site = project::fresh_output_folder("tests/site")?;
    export::export(&Godot::find()?, Platform::Web, &site)?;
    playwright("stepped")
}

/// The tests that keep real time, on the site that [`run_in_browser`] exported. In one of them
/// the Linux export hosts.
pub fn run_live_in_browser() -> Result<()> {
    if cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        let folder = project::fresh_output_folder(DESKTOP)?;
        export::export(&Godot::find()?, Platform::Linux, &folder)?;
    }
    playwright("live")
}

fn playwright(project: &str) -> Result<()> {
    let failures = tempfile::NamedTempFile::new()?;
    let site = project::path("out/tests/site");
    let outcome = node::tool("playwright")?
        .args(["test", "--project", project])
        .env("COVEN_FAILURES", failures.path())
        .env("CHROMIUM", node::chromium()?)
        .env("COVEN", cargo::debug_program("coven"))
        .env("COVEN_SITE", site)
        .env(
            "COVEN_DESKTOP",
            project::path("out")
                .join(DESKTOP)
                .join(Platform::Linux.exported_file()),
        )
        .run();
    let failures = fs::read_to_string(failures)?;
    outcome.context(format!("\n{failures}"))
}
